// The card that asks about each doubtful cell, and then says whether the reading holds together.

import { cellName, clueText } from "../board/grid.js";
import { HEADINGS, statusOf } from "../editor/card.js";
import { button } from "../lib/controls.js";
import { fill, h } from "../lib/dom.js";
import { listed, paragraph, say, sayAs, sayFor } from "../lib/words.js";

/** @import { Doubt } from "api" */
/** @import { Puzzle } from "../board/grid.js" */
/** @import { Verdict } from "../editor/verdict.js" */
/** @import { Kept } from "./kept.js" */

const COMPARE = say("Compare the board with your picture. To mend a cell, choose it and type.");
/** @type {Record<string, string>} */
const ADVICE = {
  unique: say("The clues fit together. Check your marks, then play on."),
  multiple: say("A clue may be misread or missing. Choose its cell and type."),
  none: say("A clue may be misread, or the grid cut off. Choose a cell and type."),
};
const SEVERAL_GRIDS = say("The picture shows several puzzles. Crop it to read another.");
const MOST_OTHERS = 2;

export class ReadingCard {
  #heading = h("h2");
  #words = h("p");
  #spoken = h("div", { class: "verdict-text", role: "status", tabindex: 0 });
  #choices = h("div", { class: "reading-choices" });
  #drawn = "";
  element = h("section", { class: "verdict reading card", "aria-label": say("Verdict") });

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
    const words = sayFor(count, "It is hard to read.", "{count} cells are hard to read.");
    const choices = [read, ...others.slice(0, MOST_OTHERS)].map((sign) => {
      const choice = button(sign === "." ? sayAs("no clue", "None") : sign, () => onChoice(sign));
      choice.ariaLabel =
        sign === "."
          ? say("None: no clue at {cell}", { cell: name })
          : sayAs("a reading of a cell", "{clue} at {cell}", { clue: sign, cell: name });
      return choice;
    });
    this.#draw("doubt", say("What is at {cell}?", { cell: name }), words, choices);
  }

  /**
   * @param {Puzzle} puzzle
   * @param {Verdict} verdict
   * @param {Pick<Kept, "settled" | "other_grids">} reading
   */
  tell(puzzle, verdict, { settled, other_grids }) {
    const status = statusOf(verdict);
    const usual = ADVICE[status] ?? COMPARE;
    const cells = listed(
      settled.map((cell) => cellName(puzzle, cell)),
      "comma",
    );
    const help = say("The solver settled what was hard to read at {cells}.", { cells });
    const lead = verdict.trouble?.message ?? (status === "unique" && cells ? help : usual);
    const retry = status === "trouble" ? [button(say("Try again"), () => verdict.askAgain())] : [];
    this.#draw(status, HEADINGS[status], paragraph(lead, other_grids > 0 && SEVERAL_GRIDS), retry);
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
