// A game's append-only log of strokes, and the marks and undo history that follow from it.
// The server derives them the same way; both run against the same fixture logs.

import { cellsWhere, DOT, EMPTY, noMarks, SEA, withChanges } from "../board/grid.js";

/** @import { Change, Size } from "../board/grid.js" */
/** @import { LoggedStroke } from "api" */
/** @typedef {{ made: Change[], unmade: Change[] }} Step One press of Undo. */

const LISTS = /** @type {const} */ ([
  ["sea", SEA],
  ["dot", DOT],
  ["empty", EMPTY],
]);

export class StrokeLog {
  /** @type {LoggedStroke[]} */
  strokes = [];
  /** The steps that stand, oldest first. @type {Step[]} */
  steps = [];
  /** @type {Step[]} */
  #undone = [];

  /**
   * @param {Size} size
   * @param {LoggedStroke[]} [strokes]
   */
  constructor(size, strokes = []) {
    /** Replaced, never changed, by each stroke. */
    this.marks = noMarks(size);
    for (const stroke of strokes) this.#apply(stroke);
  }

  get canRedo() {
    return this.#undone.length > 0;
  }

  /** @param {LoggedStroke} stroke */
  append(stroke) {
    this.marks = this.marks.slice();
    this.#apply(stroke);
  }

  /** @param {number} depth The marks as they were after this many of the steps that stand. */
  marksAt(depth) {
    const later = this.steps.slice(depth).reverse();
    return withChanges(
      this.marks,
      later.flatMap((step) => step.unmade),
    );
  }

  /** @param {LoggedStroke} stroke */
  #apply(stroke) {
    this.strokes.push(stroke);
    if (stroke.kind === "undo") this.#move(this.steps, this.#undone, "unmade");
    else if (stroke.kind === "redo") this.#move(this.#undone, this.steps, "made");
    else {
      /** @type {Change[]} */
      const made =
        stroke.kind === "restart"
          ? cellsWhere(this.marks, Boolean).map((cell) => [cell, EMPTY])
          : changesOf(stroke);
      this.#undone = [{ made, unmade: made.map(([cell]) => [cell, this.marks[cell]]) }];
      this.#move(this.#undone, this.steps, "made");
    }
  }

  /**
   * @param {Step[]} from
   * @param {Step[]} to
   * @param {keyof Step} direction
   */
  #move(from, to, direction) {
    const step = from.pop();
    if (!step) return;
    to.push(step);
    for (const [cell, mark] of step[direction]) this.marks[cell] = mark;
  }
}

/**
 * @param {Change[]} changes
 * @param {boolean} [assisted] Whether an assist made some of them.
 * @returns {Omit<LoggedStroke, "ms">}
 */
export function paintStroke(changes, assisted) {
  const lists = LISTS.map(([name, wanted]) => [
    name,
    changes.filter(([, mark]) => mark === wanted).map(([cell]) => cell),
  ]);
  const named = Object.fromEntries(lists.filter(([, cells]) => cells.length));
  return { kind: "paint", ...named, ...(assisted && { assisted }) };
}

/**
 * How many strokes two logs share before they part.
 * @param {LoggedStroke[]} ours
 * @param {LoggedStroke[]} theirs
 */
export function sharedLength(ours, theirs) {
  /** @type {(stroke: LoggedStroke) => string} */
  const essence = (stroke) => `${stroke.kind} ${stroke.ms} ${changesOf(stroke).sort().join(" ")}`;
  const parting = ours.findIndex((own, at) => !theirs[at] || essence(own) !== essence(theirs[at]));
  return parting < 0 ? ours.length : parting;
}

/** @param {LoggedStroke} stroke */
function changesOf(stroke) {
  return LISTS.flatMap(([name, mark]) =>
    (stroke[name] ?? []).map((cell) => /** @type {Change} */ ([cell, mark])),
  );
}
