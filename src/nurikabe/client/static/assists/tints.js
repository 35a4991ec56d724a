// Gives each separate piece of sea a tint, which it keeps as the board changes.

import { placeOf, SEA } from "../board/grid.js";
import { groups } from "../rules/check.js";

/** @import { Marks, Puzzle } from "../board/grid.js" */
/** @typedef {{ cells: number[], tint: number }} Piece */

/** Tint 0 is the sea's own colour. The rest are in assists.css. */
const TINTS = [0, 1, 2, 3, 4, 5];
/** Pieces that come within this many cells of each other should differ. */
const NEAR = 2;
const NONE = -1;

export class Tints {
  #puzzle;
  #last;

  /** @param {Puzzle} puzzle */
  constructor(puzzle) {
    this.#puzzle = puzzle;
    this.#last = new Int8Array(puzzle.clues.length).fill(NONE);
  }

  /**
   * Where two pieces join, the larger one's tint stands. A sea in one piece has none.
   * @param {Marks} marks
   * @returns {Piece[]} In the order of their first cells.
   */
  of(marks) {
    const pieces = groups(this.#puzzle, (cell) => marks[cell] === SEA).map(({ cells }) => ({
      cells,
      tint: pieceTint(this.#last, cells),
    }));
    if (pieces.length === 1) pieces[0].tint = 0;
    const given = new Int8Array(marks.length).fill(NONE);
    const uses = TINTS.map(() => 0);
    /** @type {(piece: Piece) => number} Old pieces choose before new ones, the larger first. */
    const claim = ({ cells, tint }) => (tint === NONE ? 0 : marks.length) + cells.length;
    for (const piece of [...pieces].sort((a, b) => claim(b) - claim(a))) {
      const taken = this.#near(piece.cells, given);
      const shared = pieces.length <= TINTS.length && uses[piece.tint] > 0;
      if (piece.tint === NONE || taken.has(piece.tint) || shared) {
        const free = TINTS.filter((tint) => !taken.has(tint));
        piece.tint = (free.length ? free : TINTS).reduce((a, b) => (uses[b] < uses[a] ? b : a));
      }
      uses[piece.tint]++;
      for (const cell of piece.cells) given[cell] = piece.tint;
    }
    this.#last = given;
    return pieces;
  }

  /** @type {(cells: number[], given: Int8Array) => Set<number>} */
  #near(cells, given) {
    const { rows, cols } = this.#puzzle;
    const tints = new Set();
    for (const [row, col] of cells.map((cell) => placeOf(this.#puzzle, cell))) {
      for (let y = Math.max(0, row - NEAR); y <= Math.min(rows - 1, row + NEAR); y++) {
        for (let x = Math.max(0, col - NEAR); x <= Math.min(cols - 1, col + NEAR); x++) {
          tints.add(given[y * cols + x]);
        }
      }
    }
    return tints;
  }
}

/**
 * The tint that most of these cells had, if any had one.
 * @type {(last: Int8Array, cells: number[]) => number}
 */
function pieceTint(last, cells) {
  const counts = TINTS.map((tint) => cells.filter((cell) => last[cell] === tint).length);
  const most = Math.max(...counts);
  return most ? counts.indexOf(most) : NONE;
}
