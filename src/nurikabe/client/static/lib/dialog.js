// Modal dialogs.

import { button, iconButton } from "./controls.js";
import { h } from "./dom.js";
import { say } from "./words.js";

/** @import { Child } from "./dom.js" */
/**
 * @typedef {object} Dialog
 * @property {HTMLDialogElement} element
 * @property {() => void} close
 * @property {AbortSignal} closed Aborts as it closes. The browser's own `close` event comes a
 *   frame later, by when the player may have pressed the next key.
 */

/**
 * Opens a dialog: a sheet on a phone. Escape, its close button or a click outside closes it.
 * @param {string} title
 * @param {...(Child | Child[])} content
 * @returns {Dialog}
 */
export function openDialog(title, ...content) {
  const closing = new AbortController();
  const closed = closing.signal;
  function close() {
    element.close();
    element.remove();
    closing.abort();
  }
  const header = h("div", { class: "dialog-header" }, h("h2", {}, title));
  const body = h("div", { class: "dialog-body stack" }, header, ...content);
  // The close button comes last, so that the focus starts on the content.
  const element = h(
    "dialog",
    { "aria-label": title },
    body,
    iconButton("close", say("Close"), close),
  );
  element.addEventListener("click", (event) => event.target === element && close());
  // A file input's own `cancel` bubbles up to here too.
  element.addEventListener("cancel", (event) => event.target === element && close());
  element.addEventListener("close", close);
  addEventListener("popstate", close, { signal: closed });
  document.body.append(element);
  element.showModal();
  return { element, close, closed };
}

/**
 * Asks before doing something.
 * @param {{ title: string, text: string, action: string, danger?: boolean }} question
 * @returns {Promise<boolean>}
 */
export function confirmDialog({ title, text, action, danger = false }) {
  let agreed = false;
  function onAgree() {
    agreed = true;
    dialog.close();
  }
  const cancel = button(say("Cancel"), () => dialog.close());
  const agree = button(action, onAgree, { kind: danger ? "danger" : "primary" });
  (danger ? cancel : agree).autofocus = true;
  const buttons = h("div", { class: "row row-end" }, cancel, agree);
  const dialog = openDialog(title, h("p", {}, text), buttons);
  return new Promise((resolve) => dialog.closed.addEventListener("abort", () => resolve(agreed)));
}
