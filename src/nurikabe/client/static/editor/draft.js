// A puzzle in the making, with its undo history. Drafts are kept in this browser alone.

import { cellName, cellsWhere, readGrid, writeGrid } from "../board/grid.js";
import { ApiError } from "../lib/errors.js";
import {
  keepStorage,
  readStored,
  removeStored,
  storedKeys,
  watchStored,
  writeStored,
} from "../lib/storage.js";
import { say } from "../lib/words.js";

/** @import { Marks, Puzzle } from "../board/grid.js" */
/** @typedef {{ puzzle: Puzzle, marks: Marks }} Position Clues, and the marks that came with them. */
/**
 * @typedef {object} Stored
 * @property {string} title
 * @property {string[][]} grids The history, oldest first, as `writeGrid` gives each.
 * @property {number} at Which of them stands.
 * @property {number} updated_at
 * @property {string[]} [locked] The names of cells whose clues are to stay.
 */

const START = "draft:";
const VERSION = 1;
/** How much history outlives the page, since a browser keeps about five million characters. */
const STORED_CHARACTERS = 40_000;

/** @type {Map<string, Stored>} Drafts that storage refused, which last as long as the page. */
const unsaved = new Map();

export class Draft {
  #stored;
  #changes = new EventTarget();

  /**
   * @param {string} id
   * @param {Stored} stored
   */
  constructor(id, stored) {
    this.id = id;
    this.#stored = stored;
  }

  /**
   * @param {Position} position
   * @param {string} [title]
   */
  static create({ puzzle, marks }, title = "") {
    const id = crypto.getRandomValues(new Uint32Array(1))[0].toString(36);
    const draft = new Draft(id, { title, grids: [writeGrid(puzzle, marks)], at: 0, updated_at: 0 });
    draft.#save();
    return draft;
  }

  /** @param {string} id */
  static open(id) {
    const stored = load(id);
    if (stored) return new Draft(id, stored);
    const message = say(
      "This browser has no such draft. To pass a puzzle on, use its Share button.",
    );
    throw new ApiError(404, { error: "not-found", message });
  }

  /** The latest first. */
  static all() {
    const ids = storedKeys(START).map((key) => key.slice(START.length));
    return [...new Set([...ids, ...unsaved.keys()])]
      .filter(load)
      .map(Draft.open)
      .sort((first, second) => second.updatedAt - first.updatedAt);
  }

  /**
   * Calls back when another tab makes, changes or discards a draft.
   * @param {() => void} onChange
   * @param {AbortSignal} signal
   */
  static watchAll(onChange, signal) {
    addEventListener("storage", ({ key }) => key?.includes(START) && onChange(), { signal });
  }

  get address() {
    return `/editor/${this.id}`;
  }

  get title() {
    return this.#stored.title;
  }

  get name() {
    return this.title || say("Untitled");
  }

  get updatedAt() {
    return this.#stored.updated_at;
  }

  get saved() {
    return !unsaved.has(this.id);
  }

  /** @returns {Position} */
  get position() {
    return readGrid(this.#stored.grids[this.#stored.at]);
  }

  /** The cells of the clues that filling and repairing must keep. */
  get locked() {
    const { puzzle } = this.position;
    const names = new Set(this.#stored.locked);
    return cellsWhere(
      puzzle.clues,
      (clue, cell) => clue !== 0 && names.has(cellName(puzzle, cell)),
    );
  }

  /**
   * @param {number} cell
   * @returns {boolean} Whether it is locked now.
   */
  toggleLock(cell) {
    const { locked } = this;
    const others = locked.filter((each) => each !== cell);
    this.#lock(others.length < locked.length ? others : [...locked, cell]);
    return others.length === locked.length;
  }

  lockAll() {
    this.#lock(cellsWhere(this.position.puzzle.clues, Boolean));
  }

  /** @param {number[]} cells */
  #lock(cells) {
    const { puzzle } = this.position;
    this.#change({ locked: cells.map((cell) => cellName(puzzle, cell)) });
  }

  get canUndo() {
    return this.#stored.at > 0;
  }

  get canRedo() {
    return this.#stored.at < this.#stored.grids.length - 1;
  }

  /** @param {Position} position */
  shows({ puzzle, marks }) {
    return String(writeGrid(puzzle, marks)) === String(this.#stored.grids[this.#stored.at]);
  }

  /** @param {Puzzle} puzzle Whether these are its clues, or were before an edit. */
  hasHad(puzzle) {
    const clues = String(writeGrid(puzzle));
    return this.#stored.grids.some((grid) => String(grid).replace(/[#+]/g, ".") === clues);
  }

  /**
   * @param {Position} position
   * @param {{ amend?: boolean }} [options] With `amend`, one undo takes back the last edit too.
   * @returns {boolean} Whether anything changed.
   */
  edit(position, { amend = false } = {}) {
    if (this.shows(position)) return false;
    const at = this.#stored.at + (amend && this.canUndo ? 0 : 1);
    const grids = [...this.#stored.grids.slice(0, at), writeGrid(position.puzzle, position.marks)];
    this.#change({ grids, at });
    return true;
  }

  undo() {
    if (this.canUndo) this.#change({ at: this.#stored.at - 1 });
  }

  redo() {
    if (this.canRedo) this.#change({ at: this.#stored.at + 1 });
  }

  /** @param {string} title */
  rename(title) {
    this.#change({ title });
  }

  discard() {
    unsaved.delete(this.id);
    removeStored(START + this.id);
  }

  /**
   * Calls back now, and after each change, also one that another tab makes.
   * @param {() => void} onChange
   * @param {AbortSignal} signal
   */
  watch(onChange, signal) {
    const adopt = () => {
      this.#stored = load(this.id) ?? this.#stored;
      onChange();
    };
    watchStored(START + this.id, adopt, signal);
    this.#changes.addEventListener("change", onChange, { signal });
    onChange();
  }

  /** @param {Partial<Stored>} changed */
  #change(changed) {
    this.#stored = { ...this.#stored, ...changed };
    this.#save();
    this.#changes.dispatchEvent(new Event("change"));
  }

  #save() {
    this.#stored.updated_at = Date.now();
    const { grids, at } = this.#stored;
    const reach = Math.floor(STORED_CHARACTERS / String(grids[at]).length);
    /** @type {(kept: number) => boolean} */
    const write = (kept) => {
      const first = Math.max(0, at - kept);
      const near = { grids: grids.slice(first, at + kept + 1), at: at - first };
      return writeStored(START + this.id, VERSION, { ...this.#stored, ...near });
    };
    if (write(reach) || write(0)) unsaved.delete(this.id);
    else unsaved.set(this.id, this.#stored);
    keepStorage();
  }
}

/**
 * @param {string} id
 * @returns {Stored | null}
 */
function load(id) {
  const stored = unsaved.get(id) ?? readStored(START + id, VERSION);
  return typeof stored?.grids?.[stored.at]?.[0] === "string" ? stored : null;
}
