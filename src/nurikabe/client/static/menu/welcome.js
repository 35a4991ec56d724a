// A newcomer's first sight: the rules in three lines, beside a small board to try them on.

import { Board } from "../board/board.js";
import { readGrid, withChanges } from "../board/grid.js";
import { WELCOME_ACTIONS } from "../extensions.js";
import { startGame } from "../game/start.js";
import { button } from "../lib/controls.js";
import { fill, h } from "../lib/dom.js";
import { say, sayWith } from "../lib/words.js";
import { annotateRules, describeViolation, placedSentence } from "../rules/annotate.js";
import { survey } from "../rules/check.js";

/** @import { Menu } from "api" */

const SAMPLE = "....2/.4.../..3.3/...../.....";
const RULES = [
  say("Each number is an island of that many cells."),
  say("Islands never touch, except at their corners."),
  say("The sea is all one piece, with no 2×2 pool."),
];

/** @param {Menu} menu */
export function welcome(menu) {
  const play = () => startGame({ kind: "preset", preset: menu.presets[0].id });
  const rules = RULES.map((rule) => h("li", {}, rule));
  return h(
    "section",
    { class: "welcome" },
    h(
      "h1",
      {},
      sayWith("Shade the sea, <em>find the islands.</em>", { em: (text) => h("em", {}, text) }),
    ),
    sample(),
    h("ol", { class: "welcome-rules" }, rules),
    h(
      "div",
      { class: "row" },
      button(say("Start playing"), play, { kind: "primary", icon: "play" }),
      WELCOME_ACTIONS.flatMap((actions) => actions(menu)),
    ),
  );
}

function sample() {
  const { puzzle } = readGrid(SAMPLE);
  const invitation = matchMedia("(pointer: coarse)").matches
    ? say("Try it here. Tap the cell between the two 3s.")
    : say("Try it here. Click the cell between the two 3s.");
  const caption = h("p", { role: "status" }, invitation);
  const board = new Board({
    puzzle,
    label: say("Sample board"),
    annotate: annotateRules,
    onStroke(changes) {
      board.setMarks(withChanges(board.marks, changes));
      const { solved, violations } = survey(puzzle, board.marks);
      board.setSolved(solved);
      board.setReadOnly(solved);
      if (solved) caption.textContent = say("Solved. That is all there is to it!");
      else if (violations.length) {
        /** @param {boolean} named */
        const sentence = (named) => describeViolation(puzzle, violations[0], { named });
        fill(caption, placedSentence(sentence, false));
      } else caption.textContent = say("Shade every cell that must be sea.");
    },
  });
  return h("div", { class: "welcome-sample" }, board.element, caption);
}
