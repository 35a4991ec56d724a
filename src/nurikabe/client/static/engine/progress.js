// How far the engine has come, for whatever has to wait for it.

import { SERVERLESS } from "../lib/addresses.js";
import { h } from "../lib/dom.js";
import { say } from "../lib/words.js";

/** Sent to the window when the engine first takes requests. */
export const ENGINE_UP = "engineup";

let isUp = false;
/** @type {number | null} The share that is downloaded; null unless the engine is on its way. */
let loaded = null;

/** Whether this is the static site, and a request would have to wait. */
export function awaitsEngine() {
  return SERVERLESS && !isUp;
}

/** @param {number | null} share */
export function noteLoaded(share) {
  loaded = share;
  for (const note of document.querySelectorAll(".engine-progress")) draw(note);
}

export function noteEngineUp() {
  noteLoaded(null);
  if (isUp) return;
  isUp = true;
  dispatchEvent(new Event(ENGINE_UP));
}

/** A note that follows the engine's loading, and is empty at any other time. */
export function engineProgress() {
  // It may stand in a live region, which must not read out each step.
  return draw(h("span", { class: "engine-progress", "aria-live": "off" }));
}

/** @param {Element} note */
function draw(note) {
  const percent = Math.floor(100 * (loaded ?? 0));
  const text =
    percent < 100
      ? say("Loading the engine: {percent}%", { percent })
      : say("Starting the engine…");
  note.textContent = loaded === null ? "" : text;
  return note;
}
