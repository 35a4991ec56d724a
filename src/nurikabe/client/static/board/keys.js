// The keys that the board itself answers to.

import { placeOf } from "./grid.js";

/** @import { Size } from "./grid.js" */
/** @import { Action } from "./strokes.js" */

/** @type {Record<string, Action>} */
const ACTIONS = { " ": "shade", x: "dot", enter: "dot", delete: "clear", backspace: "clear" };

/** @type {Record<string, [rows: number, cols: number]>} */
const MOVES = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
  PageUp: [-10, 0],
  PageDown: [10, 0],
  Home: [0, -Infinity],
  End: [0, Infinity],
};

/**
 * @param {KeyboardEvent} event
 * @returns {Action | undefined}
 */
export function actionOfKey(event) {
  return ACTIONS[keyName(event)];
}

/**
 * A key's name in lower case. A letter of another script stands for the Latin one in its place.
 * @param {KeyboardEvent} event
 */
export function keyName({ key, code }) {
  const foreign = /^(?!\p{Script=Latin})[\p{L}\p{M}]$/u.test(key) && code.startsWith("Key");
  return (foreign ? code.slice("Key".length) : key).toLowerCase();
}

/**
 * Where a key takes the cursor, if it is one that moves it.
 * @param {KeyboardEvent} event
 * @param {Size} size
 * @param {number} cursor
 */
export function cellAfterKey(event, size, cursor) {
  const move = MOVES[event.key];
  if (!move) return undefined;
  const [row, col] = placeOf(size, cursor);
  /** @type {(place: number, count: number) => number} */
  const within = (place, count) => Math.max(0, Math.min(count - 1, place));
  return within(row + move[0], size.rows) * size.cols + within(col + move[1], size.cols);
}
