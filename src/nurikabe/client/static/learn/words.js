// The words that hints, lessons and replays share.

import { cellName } from "../board/grid.js";

/** @import { Size } from "../board/grid.js" */
/** @import { Step } from "api" */

/** @type {Record<Step["grade"], string>} */
export const TECHNIQUE_OF_GRADE = {
  easy: "Easy technique",
  medium: "Medium technique",
  hard: "Hard technique",
  expert: "Expert technique",
  extreme: "Extreme technique",
};

/**
 * "A1, B2 and C3".
 * @param {Size} size
 * @param {number[]} cells
 */
export function namesOf(size, cells) {
  return new Intl.ListFormat("en-GB").format(cells.map((cell) => cellName(size, cell)));
}
