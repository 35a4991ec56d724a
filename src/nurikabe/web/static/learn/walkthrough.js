// Steps through a puzzle's explanation on a board.

import { noMarks, withChanges } from "../board/grid.js";
import { button, iconButton } from "../lib/controls.js";
import { h } from "../lib/dom.js";
import { plural } from "../lib/format.js";
import { changesOf, drawFrame, framesOf, litByContradiction, wordsOf } from "./frames.js";
import { Caption, listenToArrows, setUsable, slider } from "./study.js";

/** @import { Board } from "../board/board.js" */
/** @import { Contradiction, Frame, Step } from "./frames.js" */
/**
 * @typedef {object} Explanation
 * @property {Step[]} steps
 * @property {boolean} solved
 * @property {string} summary
 * @property {Contradiction | null} contradiction
 */

/**
 * Takes the board over until `signal` aborts, and returns the card that tells and turns the steps.
 * @param {{ board: Board, explanation: Explanation, signal: AbortSignal }} parts
 */
export function walkthrough({ board, explanation, signal }) {
  const { puzzle } = board;
  const { steps, solved, summary, contradiction } = explanation;
  /** Stop 0 is the empty board, then comes one for each step, and the last sums up. */
  const last = steps.length + 1;
  let stop = 0;
  let frames = framesAt(stop);
  let frame = 0;

  const back = iconButton("back", "Previous", () => move(-1));
  const next = button("Next", () => move(1), { kind: "primary" });
  const track = slider("Step", last, (wanted) => go(wanted));
  const caption = new Caption(back, track, next);

  /**
   * @param {number} at
   * @returns {Frame[]}
   */
  function framesAt(at) {
    if (at === 0) return [{ title: "From the start", text: opening(explanation) }];
    if (at < last) return framesOf(puzzle, steps[at - 1]);
    const lit = contradiction ? litByContradiction(puzzle, contradiction) : {};
    return [{ title: solved ? "Solved" : "No further", text: summary, lit }];
  }

  /** @param {1 | -1} direction */
  function move(direction) {
    if (frames[frame + direction]) {
      frame += direction;
      draw();
    } else if (stop + direction >= 0 && stop + direction <= last) {
      go(stop + direction, direction < 0);
    }
  }

  /**
   * @param {number} wanted
   * @param {boolean} [atItsEnd]
   */
  function go(wanted, atItsEnd = false) {
    stop = wanted;
    frames = framesAt(stop);
    frame = atItsEnd ? frames.length - 1 : 0;
    draw();
  }

  function draw() {
    const concluded = frame === frames.length - 1;
    const taken = steps.slice(0, concluded ? stop : stop - 1);
    const changes = taken.flatMap((step) => changesOf(puzzle, step));
    board.setMarks(withChanges(noMarks(puzzle), changes));
    board.setSolved(solved && stop === last);
    drawFrame(board, frames[frame]);

    const { title } = frames[frame];
    const place = stop > 0 && stop < last ? `Step ${stop} of ${steps.length}` : "";
    const part = frames.length > 1 ? ` · ${frame + 1}/${frames.length}` : "";
    caption.show(title, place + part, h("p", {}, wordsOf(frames[frame])));
    track.value = String(stop);
    track.setAttribute("aria-valuetext", place || title);
    setUsable(back, stop > 0);
    setUsable(next, stop < last);
  }

  board.showLabels(true);
  listenToArrows(move, signal);
  signal.addEventListener("abort", () => board.setSolved(false));
  draw();
  return caption.element;
}

/** @param {Explanation} explanation */
function opening({ steps, solved }) {
  if (!steps.length) return "Logic finds no step to take on this board.";
  const reach = `Logic ${solved ? "solves this puzzle in" : "takes"} ${plural(steps.length, "step")}`;
  return `${reach}, each the easiest there is. Its evidence is tinted, and the cells that it decides are outlined.`;
}
