// A puzzle in a list of those to work through.

import { h } from "../lib/dom.js";
import { formatDuration, formatSize } from "../lib/format.js";
import { icon } from "../lib/icons.js";
import { say } from "../lib/words.js";

/** @import { PackPuzzleView } from "api" */
/** @typedef {Omit<PackPuzzleView, "title">} Listed */

const ICONS = /** @type {const} */ ({ new: "play", open: "pause", solved: "check" });

/** @param {Listed} puzzle */
export function standing({ state, elapsed_ms }) {
  const time = formatDuration(elapsed_ms ?? 0);
  if (state === "new") return null;
  return state === "open" ? say("{time} so far", { time }) : say("Solved in {time}", { time });
}

/**
 * What a link or a button in a `.tiles` list holds.
 * @param {Listed} puzzle
 * @param {string} name
 * @param {string} [detail]
 */
export function tile(puzzle, name, detail) {
  const facts = [detail, formatSize(puzzle), standing(puzzle)];
  return [
    h("span", { class: "tile-state", "data-state": puzzle.state }, icon(ICONS[puzzle.state])),
    h("strong", {}, name),
    h("span", { class: "muted small" }, facts.filter(Boolean).join(" · ")),
  ];
}
