// Moves between the puzzles of a pack, and remembers which was open.

import { iconButton } from "../lib/controls.js";
import { h, setAttributes } from "../lib/dom.js";
import { readStored, writeStored } from "../lib/storage.js";
import { say, sayAs } from "../lib/words.js";
import { readCode } from "./pack.js";
import { Progress } from "./progress.js";
import { description } from "./words.js";

/** @import { Listed } from "./pack.js" */

const VERSION = 1;

export class Chooser {
  #pack;
  #key;
  #onChoice;
  #solved;
  /** @type {HTMLSelectElement} */
  #menu = h("select", {
    "aria-label": sayAs("a list to choose from", "Puzzle"),
    onchange: () => this.choose(this.index),
  });
  #previous = iconButton("back", say("Previous puzzle"), () => this.choose(this.index - 1));
  #next = iconButton("forward", say("Next puzzle"), () => this.choose(this.index + 1));
  element = h("nav", { "aria-label": say("Puzzles") }, this.#previous, this.#menu, this.#next);

  /**
   * @param {Listed[]} pack
   * @param {() => void} onChoice
   */
  constructor(pack, onChoice) {
    this.#pack = pack;
    this.#key = `embedded-pack:${pack[0][0]}`;
    this.#onChoice = onChoice;
    this.#solved = pack.map(([code]) => Progress.isSolved(code));
    for (const index of pack.keys()) this.#menu.append(h("option", {}, this.#label(index)));
    const open = readStored(this.#key, VERSION);
    this.#select(Number.isInteger(open) && pack[open] ? open : 0);
  }

  get index() {
    return this.#menu.selectedIndex;
  }

  /** The next puzzle that is not solved, going round to the first; or undefined. */
  get unsolved() {
    const open = [...this.#solved.keys()].filter((index) => !this.#solved[index]);
    return open.find((index) => index > this.index) ?? open[0];
  }

  /** @param {number} index */
  choose(index) {
    if (!this.#pack[index]) return;
    this.#select(index);
    writeStored(this.#key, VERSION, index);
    this.#onChoice();
  }

  /** @param {boolean} solved Of the puzzle that is open. */
  setSolved(solved) {
    if (this.#solved[this.index] === solved) return;
    this.#solved[this.index] = solved;
    this.#menu.options[this.index].text = this.#label(this.index);
  }

  /** @param {number} index */
  #select(index) {
    this.#menu.selectedIndex = index;
    // Not `disabled`, which would drop the focus of whoever steps to the end.
    setAttributes(this.#previous, { "aria-disabled": String(index === 0) });
    setAttributes(this.#next, { "aria-disabled": String(index === this.#pack.length - 1) });
  }

  /** @param {number} index */
  #label(index) {
    const [code, grade, title] = this.#pack[index];
    const parts = [`${index + 1}/${this.#pack.length}`, title, description(readCode(code), grade)];
    return (this.#solved[index] ? "✓ " : "") + parts.filter(Boolean).join(" · ");
  }
}
