// Cuts a step into frames: one sentence each, with the cells that the board lights meanwhile.
// Hints, lessons and the walk-through all tell steps this way.

import { cellName, cellsNamedIn, DOT, SEA } from "../board/grid.js";
import { h } from "../lib/dom.js";
import { paragraph, say } from "../lib/words.js";
import { shapePager, showShape } from "./shapes.js";
import { GAP } from "./words.js";

/** @import { Board } from "../board/board.js" */
/** @import { Change, Size } from "../board/grid.js" */
/** @import { Shape } from "./shapes.js" */

/** @typedef {[row: number, col: number]} Place A cell, as the server's steps give it. */
/** @import { Branch, Contradiction, Step } from "api" */
/**
 * @typedef {object} Frame
 * @property {string} title
 * @property {string} text
 * @property {Change[]} [premises] What is being supposed, outermost first.
 * @property {string} [verdict] What a broken rule proves, where the same frame says so.
 * @property {string} [note] Small print.
 * @property {Shape[]} [shapes] The ways to finish an island that the text counts.
 * @property {number[]} [wall] The land that would cut the sea, in order along it.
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
 * @param {boolean} [brisk] As a hint tells it, and as the server's `screens.py` counts it: a lone
 *   branch's broken rule comes with the verdict, and a later case opens with its first consequence.
 * @returns {Frame[]}
 */
export function framesOf(size, step, ghosts = [], brisk = false) {
  const { title, text, verdict, branches } = step;
  const decides = changesOf(size, step);
  const conclusion = decides.map(([cell]) => cell);
  if (!branches.length) {
    const lit = { evidence: cellsAt(size, step.evidence), conclusion };
    const shapes = step.shapes.map((shape, at) => ({
      cells: cellsAt(size, shape),
      wall: cellsAt(size, step.walls[at] ?? step.wall),
    }));
    return [{ title, text, lit, shapes, wall: cellsAt(size, step.wall), ghosts, decides }];
  }
  const frames = branches.flatMap((branch, at) => {
    const [opening, ...rest] = branchFrames(size, title, branch, ghosts, brisk);
    const told = brisk && at && rest.length ? rest : [opening, ...rest];
    const note = say("Case {number} of {total}", { number: at + 1, total: branches.length });
    return branches.length > 1 ? told.map((frame) => ({ note, ...frame })) : told;
  });
  if (brisk && branches.length === 1) {
    const broken = frames[frames.length - 1];
    return [...frames.slice(0, -1), { ...broken, verdict, lit: { ...broken.lit, conclusion } }];
  }
  return [...frames, { title, text: verdict, lit: { conclusion }, ghosts, decides }];
}

/**
 * The frames of steps that follow from one another, none of which is marked on the board.
 * @param {Size} size
 * @param {Step[]} steps
 * @param {Change[]} ghosts
 * @param {boolean} brisk
 * @returns {Frame[][]} By step.
 */
export function framesOfChain(size, steps, ghosts, brisk) {
  return steps.map((step, at) =>
    framesOf(size, step, [...ghosts, ...changesOf(size, ...steps.slice(0, at))], brisk),
  );
}

/**
 * @param {Size} size
 * @param {string} title
 * @param {Branch} branch
 * @param {Change[]} before
 * @param {boolean} brisk
 * @returns {Frame[]}
 */
function branchFrames(size, title, { cell, assume, text, steps, contradiction }, before, brisk) {
  const look = cellsAt(size, [cell]);
  /** @type {Change} */
  const premise = [look[0], assume === "sea" ? SEA : DOT];
  const ghosts = [...before, premise];
  const frames = framesOfChain(size, steps, ghosts, brisk).flat();
  if (contradiction) {
    frames.push({
      title: say("A rule breaks"),
      text: contradiction.text,
      ...pictureOfBrokenRule(size, contradiction),
      ghosts: [...ghosts, ...changesOf(size, ...steps)],
    });
  }
  const supposed = frames.map(({ premises = [], ...frame }) => ({
    ...frame,
    premises: [premise, ...premises],
  }));
  return [{ title, text, lit: { look }, ghosts }, ...supposed];
}

/**
 * What is said of a frame. Inside a trial it starts with what is supposed, lest it be taken for a
 * fact. Its shapes come first, so that their controls stay in view above a long sentence.
 * @param {Board} board
 * @param {Frame} frame
 * @param {Node | false} [lead] Goes before the sentence.
 * @returns {Node[]}
 */
export function wordsOf(board, { premises = [], text, verdict, note, shapes }, lead = false) {
  const supposed = premises.map(([at, mark], depth) => {
    const cell = cellName(board.puzzle, at);
    if (mark === SEA) {
      return depth ? say("And if {cell} is sea:", { cell }) : say("If {cell} is sea:", { cell });
    }
    return depth ? say("And if {cell} is land:", { cell }) : say("If {cell} is land:", { cell });
  });
  const premise = premises.length > 0 && h("em", { class: "premise" }, paragraph(...supposed), GAP);
  return [
    shapePager(board, shapes) ?? [],
    h("p", {}, lead, premise, text, verdict && h("strong", {}, GAP, verdict)),
    note ? h("p", { class: "small muted" }, note) : [],
  ].flat();
}

/**
 * @param {Size} size
 * @param {Contradiction} contradiction
 */
export function pictureOfBrokenRule(size, { cells, evidence, wall }) {
  const conflict = cellsAt(size, cells);
  const others = cellsAt(size, evidence).filter((cell) => !conflict.includes(cell));
  return { lit: { conflict, evidence: others }, wall: cellsAt(size, wall) };
}

/**
 * Lights a frame's cells, draws its wall, shows as ghosts those of its marks that the board lacks,
 * and brings what it speaks of into view.
 * @param {Board} board
 * @param {Partial<Frame>} frame An empty one clears the board of all that.
 */
export function drawFrame(board, frame) {
  const { text = "", premises = [], lit = {}, ghosts = [], decides = [] } = frame;
  const { shapes = [], wall = [] } = frame;
  for (const layer of LAYERS) board.highlight(layer, lit[layer] ?? []);
  if (!shapes.length) showShape(board, { cells: [], wall }); // else the pager chooses
  board.setGhosts([...ghosts, ...decides].filter(([cell, mark]) => board.marks[cell] !== mark));
  const { evidence = [], ...subjects } = lit;
  const named = cellsNamedIn(board.puzzle, text);
  const drawn = shapes.flatMap((shape) => [shape.cells, shape.wall]);
  const spoken = [named, ...Object.values(subjects), wall, ...drawn].flatMap((at) => at ?? []);
  board.keepInView(spoken, [...evidence, ...premises.map(([cell]) => cell)]);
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
