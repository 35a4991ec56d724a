// Steps through a puzzle's explanation on a board: after a game, in the editor, and in the page
// that `nurikabe explain --html` writes.

import { noMarks, withChanges } from "../board/grid.js";
import { button, iconButton } from "../lib/controls.js";
import { fill, h } from "../lib/dom.js";
import { paragraph, say, sayFor } from "../lib/words.js";
import { changesOf, drawFrame, framesOf, pictureOfBrokenRule, wordsOf } from "./frames.js";
import { Caption, listenToSteppingKeys, setUsable, slider } from "./study.js";
import { TECHNIQUE_OF_GRADE } from "./words.js";

/** @import { Board } from "../board/board.js" */
/** @import { Bookmark } from "./bookmark.js" */
/** @import { Step, Walkthrough } from "api" */
/** @import { Frame } from "./frames.js" */

/**
 * Takes the board over until `signal` aborts, and returns the card that tells and turns the steps.
 * @param {object} parts
 * @param {Board} parts.board
 * @param {Walkthrough} parts.explanation
 * @param {AbortSignal} parts.signal
 * @param {HTMLOListElement} [parts.list] Filled with a button for each step.
 * @param {Bookmark<[stop: number, frame: number]>} [parts.bookmark]
 */
export function walkthrough({ board, explanation, signal, list, bookmark }) {
  const { puzzle } = board;
  const { steps, solved, summary, contradiction } = explanation;
  /** Stop 0 is the empty board, then comes one for each step, and the last sums up. */
  const last = steps.length + 1;
  let [stop, frame] = [0, 0];
  /** @type {Frame[]} */
  let frames = [];

  const back = iconButton("back", say("Previous"), () => move(-1));
  const next = button(say("Next"), () => move(1), { kind: "primary" });
  const track = slider(say("Step"), last, (wanted) => go(wanted));
  const caption = new Caption(back, track, next);
  const markInList = list && listSteps(list, steps, (at) => go(at + 1));

  /**
   * @param {number} at
   * @returns {Frame[]}
   */
  function framesAt(at) {
    if (at === 0) return [{ title: say("From the start"), text: opening(explanation) }];
    if (at < last) return framesOf(puzzle, steps[at - 1]);
    const picture = contradiction ? pictureOfBrokenRule(puzzle, contradiction) : {};
    return [{ title: solved ? say("Solved") : say("No further"), text: summary, ...picture }];
  }

  /** @param {number} direction One frame either way, or without end. */
  function move(direction) {
    if (!Number.isFinite(direction)) go(direction);
    else if (frames[frame + direction]) go(stop, frame + direction);
    else if (stop + direction >= 0) go(stop + direction, direction < 0 ? Infinity : 0);
  }

  /**
   * @param {number} wantedStop
   * @param {number} [wantedFrame]
   */
  function go(wantedStop, wantedFrame = 0) {
    stop = Math.max(0, Math.min(last, wantedStop));
    frames = framesAt(stop);
    frame = Math.min(frames.length - 1, wantedFrame);
    bookmark?.write([stop, frame]);
    draw();
  }

  function draw() {
    const concluded = frame === frames.length - 1;
    const taken = steps.slice(0, concluded ? stop : stop - 1);
    const changes = taken.flatMap((step) => changesOf(puzzle, step));
    board.setMarks(withChanges(noMarks(puzzle), changes));
    board.setSolved(solved && stop === last);
    drawFrame(board, frames[frame]);
    const step = steps[stop - 1];
    if (!step && !(stop === last && contradiction)) board.keepInView([], [...board.marks.keys()]);

    const { title } = frames[frame];
    const place = step
      ? say("Step {number} of {total}", { number: stop, total: steps.length })
      : "";
    const part = frames.length > 1 ? ` · ${frame + 1}/${frames.length}` : "";
    const note = [frames[frame].note, step && gradeOf(step)].filter(Boolean).join(" · ");
    caption.show(title, place + part, ...wordsOf(board, { ...frames[frame], note }));
    markInList?.(stop - 1);
    track.value = String(stop);
    track.setAttribute("aria-valuetext", place || title);
    setUsable(back, stop > 0);
    setUsable(next, stop < last);
  }

  board.showLabels(true);
  listenToSteppingKeys(move, signal);
  signal.addEventListener("abort", () => board.setSolved(false));
  go(...((bookmark?.returning && bookmark.read()) || [0, 0]));
  return caption.element;
}

/** @param {Step} step A trial is named too, since its frames have titles of their own. */
function gradeOf({ title, grade, branches }) {
  return [...(branches.length ? [title] : []), TECHNIQUE_OF_GRADE[grade]].join(" · ");
}

/** @param {Walkthrough} explanation */
function opening({ steps, solved }) {
  if (!steps.length) return say("Logic finds no step to take on this board.");
  const length = solved
    ? sayFor(
        steps.length,
        "Logic solves this puzzle in 1 step.",
        "Logic solves this puzzle in {count} steps, each the easiest there is.",
      )
    : sayFor(
        steps.length,
        "Logic takes 1 step.",
        "Logic takes {count} steps, each the easiest there is.",
      );
  return paragraph(
    length,
    say("A step's evidence is tinted, and the cells that it decides are outlined."),
  );
}

/**
 * @param {HTMLOListElement} list
 * @param {Step[]} steps
 * @param {(at: number) => void} onChoose
 * @returns {(at: number) => void} Marks the present step, if there is one, and scrolls to it.
 */
function listSteps(list, steps, onChoose) {
  const buttons = steps.map(({ text }, at) =>
    h("button", { type: "button", onclick: () => onChoose(at) }, text),
  );
  fill(
    list,
    buttons.map((each) => h("li", {}, each)),
  );
  return (at) => {
    list.querySelector("[aria-current]")?.removeAttribute("aria-current");
    buttons[at]?.setAttribute("aria-current", "step");
    if (buttons[at]) list.scrollTop = buttons[at].offsetTop - list.clientHeight / 3;
  };
}
