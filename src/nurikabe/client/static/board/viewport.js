// Fits a board into the room that it is given, and pans and zooms one that is too large for it.

import { iconButton } from "../lib/controls.js";
import { h } from "../lib/dom.js";
import { say } from "../lib/words.js";
import { placeOf } from "./grid.js";

/** @import { Size } from "./grid.js" */
/** @import { Point } from "./pointer.js" */
/** @typedef {Size & { top: number, left: number }} Block A rectangle of cells. */

// Sizes of a cell, in pixels.
const SMALLEST = 6;
const LEGIBLE = 9;
const PLAYABLE = 18;
const TAPPABLE = 24;
const COMFORTABLE = 26;
const LARGEST = 84;
const ZOOM_STEP = 1.3;
/** Room for the frame's shadow and the cursor's ring, on each side. */
const MARGIN = 4;
/** Room for a thin scroll bar. */
const SCROLL_BAR = 10;
/** Room under the board for the zoom buttons, as in board.css. */
const BUTTON_ROOM = 64;
/** Up to this many cells a side, a board is only ever small for a moment, as under a notice. */
const SMALL_SIDE = 12;

export class Viewport {
  #sheet;
  #cells;
  #size;
  #cellSize = 0;
  /** @type {number | null} The size that the player chose, if any. */
  #zoomed = null;
  /** @type {{ cells: number[], ifLegible: number[] } | null} What is to stay in view. */
  #wanted = null;
  /** Whether the player has zoomed since those cells were given, or since any were. */
  #overruled = { now: false, earlier: false };
  #controls = h(
    "div",
    { class: "board-zoom", hidden: true },
    iconButton("minus", say("Zoom out"), () => this.zoom(-1)),
    iconButton("plus", say("Zoom in"), () => this.zoom(1)),
  );

  /**
   * @param {HTMLElement} sheet All that scrolls: the cells and their labels.
   * @param {HTMLElement} cells
   * @param {() => Size} size
   */
  constructor(sheet, cells, size) {
    this.#sheet = sheet;
    this.#cells = cells;
    this.#size = size;
    this.scroller = h("div", { class: "board-scroller" }, sheet);
    this.element = h("div", { class: "board" }, this.scroller, this.#controls);
    this.scroller.addEventListener("wheel", (event) => this.#onWheel(event), { passive: false });
    new ResizeObserver(() => this.layOut()).observe(this.element);
  }

  layOut() {
    if (!this.element.clientWidth) return;
    const cramped = this.#isCramped();
    this.element.toggleAttribute("data-cramped", cramped);
    const fitting = this.#fitting(this.#size(), 2 * MARGIN, cramped ? BUTTON_ROOM : 0);
    const natural = fitting < PLAYABLE ? COMFORTABLE : fitting;
    const usual = this.#zoomed ?? natural;
    const shown = this.#cellsToShow();
    const showing = shown.length ? Math.max(SMALLEST, this.#fittingPart(shown)) : usual;
    this.#cellSize = Math.max(Math.min(usual, showing), fitting);
    this.#sheet.style.setProperty("--cell", String(Math.round(this.#cellSize)));
    const overflows = Math.round(this.#cellSize) > fitting;
    this.element.toggleAttribute("data-overflows", overflows);
    this.#controls.hidden = !overflows && !cramped && fitting >= PLAYABLE;
    if (!shown.length) return;
    this.#scrollTo(shown);
    // With every cell wanted, the buttons would have no place at all.
    const { rows, cols } = this.#size();
    const uncovered = new Set(shown).size < rows * cols ? shown : (this.#wanted?.cells ?? []);
    this.#controls.hidden ||= this.#controlsCover(uncovered);
  }

  /**
   * @param {number[]} cells
   * @param {number[]} ifLegible
   */
  keepInView(cells, ifLegible) {
    const before = this.#wanted;
    const wanted = cells.length || ifLegible.length ? { cells, ifLegible } : null;
    if (JSON.stringify(wanted) === JSON.stringify(before)) return;
    this.#wanted = wanted;
    this.#overruled = { now: false, earlier: wanted !== null && this.#overruled.earlier };
    this.layOut();
    // The board has its usual size again, and the player's eyes are still on those cells.
    if (!wanted && before?.cells.length) this.#scrollTo(before.cells);
  }

  /**
   * @param {number} x
   * @param {number} y
   * @returns {number | null} The cell that is showing at a point of the window.
   */
  cellAt(x, y) {
    const { rows, cols } = this.#size();
    const box = this.#cells.getBoundingClientRect();
    const view = this.scroller.getBoundingClientRect();
    const [viewX, viewY] = [x - view.left, y - view.top];
    const col = Math.floor(((x - box.left) / box.width) * cols);
    const row = Math.floor(((y - box.top) / box.height) * rows);
    /** @type {(value: number, limit: number) => boolean} */
    const under = (value, limit) => value >= 0 && value < limit;
    const showing =
      under(viewX, this.scroller.clientWidth) && under(viewY, this.scroller.clientHeight);
    return showing && under(col, cols) && under(row, rows) ? row * cols + col : null;
  }

  /** Zooms out until the whole board shows, if it can. */
  showAll() {
    this.#zoomed = SMALLEST;
    this.layOut();
  }

  /** @param {1 | -1} direction */
  zoom(direction) {
    const view = this.scroller.getBoundingClientRect();
    const centre = { x: view.left + view.width / 2, y: view.top + view.height / 2 };
    this.pinch(centre, centre, ZOOM_STEP ** direction);
  }

  /**
   * Scales the board, and brings what was under `from` to `to`.
   * @param {Point} from
   * @param {Point} to
   * @param {number} scale
   */
  pinch(from, to, scale) {
    const before = this.#cells.getBoundingClientRect();
    this.#zoomed = Math.max(SMALLEST, Math.min(LARGEST, this.#cellSize * scale));
    if (this.#wanted) this.#overruled = { now: true, earlier: true };
    this.layOut();
    const after = this.#cells.getBoundingClientRect();
    const grown = after.width / before.width;
    this.scroller.scrollBy(
      after.left + (from.x - before.left) * grown - to.x,
      after.top + (from.y - before.top) * grown - to.y,
    );
  }

  /** Whether the board is in play with cells too small for a finger, so that it needs the buttons. */
  #isCramped() {
    const { rows, cols } = this.#size();
    const inPlay = !this.#wanted && !this.element.hasAttribute("data-solved");
    return inPlay && Math.max(rows, cols) > SMALL_SIDE && this.#fitting() < TAPPABLE;
  }

  /** The largest cell with which the whole board shows, or a part of this size. */
  #fitting({ rows, cols } = this.#size(), spare = 2 * MARGIN, below = 0) {
    const width = this.element.clientWidth - this.#cells.offsetLeft - spare;
    const height = this.element.clientHeight - this.#cells.offsetTop - spare - below;
    return Math.floor(Math.min(LARGEST, width / cols, height / rows));
  }

  /** @param {number[]} cells */
  #fittingPart(cells) {
    return this.#fitting(blockAround(this.#size(), cells), 2 * MARGIN + SCROLL_BAR);
  }

  #cellsToShow() {
    if (!this.#wanted || this.#overruled.now) return [];
    const { cells, ifLegible } = this.#wanted;
    const all = [...cells, ...ifLegible];
    return !this.#overruled.earlier && this.#fittingPart(all) >= LEGIBLE ? all : cells;
  }

  /** @param {number[]} cells Brought to the middle, along each axis on which some are hidden. */
  #scrollTo(cells) {
    const { scroller } = this;
    const part = this.#boxOf(blockAround(this.#size(), cells));
    const view = scroller.getBoundingClientRect();
    /** @type {(from: number, to: number, start: number, end: number) => number} */
    const shift = (from, to, start, end) =>
      from >= start && to <= end ? 0 : (from + to - start - end) / 2;
    // The labels stick to the top and the left, above the cells.
    const [left, top] = [view.left + this.#cells.offsetLeft, view.top + this.#cells.offsetTop];
    scroller.scrollBy(
      shift(part.left, part.right, left, view.left + scroller.clientWidth),
      shift(part.top, part.bottom, top, view.top + scroller.clientHeight),
    );
  }

  /** @param {number[]} cells */
  #controlsCover(cells) {
    const controls = this.#controls.getBoundingClientRect();
    return cells.some((cell) => {
      const { left, right, top, bottom } = this.#boxOf(blockAround(this.#size(), [cell]));
      const beside = right <= controls.left || left >= controls.right;
      return !beside && bottom > controls.top && top < controls.bottom;
    });
  }

  /** @param {Block} block Where it is in the window. */
  #boxOf({ top, left, rows, cols }) {
    const { x, y, width } = this.#cells.getBoundingClientRect();
    const side = width / this.#size().cols;
    return new DOMRect(x + left * side, y + top * side, cols * side, rows * side);
  }

  /**
   * A trackpad's pinch arrives as a wheel event with Ctrl held.
   * @param {WheelEvent} event
   */
  #onWheel(event) {
    if (!event.ctrlKey || this.#controls.hidden) return;
    event.preventDefault();
    const point = { x: event.clientX, y: event.clientY };
    this.pinch(point, point, ZOOM_STEP ** Math.max(-1, Math.min(1, -event.deltaY / 40)));
  }
}

/**
 * @param {Size} size
 * @param {number[]} cells At least one.
 * @returns {Block}
 */
function blockAround(size, cells) {
  let [top, left, bottom, right] = [size.rows, size.cols, 0, 0];
  for (const [row, col] of cells.map((cell) => placeOf(size, cell))) {
    [top, bottom] = [Math.min(top, row), Math.max(bottom, row)];
    [left, right] = [Math.min(left, col), Math.max(right, col)];
  }
  return { top, left, rows: bottom - top + 1, cols: right - left + 1 };
}
