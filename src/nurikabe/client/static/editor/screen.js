// The editor: joins a draft to a board, the solver's verdict and the tools.

import { Board } from "../board/board.js";
import { Toolbar } from "../game/toolbar.js";
import { iconButton } from "../lib/controls.js";
import { fill, h } from "../lib/dom.js";
import { icon } from "../lib/icons.js";
import { announce } from "../lib/toast.js";
import { say } from "../lib/words.js";
import { annotateRules } from "../rules/annotate.js";
import { navigate } from "../shell/router.js";
import { VerdictCard } from "./card.js";
import { Draft } from "./draft.js";
import { withClues } from "./edits.js";
import { openPastesAndDrops } from "./opening.js";
import { describe } from "./parts.js";
import { offerRepairs } from "./repair.js";
import { askDetails, keyLegend, listenToKeys, tools } from "./tools.js";
import { Typing } from "./typing.js";
import { Verdict } from "./verdict.js";
import { drawFinding } from "./view.js";

/** @import { Screen } from "../shell/router.js" */

const NOT_SAVED = say("This browser is not keeping the draft. Share or download it before you go.");

/** @param {Screen} screen */
export function show(screen) {
  const editor = new Editor(Draft.open(screen.params.id), screen);
  const { clues } = editor.board.puzzle;
  listenToKeys(editor, screen.signal);
  openPastesAndDrops(screen.signal);
  editor.board.focus(Math.max(0, clues.findIndex(Boolean)));
}

export class Editor {
  /** @type {number | null} Which solution the board shows, whenever there is one. */
  solution = null;
  toolbar = new Toolbar(() => true, { gameSettings: false });
  #heading = h("h1");
  #notSaved = h("p", { class: "notice", role: "alert" }, NOT_SAVED);
  #edited = new AbortController();
  #card;
  #page;

  /**
   * @param {Draft} draft
   * @param {Screen} screen
   */
  constructor(draft, { root, signal, setTitle }) {
    this.draft = draft;
    this.board = new Board({
      ...draft.position,
      annotate: (puzzle, marks) =>
        marks.some(Boolean) ? annotateRules(puzzle, marks, { breaks: false }) : {},
      editing: { onPress: (cell, press) => this.typing.release(cell, press) },
    });
    /** @type {Typing} */
    this.typing = new Typing(draft, this.board);
    this.verdict = new Verdict(signal);
    this.#card = new VerdictCard({
      repair: () => this.#repair(),
      fillIn: () => navigate(`${draft.address}/fill`),
      askAgain: (patient) => this.verdict.askAgain(patient),
    });
    this.#page = this.#layOut();
    for (const tool of tools(this)) this.toolbar.add(tool);
    fill(root, this.#page);
    this.board.showLabels(true);
    signal.addEventListener("abort", () => this.#edited.abort());
    draft.watch(() => {
      setTitle(`${draft.name} · ${say("Editor")}`);
      this.#drawDraft();
    }, signal);
    this.verdict.watch(() => this.#drawVerdict(), signal);
  }

  /** Aborts when the draft changes, also in another tab, or the setter leaves. */
  get untilEdited() {
    return this.#edited.signal;
  }

  /** @param {number | null} solution */
  showSolution(solution) {
    this.solution = solution;
    this.#drawVerdict();
  }

  #layOut() {
    const label = say("Drafts");
    const back = { class: "icon-button", href: "/editor", "aria-label": label, title: label };
    const details = iconButton("pencil", say("Name and size"), () => askDetails(this));
    const side = [this.#notSaved, this.#card.element, this.typing.keypad(), this.toolbar.element];
    return h(
      "div",
      { class: "game editor" },
      h("div", { class: "game-header" }, h("a", back, icon("back")), this.#heading, details),
      h("div", { class: "game-stage" }, this.board.element),
      h("div", { class: "game-side" }, side, keyLegend()),
    );
  }

  #drawDraft() {
    const { name, position, saved } = this.draft;
    const { puzzle, marks } = position;
    this.#edited.abort();
    this.#edited = new AbortController();
    this.verdict.follow(puzzle); // first, so that the server works while the board is drawn
    this.#page.style.setProperty("--rows", String(puzzle.rows));
    this.#page.style.setProperty("--cols", String(puzzle.cols));
    fill(this.#heading, h("span", {}, name), " ", h("small", {}, describe(puzzle)));
    this.#notSaved.hidden = saved;
    const hadFocus = this.board.element.contains(document.activeElement);
    this.board.setPuzzle(puzzle, marks);
    this.board.highlight("locked", this.draft.locked);
    if (hadFocus) this.board.focus(); // a new size has new cells
    this.#drawVerdict();
  }

  #drawVerdict() {
    const { marks } = this.draft.position;
    const remark = drawFinding(this.board, marks, this.verdict.finding, this.solution);
    this.#card.show(this.verdict, remark);
    this.toolbar.refresh();
  }

  #repair() {
    /** @param {import("api").Offer} offer */
    const apply = ({ clues }) => {
      this.draft.edit(withClues(this.draft.position, clues));
      this.board.focus();
      announce(say("The clues are changed. Undo takes them back."));
    };
    offerRepairs(this.board.puzzle, this.draft.locked, apply, this.untilEdited);
  }
}
