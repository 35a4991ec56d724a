// A log's strokes as the player meant them. A tap takes a cell from empty to sea to a dot and back,
// so a mark may take two taps, and the one in between is no move. The server joins taps likewise.

import { changesBetween } from "../board/grid.js";
import { markAfter } from "../board/strokes.js";
import { StrokeLog } from "../game/log.js";

/** @import { Change, Marks, Size } from "../board/grid.js" */
/** @import { LoggedStroke } from "api" */
/**
 * @typedef {object} Move
 * @property {LoggedStroke["kind"]} kind
 * @property {number} ms The timer's reading at its end.
 * @property {Change[]} changes
 */

/** A mark that stood for longer was meant. */
const LONGEST_TAP_GAP_MS = 5000;

/**
 * @param {Size} size
 * @param {LoggedStroke[]} strokes
 * @returns {Move[]}
 */
export function movesOf(size, strokes) {
  const log = new StrokeLog(size);
  /** @type {Move[]} */
  const moves = [];
  let [beforeMove, beforeLast] = [log.marks, log.marks];
  for (const stroke of strokes) {
    const { kind, ms } = stroke;
    const [between, last] = [log.marks, moves.at(-1)];
    log.append(stroke);
    const follows = last?.kind === kind && kind !== "restart" && ms - last.ms <= LONGEST_TAP_GAP_MS;
    const [first, third] = kind === "undo" ? [log.marks, beforeLast] : [beforeLast, log.marks];
    if (follows && passesThrough(first, between, third)) moves.pop();
    else beforeMove = between;
    moves.push({ kind, ms, changes: changesBetween(beforeMove, log.marks) });
    beforeLast = between;
  }
  return moves;
}

/**
 * Whether a tap led to the second board, and the next one took all its marks onward.
 * @type {(first: Marks, second: Marks, third: Marks) => boolean}
 */
function passesThrough(first, second, third) {
  const laid = changesBetween(first, second);
  return (
    laid.some(([cell, mark]) => mark === markAfter("cycle", first[cell])) &&
    laid.every(([cell, mark]) => third[cell] === markAfter("cycle", mark))
  );
}
