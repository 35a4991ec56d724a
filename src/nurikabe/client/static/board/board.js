// The board of the game, the lessons and the editor. It knows no rules and no server: it shows
// the marks that it is given, and reports the strokes that the player makes.

import { fill, h } from "../lib/dom.js";
import { listed, say, sayAs } from "../lib/words.js";
import { Cells } from "./cells.js";
import { DOT, noMarks, placeOf, withChanges } from "./grid.js";
import { actionOfKey, cellAfterKey } from "./keys.js";
import { Painter } from "./painter.js";
import { listenToPointers } from "./pointer.js";
import { cellsBetween, markAfter } from "./strokes.js";
import { Viewport } from "./viewport.js";

/** @import { Change, Marks, Puzzle } from "./grid.js" */

/** @typedef {{ cell: number, text: string, tone: string }} Badge A small tag on a cell's corner. */
/**
 * @typedef {object} Annotations What someone who knows the rules wants shown.
 * @property {Record<string, number[][]>} [layers] Groups of cells to outline, by layer.
 * @property {number[][]} [finished] Islands to draw as finished.
 * @property {(cell: number) => string} [noteOn] What a screen reader adds about a cell.
 * @property {(focus: number | null, dragged?: number) => Badge[]} [badges] Given the cell that is
 *   pointed at, and how many cells a drag in progress has crossed.
 */
/** @typedef {(puzzle: Puzzle, marks: Marks) => Annotations} Annotate */
/**
 * @typedef {object} BoardOptions
 * @property {Puzzle} puzzle
 * @property {Marks} [marks]
 * @property {string} [label]
 * @property {Annotate} [annotate] Asked whenever the marks change, also in the middle of a drag.
 * @property {(changes: Change[]) => void} [onStroke] Answer with `setMarks` to keep the stroke.
 * @property {(cell: number) => void} [onClue] A clue was pressed, by pointer or by key.
 * @property {Editing} [editing] Input is passed on to this, and makes no strokes.
 */
/**
 * @typedef {object} Editing
 * @property {(cell: number, event: PointerEvent) => void} [onPress] A click or a tap.
 * @property {(cell: number, event: KeyboardEvent) => void} [onKey] A key that moves nothing.
 */
/** @typedef {{ mark: number, cells: Set<number>, last: number, press: PointerEvent }} Draft */

/** What a screen reader says of a highlighted cell. @type {Record<string, string>} */
const SPOKEN_LAYERS = {
  look: sayAs("said of a cell", "look here"),
  evidence: sayAs("said of a cell", "evidence"),
  conclusion: sayAs("said of a cell", "conclusion"),
  ambiguous: sayAs("said of a cell", "ambiguous"),
  conflict: sayAs("said of a cell", "in conflict"),
  doubtful: sayAs("said of a cell", "hard to read"),
  mistake: sayAs("said of a cell", "mistake"),
  shape: sayAs("said of a cell", "in this shape"),
  wall: sayAs("said of a cell", "in the wall"),
  locked: sayAs("said of a cell", "locked"),
};
const ON_TRIAL = sayAs("said of a cell", "on trial");

export class Board {
  /** What a tap or a left click lays. @type {"shade" | "dot"} */
  mode = "shade";
  #options;
  #puzzle;
  #marks;
  #painter;
  #viewport;
  #cells = new Cells();
  #badges = h("div", { class: "board-badges", "aria-hidden": "true" });
  #cursor = 0;
  #readOnly = false;
  /** @type {number | null} The cell whose island is counted: under the pointer, or the cursor. */
  #focus = null;
  /** @type {Draft | null} The stroke in progress. */
  #draft = null;
  /** @type {Annotations} */
  #annotations = {};
  /** @type {Set<number>} */
  #trial = new Set();
  /** @type {Map<string, Set<number>>} */
  #highlights = new Map();

  /** @param {BoardOptions} options */
  constructor(options) {
    const { puzzle, marks = noMarks(puzzle), label = say("Board") } = options;
    const { element: grid, columnLabels, rowLabels } = this.#cells;
    this.#options = options;
    this.#puzzle = puzzle;
    this.#marks = marks;
    this.#painter = new Painter(puzzle);
    const field = h("div", { class: "board-field" }, this.#painter.element, grid, this.#badges);
    const sheet = h("div", { class: "board-sheet" }, columnLabels, rowLabels, field);
    this.#viewport = new Viewport(sheet, field, () => this.#puzzle);
    /** Give this a width, and a height if the board's own proportions will not do. */
    this.element = this.#viewport.element;
    this.element.toggleAttribute("data-editing", Boolean(options.editing));
    grid.setAttribute("aria-label", label);
    this.#listen();
    this.setPuzzle(puzzle, marks);
  }

  get puzzle() {
    return this.#puzzle;
  }

  get marks() {
    return this.#marks;
  }

  get cursor() {
    return this.#cursor;
  }

  /**
   * Shows another puzzle, with no highlights or ghosts.
   * @param {Puzzle} puzzle
   * @param {Marks} [marks]
   */
  setPuzzle(puzzle, marks = noMarks(puzzle)) {
    const [row, col] = placeOf(this.#puzzle, this.#cursor);
    const painter = new Painter(puzzle);
    this.#painter.element.replaceWith(painter.element);
    this.#painter = painter;
    this.#puzzle = puzzle;
    this.#draft = this.#focus = null;
    this.#highlights.clear();
    this.#cells.setPuzzle(puzzle);
    this.#cursor = Math.min(row, puzzle.rows - 1) * puzzle.cols + Math.min(col, puzzle.cols - 1);
    this.#cells.setCursor(this.#cursor);
    this.element.style.setProperty("--rows", String(puzzle.rows));
    this.element.style.setProperty("--cols", String(puzzle.cols));
    this.#viewport.layOut();
    this.setMarks(marks);
  }

  /**
   * @param {Marks} marks
   * @param {Iterable<number>} [trial] Cells whose marks are only being tried.
   */
  setMarks(marks, trial = []) {
    this.#marks = marks;
    this.#trial = new Set(trial);
    this.redraw();
  }

  /**
   * Lights cells up, until the same layer is given other cells or none.
   * @param {"look" | "evidence" | "conclusion" | "ambiguous" | "conflict" | "doubtful" | "mistake" | "shape" | "locked"} layer
   * @param {number[]} cells
   */
  highlight(layer, cells) {
    if (cells.length) this.#highlights.set(layer, new Set(cells));
    else this.#highlights.delete(layer);
    this.#painter.drawLayer(layer, []); // taking it off first restarts its animation
    this.#painter.drawLayer(layer, [cells]);
    this.#nameCells(this.#marks);
  }

  /** @param {number[]} cells Land that would cut the sea, in order along it. */
  setWall(cells) {
    this.#highlights.set("wall", new Set(cells));
    this.#painter.drawWall(cells);
    this.#nameCells(this.#marks);
  }

  /** @param {Change[]} ghosts Marks that are shown but not made. */
  setGhosts(ghosts) {
    this.#painter.drawGhosts(ghosts);
  }

  /** @param {boolean} readOnly The cursor still moves, so that the board can be read. */
  setReadOnly(readOnly) {
    this.#readOnly = readOnly;
    this.#cells.element.setAttribute("aria-readonly", String(readOnly));
  }

  /** @param {boolean} solved Turns the grid into a chart of its islands. */
  setSolved(solved) {
    this.element.toggleAttribute("data-solved", solved);
    if (solved) this.#viewport.showAll();
  }

  /** @param {boolean} shown */
  showLabels(shown) {
    this.element.toggleAttribute("data-labels", shown);
    this.#viewport.layOut();
  }

  /** @param {number} [cell] Where to put the cursor; by default it stays. */
  focus(cell = this.#cursor) {
    this.#cells.at(cell).focus({ preventScroll: true });
  }

  /** @param {number} cell Scrolls a large board until this cell shows. */
  reveal(cell) {
    this.#cells.at(cell).scrollIntoView({ block: "nearest", inline: "nearest" });
  }

  /**
   * Pans and zooms so that these cells show, whatever becomes of the board's room, until other
   * cells or none are given, or the player zooms.
   * @param {number[]} cells
   * @param {number[]} [ifLegible] These too, unless the board would have to be too small to read.
   */
  keepInView(cells, ifLegible = []) {
    this.#viewport.keepInView(cells, ifLegible);
  }

  /** @param {1 | -1} direction One step in or out. */
  zoom(direction) {
    this.#viewport.zoom(direction);
  }

  /** Asks `annotate` again, and draws. */
  redraw() {
    const marks = withChanges(this.#marks, this.#draftChanges());
    const stale = Object.keys(this.#annotations.layers ?? {});
    this.#annotations = this.#options.annotate?.(this.#puzzle, marks) ?? {};
    const { layers = {}, finished = [] } = this.#annotations;
    this.#painter.drawMarks(marks, finished, this.#trial);
    for (const name of new Set([...stale, ...Object.keys(layers)])) {
      this.#painter.drawLayer(name, layers[name] ?? []);
    }
    this.#nameCells(marks);
    this.#drawBadges();
  }

  /**
   * Acts on a key as if the board had the focus.
   * @param {KeyboardEvent} event
   */
  handleKey(event) {
    const modified = event.ctrlKey || event.metaKey || event.altKey;
    const target = modified ? undefined : cellAfterKey(event, this.#puzzle, this.#cursor);
    const action = modified ? undefined : actionOfKey(event);
    if (target === undefined && this.#options.editing) {
      this.#options.editing.onKey?.(this.#cursor, event);
    } else if (target !== undefined || action) {
      event.preventDefault();
      this.element.toggleAttribute("data-keyboard", true);
      this.focus(target);
      this.reveal(this.#cursor);
      this.#pointAt(this.#cursor);
      if (!action || event.repeat) return;
      this.#pressClue(this.#cursor);
      this.#commit(this.#changes([this.#cursor], markAfter(action, this.#marks[this.#cursor])));
    }
  }

  #listen() {
    const grid = this.#cells.element;
    grid.addEventListener("keydown", (event) => this.handleKey(event));
    grid.addEventListener("keyup", (event) => {
      if (event.key === "Tab") this.element.toggleAttribute("data-keyboard", true);
    });
    grid.addEventListener("focusin", (event) => {
      this.#cursor = Math.max(0, this.#cells.indexOf(event.target));
      this.#cells.setCursor(this.#cursor);
    });
    // A screen reader or voice control clicks a cell with no pointer.
    grid.addEventListener("click", (event) => {
      const cell =
        event.detail === 0 && !event.pointerType ? this.#cells.indexOf(event.target) : -1;
      if (cell < 0) return;
      this.#press(cell, event);
      this.#release();
    });
    listenToPointers(this.#viewport.scroller, {
      cellAt: (x, y) => this.#viewport.cellAt(x, y),
      press: (cell, event) => this.#press(cell, event),
      drag: (from, to) => this.#drag(from, to),
      release: () => this.#release(),
      cancel: () => {
        this.#draft = null;
        this.redraw();
      },
      hover: (cell) => this.#pointAt(cell),
      pinch: (from, to, scale) => this.#viewport.pinch(from, to, scale),
    });
  }

  /**
   * @param {number} cell
   * @param {PointerEvent} press
   */
  #press(cell, press) {
    const byMouse = press.pointerType === "mouse";
    const dotting = this.mode === "dot" || press.button === 2 || press.ctrlKey; // as on a Mac
    const action = dotting ? "dot" : byMouse ? "shade" : "cycle";
    const mark = this.#puzzle.clues[cell] ? DOT : markAfter(action, this.#marks[cell]);
    this.#draft = { mark, cells: new Set([cell]), last: cell, press };
    this.element.toggleAttribute("data-keyboard", false);
    this.focus(cell);
    this.#pointAt(cell);
    // One finger may be the first of two, so its mark waits until it moves or lifts.
    if (byMouse) this.redraw();
  }

  /** @type {(from: number, to: number) => void} */
  #drag(from, to) {
    const draft = this.#draft;
    if (!draft || (from === draft.last && to === from)) return;
    for (const cell of cellsBetween(this.#puzzle, from, to)) draft.cells.add(cell);
    draft.last = this.#focus = to;
    this.redraw();
  }

  #release() {
    const [draft, changes] = [this.#draft, this.#draftChanges()];
    if (!draft) return;
    this.#draft = null;
    this.focus(draft.last);
    this.#options.editing?.onPress?.(draft.last, draft.press);
    if (draft.cells.size === 1) this.#pressClue(draft.last);
    this.#commit(changes);
    this.#drawBadges();
  }

  /** @param {number} cell */
  #pressClue(cell) {
    if (this.#puzzle.clues[cell] && !this.#readOnly) this.#options.onClue?.(cell);
  }

  /** @param {Change[]} changes */
  #commit(changes) {
    if (!changes.length) return;
    const before = this.#marks;
    this.#options.onStroke?.(changes);
    if (this.#marks === before) this.redraw(); // refused, so take the draft off
  }

  #draftChanges() {
    return this.#draft ? this.#changes(this.#draft.cells, this.#draft.mark) : [];
  }

  /**
   * @param {Iterable<number>} cells
   * @param {number} mark
   * @returns {Change[]}
   */
  #changes(cells, mark) {
    if (this.#readOnly || this.#options.editing) return [];
    return [...cells]
      .filter((cell) => !this.#puzzle.clues[cell] && this.#marks[cell] !== mark)
      .map((cell) => [cell, mark]);
  }

  /** @param {number | null} cell */
  #pointAt(cell) {
    // A lifted finger leaves the board, but its island's count should stay.
    if (cell === this.#focus || (cell === null && !matchMedia("(hover: hover)").matches)) return;
    this.#focus = cell;
    this.#drawBadges();
  }

  /** @param {Marks} marks */
  #nameCells(marks) {
    const highlights = [...this.#highlights];
    this.#cells.show(marks, (cell) => {
      let note = this.#annotations.noteOn?.(cell) ?? "";
      if (this.#trial.has(cell)) note = join(ON_TRIAL, note);
      for (const [layer, cells] of highlights) {
        if (cells.has(cell)) note = join(note, SPOKEN_LAYERS[layer]);
      }
      return note;
    });
  }

  #drawBadges() {
    const wanted = this.#annotations.badges?.(this.#focus, this.#draft?.cells.size) ?? [];
    const badges = wanted.map(({ cell, text, tone }) => {
      const [row, col] = placeOf(this.#puzzle, cell);
      const badge = h("span", { class: "board-badge", "data-tone": tone }, text);
      badge.style.setProperty("--row", String(row));
      badge.style.setProperty("--col", String(col));
      return badge;
    });
    fill(this.#badges, badges);
  }
}

/** @type {(first: string, second: string) => string} */
const join = (first, second) =>
  first && second ? listed([first, second], "comma") : first || second;
