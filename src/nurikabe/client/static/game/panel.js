// The room beside the board, or under it on a phone, in which one tool at a time has its say.

import { iconButton } from "../lib/controls.js";
import { fill, h } from "../lib/dom.js";
import { say } from "../lib/words.js";

/** @import { Child } from "../lib/dom.js" */
/**
 * @typedef {object} PanelContent
 * @property {string} title
 * @property {string} [place] Such as "3 of 7".
 * @property {Child | Child[]} [body]
 * @property {Child[]} [actions] Buttons.
 * @property {() => void} [onClose] Called when it is closed, or other content takes its place.
 */

export class Panel {
  /** @type {PanelContent | null} */
  #content = null;
  #returnFocus;
  element = h("div", { class: "panel-slot", "aria-live": "polite" });

  /** @param {() => void} returnFocus Called if the focus was on something that has gone. */
  constructor(returnFocus) {
    this.#returnFocus = returnFocus;
  }

  /**
   * Showing the next stage with the same `onClose` does not call it.
   * @param {PanelContent} content
   */
  show(content) {
    const { title, place, body, actions = [] } = content;
    const header = [
      h("h2", {}, title),
      place && h("span", { class: "panel-place small muted" }, place),
      iconButton("close", say("Close"), () => this.close()),
    ];
    const panel = h(
      "section",
      { class: "panel card", "aria-label": title },
      h("div", { class: "panel-header" }, header),
      // It scrolls if it must, so it takes the focus.
      h(
        "div",
        { class: "panel-body", tabindex: 0, role: "group", "aria-label": say("Text") },
        body,
      ),
      actions.length > 0 && h("div", { class: "row" }, actions),
    );
    this.#replace(content, panel);
  }

  close() {
    this.#replace(null, null);
  }

  /**
   * @param {PanelContent | null} content
   * @param {HTMLElement | null} panel
   */
  #replace(content, panel) {
    const onClose = this.#content?.onClose;
    const hadFocus = this.element.contains(document.activeElement);
    this.#content = content;
    fill(this.element, panel);
    if (onClose !== content?.onClose) onClose?.();
    if (!hadFocus) return;
    const next = panel?.querySelector(".row button");
    if (next instanceof HTMLElement) next.focus();
    else this.#returnFocus();
  }
}
