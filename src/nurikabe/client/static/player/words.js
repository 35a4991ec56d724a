// What the page says.

import { ANY_SIZE } from "../board/grid.js";
import { h } from "../lib/dom.js";
import { formatSize } from "../lib/format.js";
import { gradeName } from "../lib/names.js";
import { say } from "../lib/words.js";
import { describeViolation, placedSentence } from "../rules/annotate.js";

/** @import { Puzzle } from "../board/grid.js" */
/** @import { Progress } from "./progress.js" */

export const NOT_KEPT = say("This browser is not keeping your progress.");

const RULES = [
  say("Shade the sea. The cells that are left form islands."),
  say("Each island holds one number, and has that many cells."),
  say("Islands touch only at corners."),
  say("The sea is one piece, and has no 2×2 block."),
];
const ANY_SIZE_RULE = say("A question mark is an island of any size.");
const BY_TOUCH = [say("Tap to shade, and again for a dot, which marks land. Drag to paint.")];
const BY_MOUSE = [
  say("Click or drag to shade. Right-click for a dot, which marks land."),
  say("Arrows move, Space shades and X dots. U undoes, R redoes and D changes the tool."),
];

const byTouch = () => matchMedia("(pointer: coarse)").matches;

/**
 * @param {{ rows: number, cols: number }} size
 * @param {string} grade
 */
export function description(size, grade) {
  return [gradeName(grade), formatSize(size)].filter(Boolean).join(" · ");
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
    return byTouch()
      ? say("Tap to shade the sea, again for a dot.")
      : say("Shade every cell that is sea.");
  }
  const islands = puzzle.clues.filter(Boolean).length;
  if (finished.length === islands) return say("Every island is finished. The rest is sea.");
  return say("Islands finished: {finished} of {islands}.", { finished: finished.length, islands });
}
