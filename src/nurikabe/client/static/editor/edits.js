// The changes that a setter makes. Each takes a position, and gives another.

import { cellsWhere, noMarks, placeOf } from "../board/grid.js";

/** @import { Size } from "../board/grid.js" */
/** @import { Position } from "./draft.js" */

/**
 * @param {Size} size
 * @returns {Position}
 */
export function emptyGrid({ rows, cols }) {
  const puzzle = { rows, cols, clues: new Array(rows * cols).fill(0) };
  return { puzzle, marks: noMarks(puzzle) };
}

/**
 * @param {Position} position
 * @param {number[]} clues
 * @returns {Position}
 */
export function withClues({ puzzle, marks }, clues) {
  return { puzzle: { ...puzzle, clues }, marks };
}

/**
 * @param {Position} position
 * @param {number} cell
 * @param {number} clue 0 erases it.
 */
export function withClue(position, cell, clue) {
  const clues = position.puzzle.clues.map((old, at) => (at === cell ? clue : old));
  return withClues(position, clues);
}

/**
 * A clue that is in the way takes the moved one's place.
 * @param {Position} position
 * @param {number} from
 * @param {number} to
 */
export function withClueMoved(position, from, to) {
  const { clues } = position.puzzle;
  return withClue(withClue(position, from, clues[to]), to, clues[from]);
}

/**
 * Adds or cuts rows at the bottom, and columns at the right.
 * @param {Position} position
 * @param {Size} size
 */
export function resized({ puzzle, marks }, size) {
  const result = emptyGrid(size);
  puzzle.clues.forEach((clue, cell) => {
    const [row, col] = placeOf(puzzle, cell);
    if (row >= size.rows || col >= size.cols) return;
    result.puzzle.clues[row * size.cols + col] = clue;
    result.marks[row * size.cols + col] = marks[cell];
  });
  return result;
}

/**
 * @param {number[]} before
 * @param {number[]} after
 */
export function changedCells(before, after) {
  return cellsWhere(after, (clue, cell) => clue !== before[cell]);
}
