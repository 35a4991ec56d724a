// What hints, "Am I right so far?" and "Back to my first mistake" share: asking the server, with
// the player's leave, and telling its answer in the game's panel a frame at a time.

import { changesBetween, DOT, SEA } from "../board/grid.js";
import { button, iconButton } from "../lib/controls.js";
import { confirmDialog } from "../lib/dialog.js";
import { h } from "../lib/dom.js";
import { ApiError } from "../lib/errors.js";
import { preferences, watchPreferences } from "../lib/preferences.js";
import { say, sayAs } from "../lib/words.js";
import { drawFrame, wordsOf } from "./frames.js";
import { placeAmong } from "./words.js";

/** @import { Change, Marks } from "../board/grid.js" */
/** @import { GameContext } from "../game/screen.js" */
/** @import { GameView } from "api" */
/** @import { Frame } from "./frames.js" */
/**
 * @typedef {object} Question
 * @property {string} route
 * @property {string} title Of the dialog that says what asking costs.
 * @property {string} action Its button.
 * @property {string} offline
 * @property {() => object} [body] Sent with it.
 */
/** @typedef {{ label: string, run?: () => void }} Ending */
/**
 * @typedef {object} Turn
 * @property {string} [next] Labels the button that leads on.
 * @property {boolean} [landmark] Whether Skip stops here, short of the end.
 * @property {() => void} [onShow]
 */
/**
 * @typedef {object} Story
 * @property {(Frame & Turn)[]} frames
 * @property {Ending[]} [endings] The last frame's buttons. The first is the usual choice.
 * @property {Change[]} [move] What it leads to. The player may make this by hand meanwhile,
 *   and one who makes no dots need only shade.
 */

export class Help {
  #game;
  #asking = false;
  /** @type {(Story & { marks: Marks }) | null} */
  #story = null;
  #at = 0;

  /** @param {GameContext} game */
  constructor(game) {
    this.#game = game;
    game.session.on("marks", () => this.#followMarks());
    watchPreferences(() => this.#label(), game.signal);
  }

  /** Whether a story of several frames is being told. */
  get underWay() {
    return this.#story !== null && this.#story.frames.length > 1;
  }

  /**
   * @param {Question} question
   * @returns {Promise<any>} Null if there is no answer about the marks as they now stand.
   */
  async ask(question) {
    if (this.#asking) return null;
    this.#asking = true;
    try {
      const { title, action } = question;
      const text = costOfHelp(this.#game.session.game);
      if (text && !(await confirmDialog({ title, text, action }))) return null;
      return await this.#fetch(question);
    } finally {
      this.#asking = false;
    }
  }

  /** @param {Story} story */
  tell(story) {
    if (!this.#game.session.playing) return; // taking the wrong marks off may have won the game
    this.#game.panel.close();
    this.#story = { ...story, marks: this.#game.session.marks };
    this.#game.tell("");
    this.#label();
    this.#show(0);
  }

  advance() {
    if (this.#story?.frames[this.#at + 1]) return this.#show(this.#at + 1);
    this.#end(this.#story?.endings?.[0]);
  }

  /** @param {string} [control] A selector; by default, the button that leads on. */
  focus(control = ".primary") {
    const element = this.#game.panel.element.querySelector(control);
    if (element instanceof HTMLElement) element.focus();
  }

  /** @param {Question} question */
  async #fetch({ route, offline, body }) {
    const { session, tell, signal } = this.#game;
    const { marks } = session;
    tell(""); // such as why the last question failed
    try {
      const answer = await session.ask(route, body);
      const used = [...session.game.techniques_hinted, answer.technique?.name ?? []].flat();
      session.update({ hinted: true, ranked: false, techniques_hinted: [...new Set(used)] });
      if (signal.aborted) return null;
      if (marks === session.marks && session.playing) return answer;
      tell(say("The game moved on meanwhile, so ask again."));
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
      tell(error.offline ? offline : error.message, "bad");
    }
    return null;
  }

  /** @param {Ending} [ending] */
  #end(ending) {
    this.#game.panel.close();
    ending?.run?.();
  }

  /** @param {number} at */
  #show(at) {
    if (!this.#story) return;
    const { frames, endings = [] } = this.#story;
    const { board, panel } = this.#game;
    const { title, next, onShow } = frames[at];
    const left = frames.length - 1 - at;
    const onward = left
      ? [button(next ?? say("Next"), () => this.advance(), { kind: "primary" })]
      : endings.map((ending, place) =>
          button(ending.label, () => this.#end(ending), { kind: place ? undefined : "primary" }),
        );
    const landmark = frames.findIndex((frame, place) => frame.landmark && place > at + 1);
    const skip = () => this.#show(landmark < 0 ? at + left : landmark);
    const goBack = () => {
      this.#show(at - 1);
      this.focus(".hint-back");
    };
    const back = iconButton("back", say("Previous"), goBack);
    back.classList.add("hint-back");
    this.#at = at;
    panel.show({
      title,
      place: this.underWay ? placeAmong(at, frames) : "",
      body: h("div", { class: this.underWay && "hint-words" }, wordsOf(board, frames[at])),
      actions: [
        ...onward,
        !next &&
          left > 1 &&
          button(sayAs("to the end of a reason", "Skip"), skip, { kind: "quiet" }),
        at > 0 && back,
      ].filter(Boolean),
      onClose: this.#clear,
    });
    drawFrame(board, frames[at]);
    onShow?.();
  }

  /** A story stays for as long as the player marks only cells that it decides. */
  #followMarks() {
    if (!this.#story) return;
    const { session, board, panel, tell } = this.#game;
    const { frames, marks, move = [] } = this.#story;
    const told = [...move, ...(frames.at(-1)?.ghosts ?? [])].map(([cell]) => cell);
    const strayed = changesBetween(marks, session.marks).some(([cell]) => !told.includes(cell));
    const sea = move.filter(([, mark]) => mark === SEA);
    const needed = sea.length && !marks.includes(DOT) ? sea : move;
    if (needed.length && needed.every(([cell, mark]) => session.marks[cell] === mark)) {
      panel.close();
      if (!strayed) tell(say("That is the step."), "good");
    } else if (strayed) panel.close();
    else drawFrame(board, frames[this.#at]);
  }

  #clear = () => {
    this.#story = null;
    this.#label();
    drawFrame(this.#game.board, {});
  };

  /** Every frame that lights cells may name them. */
  #label() {
    const naming = this.#story?.frames.some(({ lit }) => lit) ?? false;
    this.#game.board.showLabels(naming || preferences.labels);
  }
}

/**
 * @param {GameView} game
 * @returns {string | null} Null where help costs nothing, or nothing more.
 */
export function costOfHelp({ hinted, ranked, kind, rival }) {
  if (hinted) return null;
  if (ranked) {
    return say(
      "Help takes this game off the time board, and it can set no personal best. It still counts as solved.",
    );
  }
  if (kind === "preset") {
    return say("With help, this game can set no personal best. It still counts as solved.");
  }
  if (rival) return say("With help, your result in this challenge says so.");
  if (kind === "daily") {
    return say(
      "With help, the daily still counts as solved, but the line that you share says “with hints”.",
    );
  }
  return null;
}
