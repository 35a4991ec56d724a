// Draws a board as SVG, one unit to a cell. Colours and line styles are in paint.css.

import { svg } from "../lib/dom.js";
import { DOT, SEA } from "./grid.js";
import { disc, outline, stamp, wallLine } from "./outline.js";
import { AFLOAT, ON_TRIAL, PATCH_SIDE, Patch } from "./patch.js";

/** @import { Change, Marks, Puzzle } from "./grid.js" */

const GHOST_SHAPE = { inset: 0.12, radius: 0.18 };
const LAYER_SHAPE = { inset: 0.05, radius: 0.22 };
/** Inside the other layers' lines, so that they show too. */
const ISLAND_SHAPE = { inset: 0.17, radius: 0.2 };

export class Painter {
  #puzzle;
  /** @type {Patch[]} */
  #patches = [];
  #ghostSea = svg("path", { class: "paint-ghost-sea" });
  #ghostDots = svg("path", { class: "paint-ghost-dots" });
  /** @type {Map<string, SVGPathElement>} */
  #layers = new Map();

  /** @param {Puzzle} puzzle */
  constructor(puzzle) {
    const { rows, cols } = puzzle;
    this.#puzzle = puzzle;
    for (let top = 0; top < rows; top += PATCH_SIDE) {
      for (let left = 0; left < cols; left += PATCH_SIDE) {
        this.#patches.push(new Patch(puzzle, top, left));
      }
    }
    this.element = svg(
      "svg",
      { class: "paint", viewBox: `0 0 ${cols} ${rows}`, "aria-hidden": "true" },
      this.#patches.map(({ element }) => element),
      [this.#ghostSea, this.#ghostDots],
    );
  }

  /**
   * @param {Marks} marks
   * @param {number[][]} finished Islands to draw afloat, with the sea running under their shores.
   * @param {Iterable<number>} [trial] Cells whose marks are only being tried.
   */
  drawMarks(marks, finished, trial = []) {
    const looks = marks.slice();
    for (const island of finished) for (const cell of island) looks[cell] |= AFLOAT;
    for (const cell of trial) looks[cell] |= ON_TRIAL;
    for (const patch of this.#patches) patch.draw(looks);
  }

  /** @param {Change[]} ghosts */
  drawGhosts(ghosts) {
    /** @type {(wanted: number) => number[]} */
    const cellsOf = (wanted) => ghosts.filter(([, mark]) => mark === wanted).map(([cell]) => cell);
    this.#ghostSea.setAttribute("d", outline(this.#puzzle, cellsOf(SEA), GHOST_SHAPE));
    this.#ghostDots.setAttribute("d", stamp(this.#puzzle, cellsOf(DOT), disc(0.16)));
  }

  /**
   * Outlines each group of cells, in the style that the stylesheet gives to `name`.
   * @param {string} name
   * @param {number[][]} groups
   */
  drawLayer(name, groups) {
    const shape = name === "shape" ? ISLAND_SHAPE : LAYER_SHAPE;
    this.#drawPath(name, groups.map((cells) => outline(this.#puzzle, cells, shape)).join(""));
  }

  /** @param {number[]} cells In order along a wall from edge to edge, or round a ring. */
  drawWall(cells) {
    const d = cells.length ? wallLine(this.#puzzle, cells) : "";
    this.#drawPath("wall-casing", d);
    this.#drawPath("wall", d);
  }

  /** @type {(name: string, d: string) => void} */
  #drawPath(name, d) {
    const path = this.#layers.get(name) ?? svg("path", { "data-layer": name });
    this.#layers.set(name, path);
    if (path.getAttribute("d") !== d) path.setAttribute("d", d);
    if (!d) path.remove();
    else if (!path.parentNode) {
      const wall = name === "wall" ? null : this.element.querySelector("[data-layer=wall-casing]");
      // A tint lies under everything that is pointed out, and a wall stays on top.
      this.element.insertBefore(path, name.startsWith("tint") ? this.#ghostSea : wall);
    }
  }
}
