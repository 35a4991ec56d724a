// The reading beside its picture, to be corrected before it is played. It is a draft like any other.

import { Board } from "../board/board.js";
import { ANY_SIZE, placeOf, readGrid } from "../board/grid.js";
import { Draft } from "../editor/draft.js";
import { withClue } from "../editor/edits.js";
import { openPastesAndDrops } from "../editor/opening.js";
import { describe } from "../editor/parts.js";
import { listenToKeys } from "../editor/tools.js";
import { Typing } from "../editor/typing.js";
import { Verdict } from "../editor/verdict.js";
import { Toolbar } from "../game/toolbar.js";
import { fill, h } from "../lib/dom.js";
import { icon } from "../lib/icons.js";
import { say } from "../lib/words.js";
import { navigate } from "../shell/router.js";
import { PICTURE_ADDRESS } from "./arrival.js";
import { ReadingCard } from "./card.js";
import { keep, keptFor } from "./kept.js";
import { Original } from "./original.js";
import { tools } from "./tools.js";

/** @import { Screen } from "../shell/router.js" */
/** @import { Kept } from "./kept.js" */

const TITLE = say("Check the reading");

/** @param {Screen} screen */
export function show(screen) {
  const draft = Draft.open(screen.params.id);
  const kept = keptFor(draft.id);
  if (!kept) return navigate(draft.address, { replace: true }); // another tab had the picture
  screen.setTitle(TITLE);
  const review = new Review(draft, kept, screen);
  listenToKeys(review, screen.signal);
  openPastesAndDrops(screen.signal);
}

export class Review {
  toolbar = new Toolbar(() => true, { gameSettings: false });
  #card = new ReadingCard();
  #heading = h("h1");
  #kept;
  #asRead;
  #original;

  /**
   * @param {Draft} draft
   * @param {Kept} kept
   * @param {Screen} screen
   */
  constructor(draft, kept, { root, signal }) {
    this.draft = draft;
    this.#kept = kept;
    this.#asRead = readGrid(kept.grid).puzzle;
    this.board = new Board({
      ...draft.position,
      editing: { onPress: (cell, press) => this.typing.release(cell, press) },
    });
    /** @type {Typing} */
    this.typing = new Typing(draft, this.board);
    this.verdict = new Verdict(signal);
    this.#original = new Original(kept.straightened, this.#asRead, (row, col) => {
      const { rows, cols } = this.board.puzzle;
      if (row < rows && col < cols) this.#goTo(row * cols + col);
    });
    for (const tool of tools(this)) this.toolbar.add(tool);
    fill(root, this.#layOut());
    this.board.showLabels(true);
    this.board.element.addEventListener("focusin", () => this.#drawCursor());
    draft.watch(() => this.#drawDraft(), signal);
    this.verdict.watch(() => this.#drawCard(), signal);
    this.#goTo(this.#doubts[0]?.cell ?? Math.max(0, this.board.puzzle.clues.findIndex(Boolean)));
  }

  /** Those that the player has neither confirmed nor changed. */
  get #doubts() {
    return this.#kept.doubtful.filter(({ cell }) => this.#isAsRead(cell));
  }

  /** @param {number} cell */
  #isAsRead(cell) {
    const { cols, clues } = this.board.puzzle;
    return cols === this.#asRead.cols && clues[cell] === this.#asRead.clues[cell];
  }

  #layOut() {
    const label = say("Another picture");
    const back = { class: "icon-button", href: PICTURE_ADDRESS, "aria-label": label, title: label };
    const side = [this.#card.element, this.typing.keypad(), this.toolbar.element];
    const page = h(
      "div",
      { class: "game editor review" },
      h("div", { class: "game-header" }, h("a", back, icon("back")), this.#heading),
      this.#original.element,
      h("div", { class: "game-stage" }, this.board.element),
      h("div", { class: "game-side" }, side),
    );
    page.style.setProperty("--rows", String(this.#asRead.rows));
    page.style.setProperty("--cols", String(this.#asRead.cols));
    return page;
  }

  /** @param {number} cell */
  #goTo(cell) {
    this.board.focus(cell);
    this.board.reveal(cell);
    this.#drawCursor();
  }

  #drawCursor() {
    this.#original.look(...placeOf(this.board.puzzle, this.board.cursor));
    this.#drawCard();
  }

  #drawDraft() {
    const { puzzle, marks } = this.draft.position;
    this.verdict.follow(puzzle);
    fill(this.#heading, h("span", {}, TITLE), " ", h("small", {}, describe(puzzle)));
    this.board.setPuzzle(puzzle, marks);
    this.#drawDoubts();
  }

  #drawDoubts() {
    const cells = this.#doubts.map(({ cell }) => cell);
    this.board.highlight("doubtful", cells);
    this.#original.ring(cells);
    this.#drawCard();
  }

  #drawCard() {
    const { puzzle, cursor } = this.board;
    const doubts = this.#doubts;
    const doubt = doubts.find(({ cell }) => cell === cursor) ?? doubts[0];
    const settled = this.#kept.settled.filter((cell) => this.#isAsRead(cell));
    if (doubt)
      this.#card.ask(puzzle, doubt, doubts.length, (sign) => this.#choose(doubt.cell, sign));
    else this.#card.tell(puzzle, this.verdict, { ...this.#kept, settled });
    this.board.highlight("conflict", doubt ? [] : (this.verdict.finding?.conflict ?? []));
    this.toolbar.refresh();
  }

  /**
   * @param {number} cell
   * @param {string} sign
   */
  #choose(cell, sign) {
    const clue = sign === "?" ? ANY_SIZE : Number(sign) || 0;
    // Another choice is an edit, whose undoing brings the doubt back.
    if (!this.draft.edit(withClue(this.draft.position, cell, clue))) {
      const doubtful = this.#kept.doubtful.filter((doubt) => doubt.cell !== cell);
      this.#kept = { ...this.#kept, doubtful };
      keep(this.#kept);
      this.#drawDoubts();
    }
    this.#goTo(this.#doubts[0]?.cell ?? cell);
  }
}
