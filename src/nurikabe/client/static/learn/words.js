// The words that hints, lessons and replays share.

import { cellName } from "../board/grid.js";
import { listed, say, sayAs } from "../lib/words.js";

/** @import { Size } from "../board/grid.js" */
/** @import { Step } from "api" */

/** Between two sentences that are in different elements. */
export const GAP = sayAs("two sentences in a row", "{first} {second}", { first: "", second: "" });

/** @type {Record<Step["grade"], string>} */
export const TECHNIQUE_OF_GRADE = {
  easy: say("Easy technique"),
  medium: say("Medium technique"),
  hard: say("Hard technique"),
  expert: say("Expert technique"),
  extreme: say("Extreme technique"),
};

/**
 * "A1, B2 and C3".
 * @param {Size} size
 * @param {number[]} cells
 */
export function namesOf(size, cells) {
  return listed(cells.map((cell) => cellName(size, cell)));
}

/** @type {(at: number, pages: unknown[]) => string} */
export function placeAmong(at, pages) {
  return sayAs("a page among pages", "{number} of {total}", {
    number: at + 1,
    total: pages.length,
  });
}
