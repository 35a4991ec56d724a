// A newcomer's first sight: the rules in three lines, beside a small board to try them on.

import { Board } from "../board/board.js";
import { readGrid, withChanges } from "../board/grid.js";
import { WELCOME_ACTIONS } from "../extensions.js";
import { startGame } from "../game/start.js";
import { button } from "../lib/controls.js";
import { fill, h } from "../lib/dom.js";
import { annotateRules, describeViolation, placedSentence } from "../rules/annotate.js";
import { survey } from "../rules/check.js";

/** @import { Menu } from "api" */

const SAMPLE = "....2/.4.../..3.3/...../.....";
const RULES = [
  "Each number is an island of that many cells.",
  "Islands never touch, except at their corners.",
  "The sea is all one piece, with no 2×2 pool.",
];

/** @param {Menu} menu */
export function welcome(menu) {
  const play = () => startGame({ kind: "preset", preset: menu.presets[0].id });
  const rules = RULES.map((rule) => h("li", {}, rule));
  return h(
    "section",
    { class: "welcome" },
    h("h1", {}, "Shade the sea, ", h("em", {}, "find the islands.")),
    sample(),
    h("ol", { class: "welcome-rules" }, rules),
    h(
      "div",
      { class: "row" },
      button("Start playing", play, { kind: "primary", icon: "play" }),
      WELCOME_ACTIONS.flatMap((actions) => actions(menu)),
    ),
  );
}

function sample() {
  const { puzzle } = readGrid(SAMPLE);
  const press = matchMedia("(pointer: coarse)").matches ? "Tap" : "Click";
  const invitation = `Try it here. ${press} the cell between the two 3s.`;
  const caption = h("p", { role: "status" }, invitation);
  const board = new Board({
    puzzle,
    label: "Sample board",
    annotate: annotateRules,
    onStroke(changes) {
      board.setMarks(withChanges(board.marks, changes));
      const { solved, violations } = survey(puzzle, board.marks);
      board.setSolved(solved);
      board.setReadOnly(solved);
      if (solved) caption.textContent = "Solved. That is all there is to it!";
      else if (violations.length) {
        /** @param {boolean} named */
        const sentence = (named) => describeViolation(puzzle, violations[0], { named });
        fill(caption, placedSentence(sentence, false));
      } else caption.textContent = "Shade every cell that must be sea.";
    },
  });
  return h("div", { class: "welcome-sample" }, board.element, caption);
}
