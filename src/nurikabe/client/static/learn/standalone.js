// The page that `nurikabe explain --html` writes. It holds its explanation, and every module that
// this one imports, so none of them may need the server.

import { noMarks, SEA } from "../board/grid.js";
import { Painter } from "../board/painter.js";
import { h } from "../lib/dom.js";
import { say, sayAs } from "../lib/words.js";
import { studyBoard } from "./study.js";
import { walkthrough } from "./walkthrough.js";

const RULES = say(
  "Each clue lies in its own island, of that many cells. Islands touch only at corners. " +
    "All other cells are sea, which is one piece and has no 2×2 block.",
);
const ONE_CELL = { rows: 1, cols: 1, clues: [0] };

/** @type {[name: string, draw: (painter: Painter) => void][]} */
const LEGEND = [
  [sayAs("said of a cell", "evidence"), (painter) => painter.drawLayer("evidence", [[0]])],
  [sayAs("said of a cell", "conclusion"), (painter) => painter.drawLayer("conclusion", [[0]])],
  [say("only supposed"), (painter) => painter.drawGhosts([[0, SEA]])],
  [say("a possible shape"), (painter) => painter.drawLayer("shape", [[0]])],
  [say("wall"), (painter) => painter.drawWall([0])],
  [say("broken rule"), (painter) => painter.drawLayer("conflict", [[0]])],
];

function legend() {
  const entries = LEGEND.map(([name, draw]) => {
    const painter = new Painter(ONE_CELL);
    painter.drawMarks(noMarks(ONE_CELL), []);
    draw(painter);
    return h("li", {}, h("span", { class: "picture" }, painter.element), name);
  });
  return h("ul", { class: "legend small muted", "aria-label": say("Legend") }, entries);
}

const { puzzle, explanation } = JSON.parse(document.getElementById("data")?.textContent ?? "");
const board = studyBoard(puzzle);
const list = h("ol", { class: "step-list", "aria-label": say("The steps") });
const card = walkthrough({ board, explanation, list, signal: new AbortController().signal });
const rules = h("p", { class: "rules small muted" }, RULES);
document.querySelector("main")?.append(board.element, card, legend(), list, rules);
