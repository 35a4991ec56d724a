// What the page says.

import { ANY_SIZE } from "../board/grid.js";
import { h } from "../lib/dom.js";
import { formatSize } from "../lib/format.js";
import { describeViolation, placedSentence } from "../rules/annotate.js";

/** @import { Puzzle } from "../board/grid.js" */
/** @import { Progress } from "./progress.js" */

export const NOT_KEPT = "This browser is not keeping your progress.";

/** @type {Record<string, string>} */
const GRADES = {
  easy: "Easy",
  medium: "Medium",
  hard: "Hard",
  expert: "Expert",
  extreme: "Extreme",
};
const RULES = [
  "Shade the sea. The cells that are left form islands.",
  "Each island holds one number, and has that many cells.",
  "Islands touch only at corners.",
  "The sea is one piece, and has no 2×2 block.",
];
const ANY_SIZE_RULE = "A question mark is an island of any size.";
const BY_TOUCH = ["Tap to shade, and again for a dot, which marks land. Drag to paint."];
const BY_MOUSE = [
  "Click or drag to shade. Right-click for a dot, which marks land.",
  "Arrows move, Space shades and X dots. U undoes, R redoes and D changes the tool.",
];

const byTouch = () => matchMedia("(pointer: coarse)").matches;

/**
 * @param {{ rows: number, cols: number }} size
 * @param {string} grade
 */
export function description(size, grade) {
  return [GRADES[grade], formatSize(size)].filter(Boolean).join(" · ");
}

/** @param {Puzzle} puzzle */
export function howToPlay(puzzle) {
  const rules = puzzle.clues.includes(ANY_SIZE) ? [...RULES, ANY_SIZE_RULE] : RULES;
  const items = rules.map((rule) => h("li", {}, rule));
  const controls = (byTouch() ? BY_TOUCH : BY_MOUSE).map((text) =>
    h("p", { class: "muted" }, text),
  );
  return [h("ul", {}, items), ...controls];
}

/**
 * A broken rule if there is one, or else how far the player has come.
 * @param {Progress} progress
 * @param {boolean} labelled
 */
export function standing({ puzzle, log, survey }, labelled) {
  const moved = new Set(log.steps.at(-1)?.made.map(([cell]) => cell));
  const { violations, finished } = survey;
  const broken = violations.find(({ cells }) => cells.some((at) => moved.has(at))) ?? violations[0];
  if (broken) {
    return placedSentence((named) => describeViolation(puzzle, broken, { named }), labelled);
  }
  if (!log.marks.some(Boolean)) {
    return byTouch() ? "Tap to shade the sea, again for a dot." : "Shade every cell that is sea.";
  }
  const islands = puzzle.clues.filter(Boolean).length;
  if (finished.length === islands) return "Every island is finished. The rest is sea.";
  return `Islands finished: ${finished.length} of ${islands}.`;
}
