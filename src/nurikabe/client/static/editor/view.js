// What the board shows of a draft: its clues, its marks or a solution, and the verdict's cells.

import { cellsWhere, DOT, noMarks, SEA } from "../board/grid.js";
import { say, sayAs, sayFor } from "../lib/words.js";

/** @import { Board } from "../board/board.js" */
/** @import { Marks, Size } from "../board/grid.js" */
/** @import { DraftVerdict } from "api" */

/**
 * @param {Board} board Has the draft's puzzle.
 * @param {Marks} marks The player's own.
 * @param {DraftVerdict | null} finding
 * @param {number | null} wanted Which solution to show, if any.
 * @returns {string} What there is to say about it.
 */
export function drawFinding(board, marks, finding, wanted) {
  const solutions = finding?.solutions ?? [];
  const sea = wanted === null ? undefined : (solutions[wanted] ?? solutions[0]);
  const solution = sea && shading(board.puzzle, sea);
  const judged = solution && finding?.status === "unique" && marks.some(Boolean);
  const wrong = judged ? wrongCells(marks, solution) : [];

  board.setMarks(solution ?? marks);
  board.highlight("ambiguous", finding?.ambiguous ?? []);
  board.highlight("conflict", finding?.conflict ?? []);
  board.highlight("look", finding?.unreached ?? []);
  board.highlight("mistake", wrong);

  if (wrong.length) {
    return sayFor(
      wrong.length,
      "You had {count} wrong mark, crossed on the board.",
      "You had {count} wrong marks, crossed on the board.",
    );
  }
  if (judged) return say("All your marks were right.");
  if (!solution || solutions.length < 2) return "";
  return wanted
    ? sayAs("of several solutions", "This is another.")
    : sayAs("of several solutions", "This is one of them.");
}

/**
 * @param {Size} size
 * @param {number[]} sea
 */
function shading(size, sea) {
  const marks = noMarks(size);
  for (const cell of sea) marks[cell] = SEA;
  return marks;
}

/**
 * @param {Marks} marks
 * @param {Marks} solution
 */
function wrongCells(marks, solution) {
  return cellsWhere(marks, (mark, cell) => mark === (solution[cell] === SEA ? DOT : SEA));
}
