// Leads a learner through pages. Some only tell; others wait for marks on the board.

import { cellName, changesBetween, EMPTY, SEA, withChanges } from "../board/grid.js";
import { button, iconButton } from "../lib/controls.js";
import { fill, h } from "../lib/dom.js";
import { paragraph, say, sayAs, sayFor } from "../lib/words.js";
import { describeViolation } from "../rules/annotate.js";
import { survey } from "../rules/check.js";
import { Bookmark } from "./bookmark.js";
import { drawFrame, wordsOf } from "./frames.js";
import { Caption, setUsable, studyBoard } from "./study.js";
import { GAP } from "./words.js";

/** @import { Change, Marks, Puzzle } from "../board/grid.js" */
/** @import { Frame } from "./frames.js" */
/**
 * @typedef {object} Task
 * @property {"any" | "all" | "win"} goal One of the `wanted` marks, each of them, or the solution.
 * @property {Change[]} wanted Unless the goal is to win, other cells cannot be marked.
 * @property {Frame["lit"]} [nudge] What is lit after a miss.
 * @property {(marks: Marks) => Frame} [nextStep] What say("Show me") points out on the way to a win.
 */
/**
 * @typedef {Frame & { puzzle: Puzzle, marks: Marks, place: string, task?: Task }} Page
 *   The page after a task shows its answer.
 */
/** @typedef {{ at: number, made: Change[], done: number[] }} Progress */

/** A second tap on the cell that turned the page, within this time, was not meant for the next. */
const DOUBLE_TAP_MS = 500;

export const byTouch = () => matchMedia("(pointer: coarse)").matches;

export class Coach {
  #pages;
  #onEnd;
  /** @type {Bookmark<Progress>} */
  #bookmark;
  #at = 0;
  /** @type {Set<number>} The pages whose tasks are done. */
  #done = new Set();
  /** Whether the learner has come back from the end, for the tasks that were only shown. */
  #catchingUp = false;
  #turnedBy = { cell: -1, at: 0 };
  #back = iconButton("back", say("Previous"), () => this.#goBack());
  #next = button(say("Next"), () => this.#goOn(), { kind: "primary" });
  /** Never in the place of Next, where a double tap would press it. */
  #reveal = button(say("Show me"), () => this.#showAnswer());
  #actions = h("div", { class: "coach-actions" });
  #remark = h("p", { class: "coach-remark" });
  #caption = new Caption(this.#back, this.#reveal, this.#actions);
  element = this.#caption.element;

  /**
   * @param {string} name Under which the learner's place is kept.
   * @param {Page[]} pages
   * @param {() => HTMLElement[]} onEnd Called as the last page shows, which takes every task done.
   *   It gives that page's buttons.
   */
  constructor(name, pages, onEnd) {
    this.#pages = pages;
    this.#onEnd = onEnd;
    this.#bookmark = new Bookmark(`lesson:${name}`, `${pages.length} pages`);
    this.board = studyBoard(pages[0].puzzle, { onStroke: (changes) => this.#judge(changes) });
  }

  /** Call this once the board and the card are in the page. */
  start() {
    const progress = this.#bookmark.read();
    this.#done = new Set(progress?.done);
    const finished = progress?.at === this.#pages.length - 1 && !this.#tasksLeft().length;
    if (!progress || (finished && !this.#bookmark.returning)) {
      this.#done.clear();
      return this.#show(0);
    }
    this.#show(progress.at);
    if (progress.made.length) this.#lay(progress.made);
  }

  get #page() {
    return this.#pages[this.#at];
  }

  get #waiting() {
    return Boolean(this.#page.task) && !this.#done.has(this.#at);
  }

  #tasksLeft() {
    return this.#pages.flatMap(({ task }, at) => (task && !this.#done.has(at) ? at : []));
  }

  #goBack() {
    if (this.#at === 0) return;
    this.#catchingUp = false;
    this.#show(this.#at - 1);
    this.#back.focus();
  }

  #goOn() {
    if (this.#waiting) return;
    if (!this.#catchingUp) return this.#show(this.#at + 1);
    this.#show(this.#tasksLeft().find((at) => at > this.#at) ?? this.#pages.length - 1);
  }

  /**
   * @param {number} at
   * @param {boolean} [earned] Whether the player came here by doing the task before.
   */
  #show(at, earned = false) {
    const { board } = this;
    this.#at = at;
    const { puzzle, marks, task } = this.#page;
    const ended = at === this.#pages.length - 1;
    const left = ended ? this.#tasksLeft() : [];
    const page = left.length ? { ...this.#page, ...unfinished(left.length) } : this.#page;
    if (board.puzzle !== puzzle) board.setPuzzle(puzzle);
    board.setMarks(marks);
    board.setReadOnly(!task);
    board.setSolved(ended && survey(puzzle, marks).solved);
    drawFrame(board, page);

    const praise = earned && h("strong", { class: "coach-praise" }, say("Right."), GAP);
    this.#remark.textContent = "";
    this.#caption.show(page.title, page.place, ...wordsOf(board, page, praise), this.#remark);
    let actions = /** @type {HTMLElement[]} */ ([this.#next]);
    if (ended) actions = left.length ? [this.#catchUpButton(left[0])] : this.#onEnd();
    if (!this.#actions.contains(actions[0])) fill(this.#actions, actions);
    this.#reveal.hidden = !task;
    setUsable(this.#back, at > 0);
    this.#noteProgress();
    if (task) board.focus();
    else actions.at(-1)?.focus({ preventScroll: true });
  }

  /** @param {number} at */
  #catchUpButton(at) {
    const catchUp = () => {
      this.#catchingUp = true;
      this.#show(at);
    };
    return button(sayAs("an exercise", "Try again"), catchUp, { kind: "primary" });
  }

  #noteProgress() {
    setUsable(this.#next, !this.#waiting);
    const made = changesBetween(this.#page.marks, this.board.marks);
    this.#bookmark.write({ at: this.#at, made, done: [...this.#done] });
  }

  /** @param {Change[]} changes */
  #lay(changes) {
    this.board.setMarks(withChanges(this.board.marks, changes));
    this.#noteProgress();
  }

  #showAnswer() {
    const { task } = this.#page;
    if (task?.nextStep) {
      const step = task.nextStep(this.board.marks);
      drawFrame(this.board, step);
      this.#comment(step.text);
    } else if (task?.goal === "all") {
      this.#done.add(this.#at);
      this.#lay(task.wanted);
      this.#comment(say("Like this."));
      this.#next.focus();
    } else this.#show(this.#at + 1);
  }

  /** @param {Change[]} stroke */
  #judge(stroke) {
    const { board } = this;
    const page = this.#page;
    const [[first]] = stroke;
    const echo = performance.now() - this.#turnedBy.at < DOUBLE_TAP_MS;
    if (!page.task || (echo && stroke.length === 1 && first === this.#turnedBy.cell)) return;
    const { goal, wanted, nudge } = page.task;
    const markOf = new Map(wanted);
    const kept = stroke.filter(([cell]) => goal === "win" || markOf.has(cell));
    if (!kept.length) {
      const cell = cellName(board.puzzle, first);
      if (nudge) drawFrame(board, { ...page, lit: nudge });
      const miss =
        goal === "all" ? say("Not {cell} just yet.", { cell }) : say("Not {cell}.", { cell });
      return this.#comment(paragraph(miss, say("Look inside the dashed line.")));
    }

    this.#lay(kept);
    const { solved, violations } = survey(board.puzzle, board.marks);
    const right = wanted.filter(([cell, mark]) => board.marks[cell] === mark).length;
    if ({ any: right > 0, all: right === wanted.length, win: solved }[goal]) {
      this.#done.add(this.#at);
      if (goal === "all") this.#turnedBy = { cell: first, at: performance.now() };
      return this.#show(this.#at + 1, true);
    }
    if (goal === "win") {
      drawFrame(board, { lit: { conflict: violations[0]?.cells } });
      return this.#comment(violations.length ? describeViolation(board.puzzle, violations[0]) : "");
    }
    const opposite = kept.find(([cell, mark]) => mark !== EMPTY && mark !== markOf.get(cell));
    this.#comment(opposite ? correction(opposite[1]) : "");
  }

  /** @param {string} remark */
  #comment(remark) {
    this.#remark.textContent = remark;
    this.#remark.scrollIntoView({ block: "nearest" });
  }
}

/** @param {number} count The tasks that are not done. */
function unfinished(count) {
  const text = sayFor(
    count,
    "You were shown one of the answers. Make that mark yourself to finish the lesson.",
    "You were shown {count} of the answers. Make those marks yourself to finish the lesson.",
  );
  return { title: say("Not finished yet"), text };
}

/** @param {number} made The mark that was put on the right cell, in place of the other one. */
function correction(made) {
  if (made === SEA) {
    return byTouch()
      ? say("That cell is land. Tap it again for a dot.")
      : say("That cell is land. Right-click it, or press X, for a dot.");
  }
  return byTouch()
    ? say("That cell is sea. Tap until it is shaded.")
    : say("That cell is sea. Click it, or press Space.");
}
