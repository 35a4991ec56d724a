// What a press means, and which cells a drag crosses.

import { DOT, EMPTY, placeOf, SEA } from "./grid.js";

/** @import { Size } from "./grid.js" */
/** @typedef {"shade" | "dot" | "cycle" | "clear"} Action */

/**
 * The mark that a stroke lays everywhere, given the mark on its first cell.
 * @param {Action} action
 * @param {number} mark
 */
export function markAfter(action, mark) {
  switch (action) {
    case "shade":
      return mark === SEA ? EMPTY : SEA;
    case "dot":
      return mark === DOT ? EMPTY : DOT;
    case "cycle":
      return mark === EMPTY ? SEA : mark === SEA ? DOT : EMPTY;
    case "clear":
      return EMPTY;
  }
}

/**
 * The cells from `from` to `to`, with both. Each shares a side with the one before, so that a
 * fast drag leaves no gap, not even at a corner.
 * @param {Size} size
 * @param {number} from
 * @param {number} to
 */
export function cellsBetween(size, from, to) {
  const [fromRow, fromCol] = placeOf(size, from);
  const [toRow, toCol] = placeOf(size, to);
  const [down, across] = [Math.abs(toRow - fromRow), Math.abs(toCol - fromCol)];
  const cells = [from];
  for (let cell = from, rows = 0, cols = 0; cell !== to; cells.push(cell)) {
    if ((2 * cols + 1) * down < (2 * rows + 1) * across) {
      cell += Math.sign(toCol - fromCol);
      cols++;
    } else {
      cell += Math.sign(toRow - fromRow) * size.cols;
      rows++;
    }
  }
  return cells;
}
