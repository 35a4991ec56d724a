// Fits a board into the room that it is given, and pans and zooms one that is too large for it.

import { iconButton } from "../lib/controls.js";
import { h } from "../lib/dom.js";

/** @import { Size } from "./grid.js" */
/** @import { Point } from "./pointer.js" */

// Sizes of a cell, in pixels.
const SMALLEST = 6;
const PLAYABLE = 18;
const COMFORTABLE = 26;
const LARGEST = 84;
const ZOOM_STEP = 1.3;
/** Room for the frame's shadow and the cursor's ring, on each side. */
const MARGIN = 4;

export class Viewport {
  #sheet;
  #cells;
  #size;
  #cellSize = 0;
  /** @type {number | null} The size that the player chose, if any. */
  #zoomed = null;
  #controls = h(
    "div",
    { class: "board-zoom", hidden: true },
    iconButton("minus", "Zoom out", () => this.zoom(-1)),
    iconButton("plus", "Zoom in", () => this.zoom(1)),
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
    const fitting = this.#fitting();
    const natural = fitting < PLAYABLE ? COMFORTABLE : fitting;
    this.#cellSize = this.#zoomed === null ? natural : Math.max(this.#zoomed, fitting);
    this.#sheet.style.setProperty("--cell", String(Math.round(this.#cellSize)));
    const overflows = Math.round(this.#cellSize) > fitting;
    this.element.toggleAttribute("data-overflows", overflows);
    this.#controls.hidden = !overflows && fitting >= PLAYABLE;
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
    this.layOut();
    const after = this.#cells.getBoundingClientRect();
    const grown = after.width / before.width;
    this.scroller.scrollBy(
      after.left + (from.x - before.left) * grown - to.x,
      after.top + (from.y - before.top) * grown - to.y,
    );
  }

  /** The largest cell with which the whole board shows. */
  #fitting() {
    const { rows, cols } = this.#size();
    const width = this.element.clientWidth - this.#cells.offsetLeft - 2 * MARGIN;
    const height = this.element.clientHeight - this.#cells.offsetTop - 2 * MARGIN;
    return Math.floor(Math.min(LARGEST, width / cols, height / rows));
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
