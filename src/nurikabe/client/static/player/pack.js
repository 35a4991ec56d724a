// The puzzles that the page holds, as client/standalone.py writes them.

import { ANY_SIZE } from "../board/grid.js";

/** @import { Puzzle } from "../board/grid.js" */
/** @typedef {[code: string, grade: string, title: string]} Listed */

/**
 * @param {string} code Such as `5x5:a3b2h1f4d`, in which a letter counts empty cells.
 * @returns {Puzzle}
 */
export function readCode(code) {
  const [size, cells] = code.split(":");
  const [rows, cols] = size.split("x").map(Number);
  const clues = (cells.match(/\d+|[a-z?]/g) ?? []).flatMap((token) => {
    if (token === "?") return ANY_SIZE;
    return Number(token) || new Array(token.charCodeAt(0) - "a".charCodeAt(0) + 1).fill(0);
  });
  return { rows, cols, clues };
}
