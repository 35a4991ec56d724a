// The screen on which a board is studied. It is laid out as the game is, with a card that has
// the tools' place, so that on a phone the words and the board show together.

import { Board } from "../board/board.js";
import { h } from "../lib/dom.js";
import { icon } from "../lib/icons.js";
import { sayAs } from "../lib/words.js";
import { annotateRules } from "../rules/annotate.js";

/** @import { BoardOptions } from "../board/board.js" */
/** @import { Puzzle } from "../board/grid.js" */
/** @import { Child } from "../lib/dom.js" */

/** @type {Record<string, number>} */
const STEPS_BY_KEY = { ArrowLeft: -1, ArrowRight: 1, Home: -Infinity, End: Infinity };

/**
 * A read-only board that draws finished islands, and points out nothing by itself.
 * @param {Puzzle} puzzle
 * @param {Partial<BoardOptions>} [options]
 */
export function studyBoard(puzzle, options) {
  const board = new Board({
    puzzle,
    annotate: (shown, marks) => annotateRules(shown, marks, { breaks: false }),
    ...options,
  });
  board.setReadOnly(true);
  board.showLabels(true);
  return board;
}

/**
 * @param {object} parts
 * @param {string} parts.name
 * @param {string} parts.detail
 * @param {{ href: string, label: string }} parts.back
 * @param {Board} parts.board
 * @param {Child} [parts.aside] A link at the header's end.
 * @param {Child} card
 */
export function studyPage({ name, detail, back, board, aside }, card) {
  const link = { class: "icon-button", href: back.href, "aria-label": back.label };
  const page = h(
    "div",
    { class: "game study" },
    h(
      "div",
      { class: "game-header" },
      h("a", { ...link, title: back.label }, icon("back")),
      h("h1", {}, h("span", {}, name), " ", h("small", {}, detail)),
      aside,
    ),
    h("div", { class: "game-stage" }, board.element),
    h("div", { class: "game-side" }, card),
  );
  page.style.setProperty("--rows", String(board.puzzle.rows));
  page.style.setProperty("--cols", String(board.puzzle.cols));
  return page;
}

/** A card whose words change, above controls that stay where they are. */
export class Caption {
  #title = h("h2");
  #place = h("span", { class: "small muted" });
  /** Scrolls if it must, so it takes the focus. */
  #words = h("div", {
    class: "caption-words",
    tabindex: 0,
    role: "group",
    "aria-label": sayAs("a card's words", "Text"),
  });
  #spoken = h(
    "div",
    { class: "caption-spoken", "aria-live": "polite", "aria-atomic": "true" },
    h("div", { class: "caption-header" }, this.#title, this.#place),
    this.#words,
  );

  /** @param {...Child} controls */
  constructor(...controls) {
    const row = h("div", { class: "caption-controls" }, controls);
    this.element = h("div", { class: "caption card" }, this.#spoken, row);
  }

  /**
   * @param {string} title
   * @param {string} place Such as "3 of 12".
   * @param {...(Node | string)} words
   */
  show(title, place, ...words) {
    this.#title.textContent = title;
    this.#place.textContent = place;
    this.#words.replaceChildren(...words);
    this.#words.scrollTop = 0;
  }

  /** @param {boolean} silent Whether the words change too fast to be read out. */
  setSilent(silent) {
    this.#spoken.setAttribute("aria-live", silent ? "off" : "polite");
  }
}

/**
 * @param {string} label
 * @param {number} last
 * @param {(value: number) => void} onMove
 */
export function slider(label, last, onMove) {
  const input = h("input", { type: "range", class: "slider", max: last, "aria-label": label });
  input.addEventListener("input", () => onMove(input.valueAsNumber));
  return input;
}

/**
 * Not `disabled`, which would drop the focus of whoever steps to the end.
 * @param {HTMLElement} control
 * @param {boolean} usable
 */
export function setUsable(control, usable) {
  control.setAttribute("aria-disabled", String(!usable));
}

/**
 * The arrows step, and Home and End go all the way, unless the board or a field has a use for them.
 * @param {(direction: number) => void} step
 * @param {AbortSignal} signal
 */
export function listenToSteppingKeys(step, signal) {
  /** @param {KeyboardEvent} event */
  function onKey(event) {
    const taken = /** @type {Element} */ (event.target).closest("dialog, input, textarea, select");
    if (taken || event.defaultPrevented || event.altKey || event.ctrlKey || event.metaKey) return;
    if (!Object.hasOwn(STEPS_BY_KEY, event.key)) return;
    event.preventDefault();
    step(STEPS_BY_KEY[event.key]);
  }
  document.addEventListener("keydown", onKey, { signal });
}
