// "Fill in the rest": the setter locks clues and paints cells, and the generator does the others.

import { Board } from "../board/board.js";
import { noMarks, SEA, withChanges, writeMarks } from "../board/grid.js";
import { historyTools } from "../game/controls.js";
import { Toolbar } from "../game/toolbar.js";
import { api } from "../lib/api.js";
import { button, field } from "../lib/controls.js";
import { fill, h } from "../lib/dom.js";
import { icon } from "../lib/icons.js";
import { gradeName } from "../lib/names.js";
import { announce } from "../lib/toast.js";
import { LONG_JOB_PATIENCE_MS } from "../lib/waiting.js";
import { say, sayAs } from "../lib/words.js";
import { annotateRules } from "../rules/annotate.js";
import { navigate } from "../shell/router.js";
import { Draft } from "./draft.js";
import { gradeTag, waiting } from "./parts.js";
import { LOOKING, messageOf } from "./requests.js";

/** @import { Filling } from "api" */
/** @import { Child } from "../lib/dom.js" */
/** @import { Screen } from "../shell/router.js" */

const TITLE = say("Fill in the rest");
const GRADES = ["easy", "medium", "hard", "expert"];
const GUIDE = say(
  "Paint any sea or dots that the solution must have. Ringed clues stay, and a ringed ? becomes a number; press a clue to lock or free it.",
);
const FOUND = say("This puzzle has one solution, which is shown.");

/** @param {Screen} screen */
export function show(screen) {
  const draft = Draft.open(screen.params.id);
  if (!draft.locked.length) draft.lockAll();
  new FillScreen(draft, screen).board.focus();
}

class FillScreen {
  #draft;
  #asking = new AbortController();
  #toolbar = new Toolbar(() => true, { gameSettings: false });
  #words = h("div", { class: "verdict-text", role: "status", tabindex: 0 });
  #actions = h("div", { class: "field-row fill-actions" });
  #grade = h(
    "select",
    {},
    h("option", { value: "" }, sayAs("any grade", "Any")),
    GRADES.map((grade) => h("option", { value: grade }, gradeName(grade))),
  );
  #page = h("div", { class: "game editor filling" });

  /**
   * @param {Draft} draft
   * @param {Screen} screen
   */
  constructor(draft, { root, signal, setTitle }) {
    this.#draft = draft;
    this.board = new Board({
      ...draft.position,
      annotate: (puzzle, marks) => annotateRules(puzzle, marks, { breaks: false }),
      onStroke: (changes) => {
        const { puzzle, marks } = draft.position;
        draft.edit({ puzzle, marks: withChanges(marks, changes) });
      },
      onClue: (cell) => announce(draft.toggleLock(cell) ? say("Locked.") : say("Free to change.")),
    });
    this.#addTools();
    const back = {
      class: "icon-button",
      href: draft.address,
      "aria-label": say("Back to the draft"),
    };
    const heading = h("h1", {}, h("span", {}, TITLE), " ", h("small", {}, draft.name));
    const card = h("section", { class: "verdict card", "aria-label": TITLE }, this.#words);
    fill(
      this.#page,
      h("div", { class: "game-header" }, h("a", back, icon("back")), heading),
      h("div", { class: "game-stage" }, this.board.element),
      h("div", { class: "game-side" }, card, this.#actions, this.#toolbar.element),
    );
    fill(root, this.#page);
    setTitle(`${TITLE} · ${draft.name}`);
    this.board.showLabels(true);
    signal.addEventListener("abort", () => this.#asking.abort());
    document.addEventListener("keydown", (event) => this.#onKey(event), { signal });
    draft.watch(() => this.#showWishes(GUIDE), signal);
  }

  #addTools() {
    const { board } = this;
    const dotting = () => board.mode === "dot";
    this.#toolbar.add({
      label: () => (dotting() ? say("Dot") : say("Shade")),
      icon: () => (dotting() ? "dot" : "shade"),
      key: "d",
      run() {
        board.mode = dotting() ? "shade" : "dot";
      },
    });
    for (const tool of historyTools(this.#draft)) this.#toolbar.add(tool);
    this.#toolbar.add({
      label: say("Clear the paint"),
      icon: "erase",
      place: "more",
      run: () => this.#draft.edit({ ...this.#draft.position, marks: noMarks(board.puzzle) }),
    });
  }

  /** @param {KeyboardEvent} event */
  #onKey(event) {
    const typing = /** @type {HTMLElement} */ (event.target).closest("dialog, select");
    if (!typing && !event.altKey && this.#toolbar.press(event)) event.preventDefault();
  }

  /**
   * @param {Child} words
   * @param {number[]} [clash]
   */
  #showWishes(words, clash = []) {
    const { puzzle, marks } = this.#draft.position;
    this.#asking.abort();
    this.#draw(puzzle, marks, false);
    this.board.highlight("conflict", clash);
    const start = button(say("Fill in"), () => this.#ask(), { kind: "primary" });
    this.#tell(words, [field(say("Grade"), this.#grade), start]);
  }

  /** @param {Filling} filling */
  #showResult({ clues, sea, grade }) {
    const puzzle = { ...this.#draft.position.puzzle, clues };
    const marks = noMarks(puzzle);
    for (const cell of sea) marks[cell] = SEA;
    this.#draw(puzzle, marks, true);
    const use = () => {
      this.#draft.edit({ puzzle, marks: noMarks(puzzle) });
      navigate(this.#draft.address);
      announce(say("The rest is filled in. Undo takes it back."));
    };
    this.#tell(h("p", {}, grade && gradeTag(grade), " ", FOUND), [
      button(sayAs("the wishes for a puzzle", "Change"), () => this.#showWishes(GUIDE)),
      button(sayAs("another puzzle", "Another"), () => this.#ask()),
      button(say("Use it"), use, { kind: "primary" }),
    ]);
  }

  /** @type {(puzzle: Board["puzzle"], marks: Board["marks"], readOnly: boolean) => void} */
  #draw(puzzle, marks, readOnly) {
    const hadFocus = this.board.element.contains(document.activeElement);
    this.#page.style.setProperty("--rows", String(puzzle.rows));
    this.#page.style.setProperty("--cols", String(puzzle.cols));
    this.board.setPuzzle(puzzle, marks);
    this.board.setReadOnly(readOnly);
    this.board.highlight("locked", this.#draft.locked);
    if (hadFocus) this.board.focus();
    this.#toolbar.refresh();
  }

  /** @type {(words: Child, actions: HTMLElement[]) => void} */
  #tell(words, actions) {
    const hadFocus = this.#actions.contains(document.activeElement);
    fill(this.#words, words);
    fill(this.#actions, actions);
    if (hadFocus) actions.at(-1)?.focus();
  }

  async #ask() {
    const { puzzle, marks } = this.#draft.position;
    const locked = new Set(this.#draft.locked);
    const wish = {
      ...puzzle,
      clues: puzzle.clues.map((clue, cell) => (locked.has(cell) ? clue : 0)),
      marks: writeMarks(puzzle, marks),
      grade: this.#grade.value || null,
    };
    this.#asking = new AbortController();
    const limits = { signal: this.#asking.signal, patience: LONG_JOB_PATIENCE_MS, quiet: true };
    this.#tell(waiting(LOOKING), [button(sayAs("a verb", "Stop"), () => this.#showWishes(GUIDE))]);
    try {
      /** @type {Filling} */
      const filling = await api("POST", "/api/editor/fill", wish, limits);
      if (filling.failure) this.#showWishes(filling.failure, filling.clash);
      else this.#showResult(filling);
    } catch (error) {
      if (!limits.signal.aborted) this.#showWishes(messageOf(error));
    }
  }
}
