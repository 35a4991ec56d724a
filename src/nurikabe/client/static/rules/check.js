// The rules, for a partly marked board. Python's checker and this one pass the same fixture boards.

import { ANY_SIZE, cellsWhere, DOT, EMPTY, SEA } from "../board/grid.js";

/** @import { Marks, Puzzle, Size } from "../board/grid.js" */
/** @typedef {"pool" | "islands-touch" | "island-too-big" | "island-too-small" | "no-clue" | "split-sea"} Rule */
/** @typedef {{ rule: Rule, cells: number[], clues: number[] }} Violation */
/** @typedef {{ cells: number[], clues: number[] }} Group Joined cells, and those that hold a clue. */
/**
 * @typedef {object} Survey
 * @property {Violation[]} violations Broken however the empty cells are filled in.
 * @property {Group[]} islands Each clue with the dots joined to it.
 * @property {Group[]} finished Walled in, with one clue and exactly its size, dotted or not.
 * @property {Group[]} hollows Walled in with no clue, but still able to become sea.
 * @property {boolean} solved Whether every rule holds if the empty cells are land.
 */

/**
 * @param {Puzzle} puzzle
 * @param {Marks} marks
 * @returns {Survey}
 */
export function survey(puzzle, marks) {
  /** @type {(cell: number) => boolean} */
  const isLand = (cell) => marks[cell] === DOT || puzzle.clues[cell] !== 0;
  /** @type {(cell: number) => boolean} */
  const isSea = (cell) => marks[cell] === SEA;
  const islands = groups(puzzle, isLand).filter(({ clues }) => clues.length);
  const regions = groups(puzzle, (cell) => !isSea(cell));
  /** @type {Survey} */
  const found = { violations: [], islands, finished: [], hollows: [], solved: false };
  /** @type {(rule: Rule, group: Group) => void} */
  const report = (rule, group) => void found.violations.push({ rule, ...group });

  for (const cells of pools(puzzle, marks)) report("pool", { cells, clues: [] });
  for (const island of islands) {
    const clue = puzzle.clues[island.clues[0]];
    if (island.clues.length > 1) report("islands-touch", island);
    else if (clue !== ANY_SIZE && island.cells.length > clue) report("island-too-big", island);
  }
  for (const region of regions) {
    if (cellsNeeded(puzzle, region) > region.cells.length) report("island-too-small", region);
    else if (region.clues.length) continue;
    else if (mustHoldLand(puzzle, marks, region)) report("no-clue", region);
    else found.hollows.push(region);
  }
  for (const cells of cutOffSeas(
    groups(puzzle, (cell) => !isLand(cell)),
    isSea,
  )) {
    report("split-sea", { cells, clues: [] });
  }

  const fitting = regions.filter((region) => fits(puzzle, region));
  found.solved =
    fitting.length === regions.length &&
    !found.violations.length &&
    groups(puzzle, isSea).length <= 1;
  // Any walled-in room fits a ?, so its island is finished only once the player has dotted it.
  found.finished = fitting.filter(
    ({ cells, clues }) =>
      found.solved || puzzle.clues[clues[0]] !== ANY_SIZE || cells.every(isLand),
  );
  return found;
}

/**
 * The least land that a group's clues call for. A ? needs one cell.
 * @param {Puzzle} puzzle
 * @param {Group} group
 */
export function cellsNeeded(puzzle, { clues }) {
  return clues.reduce((sum, cell) => sum + Math.abs(puzzle.clues[cell]), 0);
}

/** @type {(puzzle: Puzzle, region: Group) => boolean} */
function fits(puzzle, { cells, clues }) {
  return clues.length === 1 && [ANY_SIZE, cells.length].includes(puzzle.clues[clues[0]]);
}

/**
 * The groups of member cells that are joined by their sides.
 * @param {Puzzle} puzzle
 * @param {(cell: number) => boolean} isMember
 * @returns {Group[]}
 */
export function groups({ cols, clues }, isMember) {
  const seen = new Uint8Array(clues.length);
  /** @type {(cell: number, cells: number[]) => void} */
  const visit = (cell, cells) => {
    if (cell < 0 || cell >= seen.length || seen[cell] || !isMember(cell)) return;
    seen[cell] = 1;
    cells.push(cell);
  };
  const found = [];
  for (let start = 0; start < seen.length; start++) {
    if (seen[start] || !isMember(start)) continue;
    /** @type {number[]} */
    const cells = [];
    visit(start, cells);
    for (const cell of cells) {
      visit(cell - cols, cells);
      visit(cell + cols, cells);
      if (cell % cols > 0) visit(cell - 1, cells);
      if (cell % cols < cols - 1) visit(cell + 1, cells);
    }
    found.push({ cells, clues: cells.filter((cell) => clues[cell]) });
  }
  return found;
}

/**
 * The 2x2 block with this top left cell, or null if it would leave the board.
 * @param {Size} size
 * @param {number} cell
 */
function blockAt({ rows, cols }, cell) {
  if (cell < 0 || cell % cols === cols - 1 || cell >= (rows - 1) * cols) return null;
  return [cell, cell + 1, cell + cols, cell + cols + 1];
}

/** @type {(size: Size, marks: Marks) => number[][]} */
function pools(size, marks) {
  return cellsWhere(marks, (mark, cell) => mark === SEA && marks[cell + size.cols + 1] === SEA)
    .map((cell) => blockAt(size, cell))
    .filter((block) => block !== null)
    .filter((block) => block.every((cell) => marks[cell] === SEA));
}

/**
 * Whether a region has a dot, or would make a pool if it were all sea.
 * @type {(puzzle: Puzzle, marks: Marks, region: Group) => boolean}
 */
function mustHoldLand(puzzle, marks, { cells }) {
  const inside = new Set(cells);
  /** @type {(topLeft: number) => boolean | undefined} */
  const fillsToPool = (topLeft) =>
    blockAt(puzzle, topLeft)?.every((cell) => marks[cell] === SEA || inside.has(cell));
  return cells.some(
    (cell) =>
      marks[cell] !== EMPTY ||
      [cell, cell - 1, cell - puzzle.cols, cell - puzzle.cols - 1].some(fillsToPool),
  );
}

/**
 * Of the waters that land keeps apart, all but the one with most room are cut off.
 * @param {Group[]} waters
 * @param {(cell: number) => boolean} isSea
 */
function cutOffSeas(waters, isSea) {
  if (waters.length < 2) return [];
  return waters
    .map(({ cells }) => ({ room: cells.length, sea: cells.filter(isSea).sort((a, b) => a - b) }))
    .filter(({ sea }) => sea.length)
    .sort((a, b) => b.room - a.room || a.sea[0] - b.sea[0])
    .slice(1)
    .map(({ sea }) => sea);
}
