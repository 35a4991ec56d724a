// Draws a board as SVG, one unit to a cell. Colours and line styles are in board.css.

import { svg } from "../lib/dom.js";
import { cellsWhere, DOT, placeOf, SEA } from "./grid.js";
import { outline } from "./outline.js";

/** @import { Change, Marks, Puzzle } from "./grid.js" */

const SEA_SHAPE = { inset: 0, radius: 0.24, flush: true };
const LAND_SHAPE = { inset: 0.09, radius: 0.22 };
const ISLAND_SHAPE = { inset: 0.085, radius: 0.3 };
const GHOST_SHAPE = { inset: 0.12, radius: 0.18 };
const LAYER_SHAPE = { inset: 0.05, radius: 0.22 };
const DOT_RADIUS = 0.1;

export class Painter {
  #puzzle;
  #sea = svg("path", { class: "paint-sea" });
  #waves = svg("path", { class: "paint-waves" });
  #trialSea = svg("path", { class: "paint-trial-sea" });
  #trialStripes = svg("path", { class: "paint-trial-stripes" });
  #land = svg("path", { class: "paint-land" });
  #islands = svg("g");
  #dots = svg("path", { class: "paint-dots" });
  #trialDots = svg("path", { class: "paint-trial-dots" });
  #ghostSea = svg("path", { class: "paint-ghost-sea" });
  #ghostDots = svg("path", { class: "paint-ghost-dots" });
  #layers = svg("g");
  /** @type {Map<string, SVGElement>} By outline, so that only a new island fades in. */
  #drawnIslands = new Map();
  /** @type {Map<string, SVGPathElement>} */
  #drawnLayers = new Map();

  /** @param {Puzzle} puzzle */
  constructor(puzzle) {
    const { rows, cols } = puzzle;
    this.#puzzle = puzzle;
    this.element = svg(
      "svg",
      { class: "paint", viewBox: `0 0 ${cols} ${rows}`, "aria-hidden": "true" },
      svg("rect", { class: "paint-paper", width: cols, height: rows }),
      [this.#sea, this.#trialSea, this.#trialStripes],
      svg("path", { class: "paint-lines", d: gridLines(rows, cols) }),
      [this.#waves, this.#land, this.#islands, this.#dots, this.#trialDots],
      [this.#ghostSea, this.#ghostDots, this.#layers],
    );
  }

  /**
   * @param {Marks} marks
   * @param {number[][]} finished Islands to draw afloat, with the sea running under their shores.
   * @param {Set<number>} [trial] Cells whose marks are only being tried.
   */
  drawMarks(marks, finished, trial = new Set()) {
    const puzzle = this.#puzzle;
    const afloat = new Set(finished.flat());
    const sea = cellsWhere(marks, (mark) => mark === SEA);
    const dots = cellsWhere(marks, (mark) => mark === DOT);
    const land = cellsWhere(marks, (mark, cell) => mark === DOT || puzzle.clues[cell]);
    /** @type {(cell: number) => boolean} */
    const tried = (cell) => trial.has(cell);
    const unfinished = land.filter((cell) => !afloat.has(cell));
    const settledDots = dots.filter((cell) => !tried(cell));
    trace(this.#sea, outline(puzzle, [...sea, ...afloat], SEA_SHAPE));
    const trialSea = outline(puzzle, sea.filter(tried), SEA_SHAPE);
    trace(this.#trialSea, trialSea);
    trace(this.#trialStripes, trialSea);
    trace(this.#land, outline(puzzle, unfinished, LAND_SHAPE));
    trace(this.#dots, this.#stamp(settledDots, disc(DOT_RADIUS)));
    trace(this.#trialDots, this.#stamp(dots.filter(tried), DIAMOND));
    trace(this.#waves, this.#stamp(sea.filter(hasWave), WAVE));
    this.#drawIslands(finished);
  }

  /** @param {Change[]} ghosts */
  drawGhosts(ghosts) {
    /** @type {(wanted: number) => number[]} */
    const cellsOf = (wanted) => ghosts.filter(([, mark]) => mark === wanted).map(([cell]) => cell);
    trace(this.#ghostSea, outline(this.#puzzle, cellsOf(SEA), GHOST_SHAPE));
    trace(this.#ghostDots, this.#stamp(cellsOf(DOT), disc(0.16)));
  }

  /**
   * Outlines each group of cells, in the style that the stylesheet gives to `name`.
   * @param {string} name
   * @param {number[][]} groups
   */
  drawLayer(name, groups) {
    const d = groups.map((cells) => outline(this.#puzzle, cells, LAYER_SHAPE)).join("");
    const path = this.#drawnLayers.get(name) ?? svg("path", { "data-layer": name });
    this.#drawnLayers.set(name, path);
    trace(path, d);
    if (!d) path.remove();
    else if (!path.parentNode) this.#layers.append(path);
  }

  /** @param {number[][]} finished */
  #drawIslands(finished) {
    const wanted = new Set(finished.map((cells) => outline(this.#puzzle, cells, ISLAND_SHAPE)));
    for (const [d, island] of this.#drawnIslands) {
      if (wanted.delete(d)) continue;
      island.remove();
      this.#drawnIslands.delete(d);
    }
    for (const d of wanted) {
      const parts = ["paint-shallows", "paint-shore"].map((part) =>
        svg("path", { class: part, d }),
      );
      const island = svg("g", { class: "paint-island" }, parts);
      this.#drawnIslands.set(d, this.#islands.appendChild(island));
    }
  }

  /**
   * @param {number[]} cells
   * @param {string} figure A relative path, drawn from each cell's centre.
   */
  #stamp(cells, figure) {
    return cells
      .map((cell) => placeOf(this.#puzzle, cell))
      .map(([row, col]) => `M${col + 0.5} ${row + 0.5}${figure}`)
      .join("");
  }
}

const DIAMOND = "m0 -.17l.17 .17l-.17 .17l-.17 -.17z";
const WAVE = "m-.24 0q.06 .09 .16 0q.08 .09 .16 0q.1 .09 .16 0";

/** @param {number} r */
function disc(r) {
  return `m${-r} 0a${r} ${r} 0 1 0 ${2 * r} 0a${r} ${r} 0 1 0 ${-2 * r} 0`;
}

/**
 * Scatters waves over about a quarter of the cells, the same way every time.
 * @param {number} cell
 */
function hasWave(cell) {
  return (cell * 0.618034) % 1 < 0.25;
}

/** @type {(rows: number, cols: number) => string} */
function gridLines(rows, cols) {
  const across = Array.from({ length: rows - 1 }, (_, row) => `M0 ${row + 1}h${cols}`);
  const down = Array.from({ length: cols - 1 }, (_, col) => `M${col + 1} 0v${rows}`);
  return [...across, ...down].join("");
}

/** @type {(path: SVGPathElement, d: string) => void} */
function trace(path, d) {
  if (path.getAttribute("d") !== d) path.setAttribute("d", d);
}
