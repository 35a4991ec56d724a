// Draws the marks on one square of the board. A large board is a quilt of these, so that a stroke
// repaints only the patches that it touches.

import { svg } from "../lib/dom.js";
import { DOT, SEA } from "./grid.js";
import { disc, outline, stamp } from "./outline.js";

/** @import { Puzzle } from "./grid.js" */

export const PATCH_SIDE = 12;

// A cell's look is its mark, with these flags added.
export const AFLOAT = 4;
export const ON_TRIAL = 8;

/** Patches overlap by this much of a cell, or a hairline would show between them. */
const OVERLAP = 0.15;
const SEA_SHAPE = { inset: 0, radius: 0.24, flush: true };
const LAND_SHAPE = { inset: 0.09, radius: 0.22 };
// It fills its cells, so that the sea never seems to slip past it at an edge or a corner.
const ISLAND_SHAPE = { inset: 0.04, radius: 0.3 };
/** From the bottom up. */
const PARTS = [
  ...["paper", "sea", "trial-sea", "trial-stripes", "lines", "waves"],
  ...["land", "shallows", "shore", "rising", "dots", "trial-dots"],
];
const DIAMOND = "m0 -.17l.17 .17l-.17 .17l-.17 -.17z";
const WAVE = "m-.24 0q.06 .09 .16 0q.08 .09 .16 0q.1 .09 .16 0";

export class Patch {
  #puzzle;
  /** Its own cells and a rim of their neighbours, which shape its shores. @type {number[]} */
  #cells = [];
  #paths = Object.fromEntries(PARTS.map((part) => [part, svg("path", { class: `paint-${part}` })]));
  /** @type {Uint8Array | null} */
  #drawn = null;

  /**
   * @param {Puzzle} puzzle
   * @param {number} top
   * @param {number} left
   */
  constructor(puzzle, top, left) {
    const { rows, cols } = puzzle;
    this.#puzzle = puzzle;
    const [bottom, right] = [Math.min(rows, top + PATCH_SIDE), Math.min(cols, left + PATCH_SIDE)];
    for (let row = Math.max(0, top - 1); row < Math.min(rows, bottom + 1); row++) {
      for (let col = Math.max(0, left - 1); col < Math.min(cols, right + 1); col++) {
        this.#cells.push(row * cols + col);
      }
    }
    const [x, y, side] = [left - OVERLAP, top - OVERLAP, PATCH_SIDE + 2 * OVERLAP];
    const viewBox = `${x} ${y} ${side} ${side}`;
    const parts = svg("g", { class: "paint-patch" }, Object.values(this.#paths));
    this.element = svg("svg", { x, y, width: side, height: side, viewBox }, parts);
    const lines = [
      ...innerLines(top, bottom, rows).map((row) => `M${left - 1} ${row}H${right + 1}`),
      ...innerLines(left, right, cols).map((col) => `M${col} ${top - 1}V${bottom + 1}`),
    ];
    this.#trace(lines.join(""), "lines");
    this.#trace(`M${left - 1} ${top - 1}H${right + 1}V${bottom + 1}H${left - 1}z`, "paper");
  }

  /** @param {Uint8Array} looks For each cell of the board. */
  draw(looks) {
    const [puzzle, before] = [this.#puzzle, this.#drawn];
    this.#drawn = looks;
    if (before && this.#cells.every((cell) => looks[cell] === before[cell])) return;

    /** @type {(wanted: (look: number, cell: number) => unknown) => number[]} */
    const where = (wanted) => this.#cells.filter((cell) => wanted(looks[cell], cell));
    const water = where((look) => look & (SEA | AFLOAT));
    const trialSea = where((look) => look === (SEA | ON_TRIAL));
    const land = where((look, cell) => !(look & AFLOAT) && (look & DOT || puzzle.clues[cell]));
    const islands = where((look) => look & AFLOAT);
    const rising = where((look, cell) => look & AFLOAT && before && !(before[cell] & AFLOAT));
    const dots = where((look) => look & DOT && !(look & ON_TRIAL));
    const trialDots = where((look) => look & DOT && look & ON_TRIAL);
    const waves = where((look, cell) => look & SEA && hasWave(cell));

    this.#trace(outline(puzzle, water, SEA_SHAPE), "sea");
    this.#trace(outline(puzzle, trialSea, SEA_SHAPE), "trial-sea", "trial-stripes");
    this.#trace(stamp(puzzle, waves, WAVE), "waves");
    this.#trace(outline(puzzle, land, LAND_SHAPE), "land");
    this.#trace(outline(puzzle, islands, ISLAND_SHAPE), "shallows", "shore");
    this.#trace(outline(puzzle, rising, ISLAND_SHAPE), "rising");
    this.#trace(stamp(puzzle, dots, disc(0.1)), "dots");
    this.#trace(stamp(puzzle, trialDots, DIAMOND), "trial-dots");
    if (rising.length) this.#paths.rising.getAnimations()[0]?.play();
  }

  /**
   * @param {string} d
   * @param {...string} parts
   */
  #trace(d, ...parts) {
    for (const path of parts.map((part) => this.#paths[part])) {
      if (path.getAttribute("d") !== d) path.setAttribute("d", d);
    }
  }
}

/**
 * The grid lines from `first` to `last`, but for the board's own edges.
 * @type {(first: number, last: number, edge: number) => number[]}
 */
function innerLines(first, last, edge) {
  const lines = Array.from({ length: last - first + 1 }, (_, index) => first + index);
  return lines.filter((line) => line > 0 && line < edge);
}

/**
 * Scatters waves over about a quarter of the cells, the same way every time.
 * @param {number} cell
 */
function hasWave(cell) {
  return (cell * 0.618034) % 1 < 0.25;
}
