// Prints a puzzle with the browser's own printing: black on white, alone on its page.

import { cellsWhere, clueText, DOT, placeOf, SEA } from "../board/grid.js";
import { disc, stamp } from "../board/outline.js";
import { h, svg } from "./dom.js";
import { paragraph, say } from "./words.js";

/** @import { Marks, Puzzle } from "../board/grid.js" */
/**
 * @typedef {object} Printout
 * @property {Puzzle} puzzle
 * @property {string} [title]
 * @property {Marks} [marks] The sea is grey, so that a pencil can go on from it.
 * @property {number[]} [solution] The cells of its sea, which is black. It takes the marks' place.
 */

const RULES = say(
  "Shade the sea. Each number is in an island of that many cells, and islands touch only at " +
    "corners. The sea is all joined, and has no 2×2 pool.",
);
const ANY_SIZE_RULE = say("A question mark is an island of any size.");
const LARGEST_CELL_MM = 16;
const SQUARE = "m-.5 -.5h1v1h-1z";
/** Room for the frame's line, in cells. */
const RIM = 0.05;

/** @param {Printout} printout */
export function printPuzzle({ puzzle, title, marks, solution }) {
  document.querySelector(".print-sheet")?.remove();
  const rules = paragraph(RULES, puzzle.clues.some((clue) => clue < 0) && ANY_SIZE_RULE);
  const sheet = h(
    "div",
    { class: "print-sheet" },
    h("h1", {}, title || say("Nurikabe")),
    drawing(puzzle, marks, solution),
    !solution && h("p", {}, rules),
  );
  document.body.append(sheet);
  // Not at `afterprint`: a phone's browser may lay the page out later than that.
  const waiting = new AbortController();
  function remove() {
    sheet.remove();
    waiting.abort();
  }
  for (const type of ["pointerdown", "keydown", "popstate"]) {
    addEventListener(type, remove, { capture: true, signal: waiting.signal });
  }
  print();
}

/**
 * @param {Puzzle} puzzle
 * @param {Marks | undefined} marks
 * @param {number[] | undefined} solution
 */
function drawing(puzzle, marks, solution) {
  const { rows, cols, clues } = puzzle;
  /** @type {(wanted: number) => number[]} */
  const marked = (wanted) =>
    marks && !solution ? cellsWhere(marks, (mark) => mark === wanted) : [];
  const lines = [
    ...Array.from({ length: rows - 1 }, (_, row) => `M0 ${row + 1}H${cols}`),
    ...Array.from({ length: cols - 1 }, (_, col) => `M${col + 1} 0V${rows}`),
  ];
  const numbers = cellsWhere(clues, Boolean).map((cell) => {
    const [row, col] = placeOf(puzzle, cell);
    const text = clueText(clues[cell]);
    const size = Math.min(0.6, 1.4 / text.length);
    return svg("text", { x: col + 0.5, y: row + 0.5 + 0.35 * size, "font-size": size }, text);
  });
  const element = svg(
    "svg",
    { viewBox: `${-RIM} ${-RIM} ${cols + 2 * RIM} ${rows + 2 * RIM}` },
    svg("path", { class: "print-solution", d: stamp(puzzle, solution ?? [], SQUARE) }),
    svg("path", { class: "print-sea", d: stamp(puzzle, marked(SEA), SQUARE) }),
    svg("path", { class: "print-dots", d: stamp(puzzle, marked(DOT), disc(0.08)) }),
    svg("path", { class: "print-lines", d: lines.join("") }),
    svg("rect", { class: "print-frame", width: cols, height: rows }),
    numbers,
  );
  element.style.maxWidth = `${cols * LARGEST_CELL_MM}mm`;
  return element;
}
