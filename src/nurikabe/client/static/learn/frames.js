// Cuts a step into frames: one sentence each, with the cells that the board lights meanwhile.
// Hints, lessons and the walk-through all tell steps this way.

import { cellName, cellsNamedIn, DOT, SEA } from "../board/grid.js";
import { h } from "../lib/dom.js";

/** @import { Board } from "../board/board.js" */
/** @import { Change, Size } from "../board/grid.js" */

/** @typedef {[row: number, col: number]} Place A cell, as the server's steps give it. */
/** @import { Branch, Contradiction, Step } from "api" */
/**
 * @typedef {object} Frame
 * @property {string} title
 * @property {string} text
 * @property {string[]} [premises] What is being supposed, such as "C4 is sea".
 * @property {Partial<Record<(typeof LAYERS)[number], number[]>>} [lit]
 * @property {Change[]} [ghosts] What has been supposed or found on the way here.
 * @property {Change[]} [decides] What this frame concludes.
 */

const LAYERS = /** @type {const} */ (["look", "evidence", "conclusion", "conflict", "mistake"]);

/**
 * A plain step is one frame. A trial is what it supposes, each consequence, the broken rule and
 * then its conclusion.
 * @param {Size} size
 * @param {Step} step
 * @param {Change[]} [ghosts] Those that stand already.
 * @returns {Frame[]}
 */
export function framesOf(size, step, ghosts = []) {
  const decides = changesOf(size, step);
  const conclusion = decides.map(([cell]) => cell);
  const evidence = step.branches.length ? [] : cellsAt(size, step.evidence);
  const text = step.branches.length ? step.verdict : step.text;
  return [
    ...step.branches.flatMap((branch) => branchFrames(size, step.title, branch, ghosts)),
    { title: step.title, text, lit: { evidence, conclusion }, ghosts, decides },
  ];
}

/**
 * The frames of steps that follow from one another, none of which is marked on the board.
 * @param {Size} size
 * @param {Step[]} steps
 * @param {Change[]} [ghosts]
 */
export function framesOfChain(size, steps, ghosts = []) {
  return steps.flatMap((step, at) =>
    framesOf(size, step, [...ghosts, ...changesOf(size, ...steps.slice(0, at))]),
  );
}

/**
 * @param {Size} size
 * @param {string} title
 * @param {Branch} branch
 * @param {Change[]} before
 * @returns {Frame[]}
 */
function branchFrames(size, title, { cell, assume, text, steps, contradiction }, before) {
  const look = cellsAt(size, [cell]);
  /** @type {Change[]} */
  const ghosts = [...before, [look[0], assume === "sea" ? SEA : DOT]];
  const frames = framesOfChain(size, steps, ghosts);
  if (contradiction) {
    frames.push({
      title: "A rule breaks",
      text: contradiction.text,
      lit: litByContradiction(size, contradiction),
      ghosts: [...ghosts, ...changesOf(size, ...steps)],
    });
  }
  const premise = `${cellName(size, look[0])} is ${assume}`;
  const supposed = frames.map(({ premises = [], ...frame }) => ({
    ...frame,
    premises: [premise, ...premises],
  }));
  return [{ title, text, lit: { look }, ghosts }, ...supposed];
}

/**
 * A frame's sentence. Inside a trial it starts with what is supposed, lest it be taken for a fact.
 * @param {Frame} frame
 */
export function wordsOf({ premises, text }) {
  return [premises && h("em", { class: "premise" }, `If ${premises.join(" and ")}: `), text];
}

/**
 * @param {Size} size
 * @param {Contradiction} contradiction
 */
export function litByContradiction(size, { cells, evidence }) {
  const conflict = cellsAt(size, cells);
  return { conflict, evidence: cellsAt(size, evidence).filter((cell) => !conflict.includes(cell)) };
}

/**
 * Lights a frame's cells, shows as ghosts those of its marks that the board lacks, and brings
 * what it speaks of into view.
 * @param {Board} board
 * @param {Partial<Frame>} frame An empty one clears the board of all that.
 */
export function drawFrame(
  board,
  { text = "", premises = [], lit = {}, ghosts = [], decides = [] },
) {
  for (const layer of LAYERS) board.highlight(layer, lit[layer] ?? []);
  board.setGhosts([...ghosts, ...decides].filter(([cell, mark]) => board.marks[cell] !== mark));
  const { evidence = [], ...subjects } = lit;
  const named = cellsNamedIn(board.puzzle, text);
  const background = [...evidence, ...cellsNamedIn(board.puzzle, premises.join(" "))];
  board.keepInView([...named, ...Object.values(subjects).flatMap((at) => at ?? [])], background);
}

/**
 * @param {Size} size
 * @param {...{ sea: Place[], land: Place[] }} moves
 */
export function changesOf(size, ...moves) {
  /** @type {(places: Place[], mark: number) => Change[]} */
  const marking = (places, mark) => cellsAt(size, places).map((cell) => [cell, mark]);
  return moves.flatMap(({ sea, land }) => [...marking(sea, SEA), ...marking(land, DOT)]);
}

/**
 * @param {Size} size
 * @param {Place[]} places
 */
export function cellsAt({ cols }, places) {
  return places.map(([row, col]) => row * cols + col);
}
