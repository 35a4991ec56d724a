// The game's buttons, and the keys that press them.

import { keyName } from "../board/keys.js";
import { button } from "../lib/controls.js";
import { openDialog } from "../lib/dialog.js";
import { fill, h } from "../lib/dom.js";
import { icon } from "../lib/icons.js";
import { say } from "../lib/words.js";
import { boardToggles } from "./display-switches.js";

/** @import { IconName } from "../lib/icons.js" */
/**
 * @typedef {object} Tool
 * @property {string | (() => string)} label One short word, if it is for the toolbar.
 * @property {IconName | (() => IconName)} icon
 * @property {() => unknown} run
 * @property {string} [key] A letter, in lower case.
 * @property {"toolbar" | "more"} [place] By default the toolbar; else behind its More button.
 * @property {() => boolean} [enabled]
 * @property {() => boolean} [pressed] For a tool that is on or off.
 */

export class Toolbar {
  /** @type {Tool[]} */
  #tools = [];
  /** @type {Map<Tool, HTMLButtonElement>} */
  #buttons = new Map();
  #active;
  #gameSettings;
  element = h("div", { class: "toolbar", role: "group", "aria-label": say("Tools") });

  /**
   * @param {() => boolean} active Whether any tool may be used.
   * @param {{ gameSettings?: boolean }} [options] Whether More ends in the game's help and switches.
   */
  constructor(active, { gameSettings = true } = {}) {
    this.#active = active;
    this.#gameSettings = gameSettings;
    this.add({ label: say("More"), icon: "more", run: () => this.#openMore() });
    // A click leaves the focus on the board, so that Space goes on shading.
    this.element.addEventListener("mousedown", (event) => event.preventDefault());
  }

  /** @param {Tool} tool */
  add(tool) {
    this.#tools.push(tool);
    if (tool.place === "more") return;
    const key = tool.key?.toUpperCase();
    const onclick = () => this.#use(tool);
    const element = h("button", {
      type: "button",
      class: "tool",
      "aria-keyshortcuts": key,
      onclick,
    });
    this.#buttons.set(tool, element);
    this.element.insertBefore(element, this.element.lastChild);
    this.refresh();
  }

  refresh() {
    for (const [tool, element] of this.#buttons) {
      const label = current(tool.label);
      if (element.dataset.label !== label) {
        const key = tool.key && h("kbd", { "aria-hidden": "true" }, tool.key.toUpperCase());
        fill(element, icon(current(tool.icon)), h("span", {}, label), key).dataset.label = label;
      }
      // Not `disabled`, which would drop the focus of whoever undoes back to the start.
      element.setAttribute("aria-disabled", String(!this.#usable(tool)));
      if (tool.pressed) element.setAttribute("aria-pressed", String(tool.pressed()));
    }
  }

  /**
   * @param {KeyboardEvent} event
   * @returns {boolean} Whether a tool has this key.
   */
  press(event) {
    const key = toolKey(event);
    if (event.repeat && key !== "u" && key !== "r") return false;
    const tool = this.#tools.find((candidate) => key && candidate.key === key);
    if (tool) this.#use(tool);
    return Boolean(tool);
  }

  /** @param {Tool} tool */
  #usable(tool) {
    return this.#active() && (tool.enabled?.() ?? true);
  }

  /** @param {Tool} tool */
  #use(tool) {
    if (!this.#usable(tool)) return;
    tool.run();
    this.refresh();
  }

  #openMore() {
    const entries = this.#tools
      .filter(({ place }) => place === "more")
      .map((tool) => {
        const choose = () => {
          dialog.close();
          this.#use(tool);
        };
        const entry = button(current(tool.label), choose, { icon: current(tool.icon) });
        entry.disabled = !this.#usable(tool);
        return entry;
      });
    const help = h(
      "a",
      { class: "button", href: "/how-to-play" },
      icon("help"),
      say("How to play"),
    );
    help.addEventListener("click", () => dialog.close());
    const list = h("div", { class: "more-tools" }, entries, this.#gameSettings && help);
    const dialog = openDialog(
      say("More"),
      list,
      this.#gameSettings && h("div", {}, boardToggles()),
    );
  }
}

/** @param {KeyboardEvent} event The usual shortcuts stand for the keys of Undo and Redo. */
function toolKey(event) {
  const key = keyName(event);
  if (!event.ctrlKey && !event.metaKey) return key;
  if (key === "z") return event.shiftKey ? "r" : "u";
  return key === "y" ? "r" : null;
}

/**
 * @template {string} T
 * @param {T | (() => T)} value
 * @returns {T}
 */
function current(value) {
  return typeof value === "function" ? value() : value;
}
