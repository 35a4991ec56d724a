// A board that is only looked at: a figure in the rules, a thumbnail in a list.

import { h, svg } from "../lib/dom.js";
import { cellsWhere, clueText, placeOf } from "./grid.js";
import { Painter } from "./painter.js";

/** @import { Annotate } from "./board.js" */
/** @import { Marks, Puzzle } from "./grid.js" */

/**
 * @param {{ puzzle: Puzzle, marks: Marks }} position
 * @param {object} [options]
 * @param {string} [options.label] What it shows, in words. Without one it is decoration.
 * @param {Annotate} [options.annotate]
 * @param {Record<string, number[]>} [options.highlights] Cells, by layer.
 * @param {number[]} [options.wall] Cells, in order along it.
 * @param {boolean} [options.solved] Draws it as a chart, without grid lines or dots.
 */
export function picture({ puzzle, marks }, options = {}) {
  const { label, annotate, highlights = {}, wall = [], solved } = options;
  const painter = new Painter(puzzle);
  const { layers = {}, finished = [] } = annotate?.(puzzle, marks) ?? {};
  painter.drawMarks(marks, finished);
  for (const [name, groups] of Object.entries(layers)) painter.drawLayer(name, groups);
  for (const [name, cells] of Object.entries(highlights)) painter.drawLayer(name, [cells]);
  painter.drawWall(wall);
  for (const cell of cellsWhere(puzzle.clues, Boolean)) {
    const [row, col] = placeOf(puzzle, cell);
    const place = { class: "paint-clue", x: col + 0.5, y: row + 0.68 };
    painter.element.append(svg("text", place, clueText(puzzle.clues[cell])));
  }
  const naming = label ? { role: "img", "aria-label": label } : { "aria-hidden": "true" };
  return h("span", { class: "picture", "data-solved": solved, ...naming }, painter.element);
}
