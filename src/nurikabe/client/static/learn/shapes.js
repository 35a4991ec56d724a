// Pages through the shapes that a step counts, showing one at a time on the board.

import { keyName } from "../board/keys.js";
import { iconButton } from "../lib/controls.js";
import { fill, h } from "../lib/dom.js";
import { paragraph, say } from "../lib/words.js";
import { namesOf } from "./words.js";

/** @import { Board } from "../board/board.js" */
/** @typedef {{ cells: number[], wall: number[] }} Shape With the wall that it closes, if any. */

/** @type {Record<string, number>} */
const TURN_BY_KEY = { ArrowLeft: -1, ArrowRight: 1 };

/** Turns the pager that is showing. @type {((by: number) => boolean) | null} */
let turnLatest = null;

/**
 * Shows the first shape, and returns the controls for the others, if there are any.
 * @param {Board} board
 * @param {Shape[]} [shapes]
 */
export function shapePager(board, shapes = []) {
  if (shapes.length) showShape(board, shapes[0]);
  if (shapes.length < 2) return null;
  let at = 0;
  const status = h("span", { role: "status", "aria-atomic": "true" });

  /** @param {number} by */
  function turn(by) {
    const count = shapes.length;
    at = (at + by + count) % count;
    const [cells, wall] = [shapes[at].cells, shapes[at].wall].map((each) =>
      namesOf(board.puzzle, each),
    );
    const covers = say("Shape {number} of {total} covers {cells}.", {
      number: at + 1,
      total: count,
      cells,
    });
    const spoken = paragraph(covers, wall && say("The wall runs through {wall}.", { wall }));
    showShape(board, shapes[at]);
    fill(
      status,
      h("span", { "aria-hidden": "true" }, h("small", {}, say("Shape")), `${at + 1}/${count}`),
      h("span", { class: "visually-hidden" }, spoken),
    );
    return true;
  }

  /** @param {KeyboardEvent} event */
  function onkeydown(event) {
    if (!Object.hasOwn(TURN_BY_KEY, event.key) || isShortcut(event)) return;
    event.preventDefault();
    turn(TURN_BY_KEY[event.key]);
  }

  const previous = iconButton("back", say("Previous shape"), () => turn(-1));
  const next = iconButton("forward", say("Next shape"), () => turn(1));
  previous.setAttribute("aria-keyshortcuts", "Shift+S");
  next.setAttribute("aria-keyshortcuts", "S");
  const group = { class: "shape-pager", role: "group", "aria-label": say("Shapes"), onkeydown };
  const pager = h("div", group, previous, status, next);
  turn(0);
  turnLatest = (by) => pager.isConnected && turn(by);
  document.addEventListener("keydown", turnByKey); // the same listener is added only once
  return pager;
}

/**
 * @param {Board} board
 * @param {Shape} shape
 */
export function showShape(board, { cells, wall }) {
  board.highlight("shape", cells);
  board.setWall(wall);
}

/** @param {KeyboardEvent} event S turns the shapes wherever the focus is. */
function turnByKey(event) {
  if (keyName(event) !== "s" || isShortcut(event) || document.querySelector("dialog[open]")) return;
  if (turnLatest?.(event.shiftKey ? -1 : 1)) event.preventDefault();
}

/** @param {KeyboardEvent} event */
function isShortcut({ altKey, ctrlKey, metaKey }) {
  return altKey || ctrlKey || metaKey;
}
