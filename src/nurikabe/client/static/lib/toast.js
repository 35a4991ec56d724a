// Short messages, most of which pass by themselves.

import { h } from "./dom.js";

const TOAST_MS = 5000;
const ANNOUNCEMENT_MS = 8000;
const CONTROLS = "a, button, input, select, textarea";
/** Pixels between the places that a toast tries, and between it and the window's edge. */
const STEP = 8;

/**
 * Shows a sentence for a few seconds, and reads it to a screen reader.
 * @param {string} text
 */
export function toast(text) {
  document.querySelector(".toast")?.remove();
  const element = h("p", { class: "toast", role: "alert" }, text);
  const showing = new AbortController();
  const { signal } = showing;

  function place() {
    if (!element.isConnected) return;
    element.style.top = `${clearPlace(element)}px`;
  }

  // Nothing outside a modal dialog can be seen above it, or heard.
  const dialog = [...document.querySelectorAll("dialog[open]")].at(-1);
  const page = document.getElementById("announcer");
  (dialog ?? page)?.append(element);
  dialog?.addEventListener("close", () => element.parentNode && page?.append(element), { signal });
  place();
  // A message often comes with a new screen, whose controls arrive after it.
  const watcher = new ResizeObserver(place);
  watcher.observe(document.body);
  addEventListener("resize", place, { signal });
  setTimeout(() => {
    showing.abort();
    watcher.disconnect();
    element.remove();
  }, TOAST_MS);
}

/**
 * The lowest place in the window at which a toast covers no control, or else the fewest.
 * @param {HTMLElement} element
 */
function clearPlace(element) {
  const { left, right, height } = element.getBoundingClientRect();
  const controls = [...(element.closest("dialog") ?? document).querySelectorAll(CONTROLS)]
    .map((control) => control.getBoundingClientRect())
    .filter((box) => box.right > left && box.left < right);
  let best = { top: STEP, covered: Infinity };
  for (let top = innerHeight - height - 2 * STEP; top >= STEP && best.covered; top -= STEP) {
    const under = controls.filter((box) => box.bottom > top && box.top < top + height + STEP);
    if (under.length < best.covered) best = { top, covered: under.length };
  }
  return best.top;
}

/**
 * Reads a sentence to a screen reader, and shows nothing.
 * @param {string} text
 */
export function announce(text) {
  const element = h("p", { class: "visually-hidden" }, text);
  document.getElementById("announcer")?.append(element);
  setTimeout(() => element.remove(), ANNOUNCEMENT_MS);
}

/**
 * Shows a sentence above every screen, for as long as the page lasts.
 * @param {string} text
 */
export function showStanding(text) {
  const notice = h("p", { class: "notice standing", role: "alert" }, text);
  document.querySelector("main")?.before(notice);
}
