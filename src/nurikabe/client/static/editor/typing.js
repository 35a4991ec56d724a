// Putting clues on the board: by keyboard, by the keypad under it, and by dragging.

import { ANY_SIZE, cellName, clueText } from "../board/grid.js";
import { cellAfterKey } from "../board/keys.js";
import { h } from "../lib/dom.js";
import { icon } from "../lib/icons.js";
import { announce } from "../lib/toast.js";
import { listed, say } from "../lib/words.js";
import { withClue, withClueMoved } from "./edits.js";

/** @import { Board } from "../board/board.js" */
/** @import { IconName } from "../lib/icons.js" */
/** @import { Draft } from "./draft.js" */

/** A digit that follows another this soon, in the same cell, makes a longer number of it. */
const SAME_NUMBER_MS = 1500;
/** @type {Record<string, string>} */
const SYNONYMS = { Backspace: "Delete", " ": "Delete", ".": "Delete", "=": "+" };
const KEYPAD = [..."12345-+67890?", "Delete"];
/** @type {Record<string, [label: string, icon?: IconName]>} */
const KEY_FACES = {
  "-": [say("One less"), "minus"],
  "+": [say("One more"), "plus"],
  "?": [say("Clue of any size")],
  Delete: [say("Erase"), "erase"],
};

export class Typing {
  #draft;
  #board;
  /** @type {{ until: number, edited: boolean } | null} The number being typed. */
  #number = null;
  /** @type {WeakMap<PointerEvent, number>} The cell on which each press began. */
  #origins = new WeakMap();

  /**
   * @param {Draft} draft
   * @param {Board} board Shows the draft.
   */
  constructor(draft, board) {
    this.#draft = draft;
    this.#board = board;
    const { element } = board;
    element.addEventListener("focusin", () => this.endNumber());
    element.addEventListener("keydown", (event) => this.#carry(event), { capture: true });
    element.addEventListener("pointerdown", (press) => this.#origins.set(press, board.cursor));
  }

  keypad() {
    const keys = KEYPAD.map((key) => {
      const [label, face] = KEY_FACES[key] ?? [];
      const onclick = () => this.press(key);
      // A keyboard has all these keys, so Tab passes them by.
      const attributes = { type: "button", class: "button", tabindex: -1, onclick };
      const naming = { "aria-label": label, title: label };
      return h("button", { ...attributes, ...naming }, face ? icon(face) : key);
    });
    const onmousedown = (/** @type {Event} */ event) => event.preventDefault(); // keeps the focus
    return h(
      "div",
      { class: "keypad", role: "group", "aria-label": say("Clues"), onmousedown },
      keys,
    );
  }

  /**
   * @param {string} name As a `KeyboardEvent` has it.
   * @returns {boolean} Whether this is a key that writes.
   */
  press(name) {
    const key = SYNONYMS[name] ?? name;
    if (!KEYPAD.includes(key)) return false;
    const { cursor: cell, puzzle } = this.#board;
    const old = Math.max(0, puzzle.clues[cell]);
    if (key === "Delete") this.#write(0);
    else if (key === "?") this.#write(ANY_SIZE);
    else if (key === "+") this.#write(old + 1);
    else if (key === "-") this.#write(Math.max(0, old - 1));
    else this.#typeDigit(Number(key));
    this.#board.reveal(cell);
    const content = clueText(this.#board.puzzle.clues[cell]) || say("empty");
    announce(listed([cellName(puzzle, cell), content], "comma"));
    return true;
  }

  /** The next digit begins a number. */
  endNumber() {
    this.#number = null;
  }

  /**
   * A press has ended: if it began on a clue elsewhere, that clue was dragged here.
   * @param {number} cell
   * @param {PointerEvent} press
   */
  release(cell, press) {
    this.#move(this.#origins.get(press) ?? cell, cell);
    this.endNumber();
  }

  /** @param {number} digit */
  #typeDigit(digit) {
    const { cursor, puzzle } = this.#board;
    const begun = this.#number;
    const longer = 10 * puzzle.clues[cursor] + digit;
    const goesOn = begun && Date.now() < begun.until && longer <= puzzle.clues.length;
    const edited = goesOn ? this.#write(longer, begun.edited) : this.#write(digit);
    if (goesOn || digit) this.#number = { until: Date.now() + SAME_NUMBER_MS, edited };
  }

  /**
   * @param {number} clue
   * @param {boolean} [amend]
   */
  #write(clue, amend) {
    this.endNumber();
    return this.#draft.edit(withClue(this.#draft.position, this.#board.cursor, clue), { amend });
  }

  /** @param {KeyboardEvent} event With Shift, the cursor takes its clue along. */
  #carry(event) {
    const { puzzle, cursor } = this.#board;
    const to = cellAfterKey(event, puzzle, cursor);
    const plain = !(event.ctrlKey || event.metaKey || event.altKey);
    if (event.shiftKey && plain && to !== undefined) this.#move(cursor, to);
  }

  /**
   * @param {number} from
   * @param {number} to
   */
  #move(from, to) {
    if (!this.#board.puzzle.clues[from]) return;
    this.#draft.edit(withClueMoved(this.#draft.position, from, to));
  }
}
