// What the assists work out about an island. They use the rules and the marks, never the solution.

import { ANY_SIZE, DOT, EMPTY, neighbours, SEA, withChanges } from "../board/grid.js";
import { survey } from "../rules/check.js";

/** @import { Change, Marks, Puzzle } from "../board/grid.js" */
/** @import { Group } from "../rules/check.js" */

/**
 * The sea to lay round each island that has all its cells once a stroke is made, if the stroke
 * dotted it, took a dot off its side, or pressed its clue.
 * @param {Puzzle} puzzle
 * @param {Marks} before
 * @param {Change[]} stroke
 * @param {number} [pressed]
 * @returns {Change[]} Only cells that are empty, and that the stroke leaves alone.
 */
export function shoreOf(puzzle, before, stroke, pressed) {
  const marks = withChanges(before, stroke);
  const touched = new Set(
    stroke.flatMap(([cell, mark]) => {
      if (mark === DOT) return cell;
      return before[cell] === DOT && mark === SEA ? neighbours(puzzle, cell) : [];
    }),
  );
  if (pressed !== undefined) touched.add(pressed);
  if (!touched.size) return [];
  const shore = survey(puzzle, marks)
    .islands.filter(
      ({ cells, clues }) => clues.length === 1 && puzzle.clues[clues[0]] === cells.length,
    )
    .filter(({ cells }) => cells.some((cell) => touched.has(cell)))
    .flatMap(({ cells }) => cells.flatMap((cell) => neighbours(puzzle, cell)))
    .filter((cell) => marks[cell] === EMPTY && before[cell] === EMPTY && !puzzle.clues[cell]);
  return [...new Set(shore)].map((cell) => [cell, SEA]);
}

/**
 * The cells that an island could still grow to: no more steps away than it lacks cells, by a way
 * that crosses no sea and touches no other island.
 * @param {Puzzle} puzzle
 * @param {Marks} marks
 * @param {number} clue Its cell.
 * @returns {{ own: number[], further: number[] }}
 */
export function reachOf(puzzle, marks, clue) {
  const { islands } = survey(puzzle, marks);
  const island = /** @type {Group} */ (islands.find(({ clues }) => clues.includes(clue)));
  const closed = new Set(island.cells);
  for (const cell of islands.flatMap((other) => (other === island ? [] : other.cells))) {
    for (const each of [cell, ...neighbours(puzzle, cell)]) closed.add(each);
  }
  const size = puzzle.clues[clue] === ANY_SIZE ? Infinity : puzzle.clues[clue];
  const further = [];
  let edge = island.clues.length === 1 ? island.cells : [];
  for (let lacking = size - island.cells.length; lacking > 0 && edge.length; lacking--) {
    const beside = new Set(edge.flatMap((cell) => neighbours(puzzle, cell)));
    edge = [...beside].filter((cell) => !closed.has(cell) && marks[cell] !== SEA);
    for (const cell of edge) closed.add(cell);
    further.push(edge);
  }
  return { own: island.cells, further: further.flat() };
}
