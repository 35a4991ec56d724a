// Leads a learner through pages. Some only tell; others wait for marks on the board.

import { cellName, EMPTY, SEA, withChanges } from "../board/grid.js";
import { button, iconButton } from "../lib/controls.js";
import { fill, h } from "../lib/dom.js";
import { describeViolation } from "../rules/annotate.js";
import { survey } from "../rules/check.js";
import { drawFrame, wordsOf } from "./frames.js";
import { Caption, setUsable, studyBoard } from "./study.js";

/** @import { Change, Marks, Puzzle } from "../board/grid.js" */
/** @import { Frame } from "./frames.js" */
/**
 * @typedef {object} Task
 * @property {"any" | "all" | "win"} goal One of the `wanted` marks, each of them, or the solution.
 * @property {Change[]} wanted Unless the goal is to win, other cells cannot be marked.
 * @property {Frame["lit"]} [nudge] What is lit after a miss.
 */
/**
 * @typedef {Frame & { puzzle: Puzzle, marks: Marks, place: string, task?: Task }} Page
 *   The page after a task shows its answer.
 */

export const byTouch = () => matchMedia("(pointer: coarse)").matches;

export class Coach {
  #pages;
  #onEnd;
  #at = 0;
  #back = iconButton("back", "Previous", () => this.#goBack());
  #next = button("Next", () => this.#show(this.#at + 1), { kind: "primary" });
  #reveal = button("Show me", () => this.#show(this.#at + 1));
  #actions = h("div", { class: "coach-actions" });
  #remark = h("p", { class: "coach-remark" });
  #caption = new Caption(this.#back, this.#actions);
  element = this.#caption.element;

  /**
   * @param {Page[]} pages
   * @param {() => HTMLElement[]} onEnd Called as the last page shows. It gives that page's buttons.
   */
  constructor(pages, onEnd) {
    this.#pages = pages;
    this.#onEnd = onEnd;
    this.board = studyBoard(pages[0].puzzle, { onStroke: (changes) => this.#judge(changes) });
  }

  /** Call this once the board and the card are in the page. */
  start() {
    this.#show(0);
  }

  #goBack() {
    if (this.#at === 0) return;
    this.#show(this.#at - 1);
    this.#back.focus();
  }

  /**
   * @param {number} at
   * @param {boolean} [earned] Whether the player came here by doing the task before.
   */
  #show(at, earned = false) {
    const { board } = this;
    const page = this.#pages[at];
    const { puzzle, marks, task } = page;
    const ended = at === this.#pages.length - 1;
    this.#at = at;
    if (board.puzzle !== puzzle) board.setPuzzle(puzzle);
    board.setMarks(marks);
    board.setReadOnly(!task);
    board.setSolved(ended && survey(puzzle, marks).solved);
    drawFrame(board, page);

    const praise = earned && h("strong", { class: "coach-praise" }, "Right. ");
    this.#remark.textContent = "";
    this.#caption.show(page.title, page.place, h("p", {}, praise, wordsOf(page)), this.#remark);
    const actions = ended ? this.#onEnd() : [task ? this.#reveal : this.#next];
    if (!this.#actions.contains(actions[0])) fill(this.#actions, actions);
    setUsable(this.#back, at > 0);
    if (task) board.focus();
    else actions.at(-1)?.focus({ preventScroll: true });
  }

  /** @param {Change[]} stroke */
  #judge(stroke) {
    const { board } = this;
    const page = this.#pages[this.#at];
    if (!page.task) return;
    const { goal, wanted, nudge } = page.task;
    const markOf = new Map(wanted);
    const kept = stroke.filter(([cell]) => goal === "win" || markOf.has(cell));
    if (!kept.length) {
      if (nudge) drawFrame(board, { ...page, lit: nudge });
      const cell = cellName(board.puzzle, stroke[0][0]);
      return this.#say(
        `Not ${cell}${goal === "all" ? " just yet" : ""}. Look inside the dashed line.`,
      );
    }

    board.setMarks(withChanges(board.marks, kept));
    const { solved, violations } = survey(board.puzzle, board.marks);
    const right = wanted.filter(([cell, mark]) => board.marks[cell] === mark).length;
    const done = { any: right > 0, all: right === wanted.length, win: solved }[goal];
    if (done) return this.#show(this.#at + 1, true);
    if (goal === "win") {
      drawFrame(board, { lit: { conflict: violations[0]?.cells } });
      return this.#say(violations.length ? describeViolation(board.puzzle, violations[0]) : "");
    }
    const opposite = kept.find(([cell, mark]) => mark !== EMPTY && mark !== markOf.get(cell));
    this.#say(opposite ? correction(opposite[1]) : "");
  }

  /** @param {string} remark */
  #say(remark) {
    this.#remark.textContent = remark;
    this.#remark.scrollIntoView({ block: "nearest" });
  }
}

/** @param {number} made The mark that was put on the right cell, in place of the other one. */
function correction(made) {
  if (made === SEA) {
    return `That cell is land. ${byTouch() ? "Tap it again" : "Right-click it, or press X,"} for a dot.`;
  }
  return `That cell is sea. ${byTouch() ? "Tap until it is shaded" : "Click it, or press Space"}.`;
}
