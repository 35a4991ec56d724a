// Small pieces that the editor's screens and dialogs share.

import { picture } from "../board/picture.js";
import { engineProgress } from "../engine/progress.js";
import { button, field } from "../lib/controls.js";
import { openDialog } from "../lib/dialog.js";
import { fill, h } from "../lib/dom.js";
import { ApiError } from "../lib/errors.js";
import { formatSize } from "../lib/format.js";
import { icon } from "../lib/icons.js";
import { gradeName } from "../lib/names.js";
import { say, sayAs, sayFor } from "../lib/words.js";
import { messageOf } from "./requests.js";

/** @import { Puzzle, Size } from "../board/grid.js" */
/** @import { Child } from "../lib/dom.js" */
/** @import { Position } from "./draft.js" */

export const MAX_SIDE = 50;
export const LONGEST_TITLE = 80;
const LARGEST_THUMBNAIL = MAX_SIDE * MAX_SIDE;

/** @param {string} title Cut between characters, as half of an emoji is no text. */
export function shortTitle(title) {
  return [...title].slice(0, LONGEST_TITLE).join("");
}

/** @param {Size} size A larger puzzle, opened from a file, may keep its size. */
export function sizeFields(size) {
  /** @type {(value: number) => HTMLInputElement} */
  const side = (value) =>
    h("input", { type: "number", min: 1, max: Math.max(MAX_SIDE, value), value, required: true });
  const [cols, rows] = [side(size.cols), side(size.rows)];
  return {
    fields: [field(say("Rows"), rows), field(say("Columns"), cols)],
    chosen: () => ({ rows: rows.valueAsNumber, cols: cols.valueAsNumber }),
  };
}

/** @param {Puzzle} puzzle As in "10×10 · 12 clues". */
export function describe(puzzle) {
  const clues = sayFor(puzzle.clues.filter(Boolean).length, "{count} clue", "{count} clues");
  return `${formatSize(puzzle)} · ${clues}`;
}

/** @param {string} message A reader's refusal is written to follow a command's name. */
export function asSentence(message) {
  const clause = message.charAt(0).toUpperCase() + message.slice(1);
  return /[.。]$/.test(clause) ? clause : sayAs("a clause as a sentence", "{clause}.", { clause });
}

/**
 * What a link or button in a `.resume` list holds.
 * @param {Position} position
 * @param {string} name
 */
export function listing(position, name) {
  const small = position.marks.length <= LARGEST_THUMBNAIL;
  return [
    h("span", { class: "resume-thumbnail" }, small ? picture(position) : icon("pencil")),
    h("strong", {}, name),
    h("span", { class: "muted small" }, describe(position.puzzle)),
  ];
}

/** @param {string | null} grade */
export function gradeTag(grade) {
  return h("span", { class: "verdict-grade" }, grade ? gradeName(grade) : say("Not graded"));
}

/** @param {string} text */
export function waiting(text) {
  const spinner = h("span", { class: "spinner" });
  return h("span", { class: "working muted" }, spinner, text, engineProgress());
}

/**
 * Shows a wait, and then what `make` gives, or why it failed and a way to try again.
 * @param {HTMLElement} element
 * @param {string} wait
 * @param {() => Promise<Child | Child[]>} make
 */
export async function fillWhenReady(element, wait, make) {
  fill(element, waiting(wait));
  try {
    fill(element, await make());
  } catch (error) {
    const again = button(say("Try again"), () => fillWhenReady(element, wait, make));
    const words = h("p", { role: "alert" }, messageOf(error));
    const passing = error instanceof ApiError && (error.passing || error.code === "busy");
    fill(element, h("div", { class: "row failure" }, words, passing && again));
  }
}

/**
 * A dialog that keeps its height, so that what arrives in it moves nothing under a finger.
 * @param {string} title
 * @param {...Child} content
 */
export function openSteadyDialog(title, ...content) {
  const dialog = openDialog(title, ...content);
  dialog.element.classList.add("steady");
  return dialog;
}

/**
 * @param {import("../lib/dialog.js").Dialog} dialog
 * @param {AbortSignal} signal The screen's: the dialog closes with it.
 * @returns {AbortSignal} Aborts when the dialog closes.
 */
export function whileOpen({ close, closed }, signal) {
  signal.addEventListener("abort", close, { signal: closed });
  return closed;
}
