// Small pieces that the workbench's screens and dialogs share.

import { picture } from "../board/picture.js";
import { field } from "../lib/controls.js";
import { h } from "../lib/dom.js";
import { capitalise, formatSize, plural } from "../lib/format.js";
import { icon } from "../lib/icons.js";

/** @import { Puzzle, Size } from "../board/grid.js" */
/** @import { Position } from "./draft.js" */

export const MAX_SIDE = 50;
export const LONGEST_TITLE = 80;
const LARGEST_THUMBNAIL = MAX_SIDE * MAX_SIDE;

/** @param {Size} size A larger puzzle, opened from a file, may keep its size. */
export function sizeFields(size) {
  /** @type {(value: number) => HTMLInputElement} */
  const side = (value) =>
    h("input", { type: "number", min: 1, max: Math.max(MAX_SIDE, value), value, required: true });
  const [cols, rows] = [side(size.cols), side(size.rows)];
  return {
    fields: [field("Columns", cols), field("Rows", rows)],
    chosen: () => ({ rows: rows.valueAsNumber, cols: cols.valueAsNumber }),
  };
}

/** @param {Puzzle} puzzle As in "10×10 · 12 clues". */
export function describe(puzzle) {
  return `${formatSize(puzzle)} · ${plural(puzzle.clues.filter(Boolean).length, "clue")}`;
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

/** @param {string} grade */
export function gradeTag(grade) {
  return h("span", { class: "verdict-grade" }, capitalise(grade));
}

/** @param {string} text */
export function waiting(text) {
  return h("span", { class: "waiting muted" }, h("span", { class: "spinner" }), text);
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
