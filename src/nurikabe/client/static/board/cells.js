// The board as assistive technology meets it: a grid of named cells, one of which takes focus.

import { fill, h, setAttributes } from "../lib/dom.js";
import { listed, sayAs } from "../lib/words.js";
import { cellName, clueText, columnName } from "./grid.js";

/** @import { Marks, Puzzle } from "./grid.js" */

const STATES = ["empty", "sea", "dot"];
const SPOKEN_STATES = [
  sayAs("said of a cell", "empty"),
  sayAs("said of a cell", "sea"),
  sayAs("said of a cell", "dot"),
];
/** Past this many cells, rows that are out of view are not laid out. */
const MANY_CELLS = 2500;

export class Cells {
  /** @type {Puzzle} */
  #puzzle = { rows: 0, cols: 0, clues: [] };
  /** @type {HTMLElement[]} */
  #cells = [];
  /** @type {number[]} */
  #shownMarks = [];
  /** @type {string[]} */
  #shownNotes = [];
  /** @type {HTMLElement | undefined} */
  #cursor;
  element = h("div", { class: "board-grid", role: "grid" });
  columnLabels = h("div", { class: "board-columns", "aria-hidden": "true" });
  rowLabels = h("div", { class: "board-rows", "aria-hidden": "true" });

  /**
   * Keeps the elements, and so the focus, if the size is the same.
   * @param {Puzzle} puzzle
   */
  setPuzzle(puzzle) {
    const resized = puzzle.rows !== this.#puzzle.rows || puzzle.cols !== this.#puzzle.cols;
    if (resized) this.#build(puzzle);
    puzzle.clues.forEach((clue, cell) => {
      if (clue === (resized ? 0 : this.#puzzle.clues[cell])) return;
      const text = clueText(clue);
      const attributes = { "data-clue": text || null, "data-digits": text.length || null };
      setAttributes(this.#cells[cell], attributes).textContent = text;
    });
    this.#puzzle = { ...puzzle, clues: [...puzzle.clues] };
    this.#shownMarks = [];
  }

  /**
   * @param {Marks} marks
   * @param {(cell: number) => string} noteOn What to say of a cell, after its place and state.
   */
  show(marks, noteOn) {
    this.#cells.forEach((element, cell) => {
      const [mark, note] = [marks[cell], noteOn(cell)];
      if (mark === this.#shownMarks[cell] && note === this.#shownNotes[cell]) return;
      this.#shownMarks[cell] = mark;
      this.#shownNotes[cell] = note;
      const clue = this.#puzzle.clues[cell];
      const state = clue
        ? sayAs("said of a cell", "clue {clue}", { clue: clueText(clue) })
        : SPOKEN_STATES[mark];
      const parts = [cellName(this.#puzzle, cell), state, note].filter(Boolean);
      element.setAttribute("data-state", STATES[mark]);
      element.setAttribute("aria-label", listed(parts, "comma"));
    });
  }

  /** @param {number} cell */
  setCursor(cell) {
    if (this.#cursor) setAttributes(this.#cursor, { tabindex: -1, "data-cursor": false });
    this.#cursor = setAttributes(this.#cells[cell], { tabindex: 0, "data-cursor": true });
  }

  /** @param {number} cell */
  at(cell) {
    return this.#cells[cell];
  }

  /** @param {EventTarget | null} element */
  indexOf(element) {
    return this.#cells.indexOf(/** @type {HTMLElement} */ (element));
  }

  /** @param {Puzzle} puzzle */
  #build({ rows, cols, clues }) {
    const model = h("div", { role: "gridcell", tabindex: -1 });
    /** @type {(count: number, make: (index: number) => HTMLElement) => HTMLElement[]} */
    const times = (count, make) => Array.from({ length: count }, (_, index) => make(index));
    this.#cells = times(clues.length, () => /** @type {HTMLElement} */ (model.cloneNode()));
    /** @type {(row: number) => HTMLElement} */
    const rowAt = (row) =>
      h("div", { role: "row" }, this.#cells.slice(row * cols, (row + 1) * cols));
    fill(this.element, times(rows, rowAt)).toggleAttribute("data-many", clues.length > MANY_CELLS);
    fill(
      this.columnLabels,
      times(cols, (col) => h("span", {}, columnName(col))),
    );
    fill(
      this.rowLabels,
      times(rows, (row) => h("span", {}, row + 1)),
    );
  }
}
