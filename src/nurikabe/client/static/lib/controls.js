// The buttons and fields that every screen uses. Their styles are in styles/controls.css.

import { h } from "./dom.js";
import { icon } from "./icons.js";

/** @import { Child } from "./dom.js" */
/** @import { IconName } from "./icons.js" */

/**
 * @param {string} label
 * @param {(event: MouseEvent) => unknown} onclick
 * @param {{ kind?: "primary" | "quiet" | "danger", icon?: IconName }} [options]
 */
export function button(label, onclick, { kind, icon: name } = {}) {
  const attributes = { type: "button", class: kind ? `button ${kind}` : "button", onclick };
  return h("button", attributes, name && icon(name), label);
}

/**
 * @param {IconName} name
 * @param {string} label
 * @param {(event: MouseEvent) => unknown} onclick
 */
export function iconButton(name, label, onclick) {
  const attributes = { type: "button", class: "icon-button", "aria-label": label, title: label };
  return h("button", { ...attributes, onclick }, icon(name));
}

/**
 * A control with its label above it.
 * @param {string} label
 * @param {Child} control
 */
export function field(label, control) {
  return h("label", { class: "field" }, h("span", {}, label), control);
}

/**
 * An on-off switch.
 * @param {string} label
 * @param {boolean} checked
 * @param {(checked: boolean) => void} onChange
 */
export function toggle(label, checked, onChange) {
  const input = h("input", { type: "checkbox", role: "switch", checked });
  input.addEventListener("change", () => onChange(input.checked));
  return h("label", { class: "toggle" }, h("span", {}, label), input);
}

/**
 * A bar. The browser's own takes a colour only through each engine's private selectors.
 * @param {string} label
 */
export function progressBar(label) {
  const element = h("div", { class: "progress-bar", role: "progressbar", "aria-label": label });
  /** @param {number} percent */
  function show(percent) {
    element.setAttribute("aria-valuenow", String(percent));
    element.style.setProperty("--done", `${percent}%`);
  }
  return { element, show };
}

/**
 * A form that the page handles itself.
 * @param {string} className
 * @param {() => unknown} onSubmit
 * @param {...(Child | Child[])} children
 */
export function form(className, onSubmit, ...children) {
  /** @param {SubmitEvent} event */
  const onsubmit = (event) => {
    event.preventDefault();
    onSubmit();
  };
  return h("form", { class: className, onsubmit }, ...children);
}
