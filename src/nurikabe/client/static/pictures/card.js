// The card that asks about each doubtful cell, and then says whether the reading holds together.

import { cellName, clueText } from "../board/grid.js";
import { statusOf } from "../editor/card.js";
import { button } from "../lib/controls.js";
import { fill, h } from "../lib/dom.js";

/** @import { Doubt } from "api" */
/** @import { Puzzle } from "../board/grid.js" */
/** @import { Verdict } from "../editor/verdict.js" */
/** @import { Kept } from "./kept.js" */

const COMPARE = "Compare the board with your picture. To mend a cell, choose it and type.";
const VERDICTS = {
  unique: ["One solution", "The clues fit together. Check your marks, then play on."],
  multiple: ["Several solutions", "A clue may be misread or missing. Choose its cell and type."],
  none: ["No solution", "A clue may be misread, or the grid cut off. Choose a cell and type."],
  timeout: ["Not settled", COMPARE],
  checking: ["Checking", COMPARE],
  empty: ["An empty grid", COMPARE],
  trouble: ["No verdict", COMPARE],
};
const SEVERAL_GRIDS = "The picture shows several puzzles. Crop it to read another.";
const MOST_OTHERS = 2;

export class ReadingCard {
  #heading = h("h2");
  #words = h("p");
  #spoken = h("div", { class: "verdict-text", role: "status", tabindex: 0 });
  #choices = h("div", { class: "reading-choices" });
  #drawn = "";
  element = h("section", { class: "verdict reading card", "aria-label": "Verdict" });

  constructor() {
    fill(this.element, fill(this.#spoken, this.#heading, this.#words), this.#choices);
  }

  /**
   * @param {Puzzle} puzzle
   * @param {Doubt} doubt
   * @param {number} count Of all the open doubts.
   * @param {(sign: string) => void} onChoice Given a clue's text, or "." for none.
   */
  ask(puzzle, { cell, others }, count, onChoice) {
    const [name, read] = [cellName(puzzle, cell), clueText(puzzle.clues[cell]) || "."];
    const words = count === 1 ? "It is hard to read." : `${count} cells are hard to read.`;
    const choices = [read, ...others.slice(0, MOST_OTHERS)].map((sign) => {
      const choice = button(sign === "." ? "None" : sign, () => onChoice(sign));
      choice.ariaLabel = sign === "." ? `None: no clue at ${name}` : `${sign} at ${name}`;
      return choice;
    });
    this.#draw("doubt", `What is at ${name}?`, words, choices);
  }

  /**
   * @param {Puzzle} puzzle
   * @param {Verdict} verdict
   * @param {Pick<Kept, "settled" | "other_grids">} reading
   */
  tell(puzzle, verdict, { settled, other_grids }) {
    const status = statusOf(verdict);
    const [heading, usual] = VERDICTS[status];
    const cells = settled.map((cell) => cellName(puzzle, cell)).join(", ");
    const help = `The solver settled what was hard to read at ${cells}.`;
    const lead = verdict.trouble?.message ?? (status === "unique" && cells ? help : usual);
    const retry = status === "trouble" ? [button("Try again", () => verdict.askAgain())] : [];
    this.#draw(status, heading, other_grids ? `${lead} ${SEVERAL_GRIDS}` : lead, retry);
  }

  /**
   * @param {string} status
   * @param {string} heading
   * @param {string} words
   * @param {HTMLElement[]} choices
   */
  #draw(status, heading, words, choices) {
    if (this.#drawn === heading + words) return; // or a button would go from under a finger
    this.#drawn = heading + words;
    const hadFocus = this.#choices.contains(document.activeElement);
    this.element.dataset.status = status;
    this.#spoken.setAttribute("aria-busy", String(status === "checking"));
    fill(this.#heading, heading);
    fill(this.#words, words);
    fill(this.#choices, choices);
    if (hadFocus) (choices[0] ?? this.#spoken).focus();
  }
}
