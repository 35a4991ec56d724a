// One open game. A stroke counts at once, is kept in this browser, and is then sent to the server.

import { changesBetween, readGrid, writeMarks } from "../board/grid.js";
import { standIn } from "../engine/offer.js";
import { awaitsEngine } from "../engine/progress.js";
import { api } from "../lib/api.js";
import { ApiError } from "../lib/errors.js";
import { keepStorage } from "../lib/storage.js";
import { JOB_PATIENCE_MS, showWait, waitFor } from "../lib/waiting.js";
import { survey } from "../rules/check.js";
import { handOver } from "./handover.js";
import { paintStroke, StrokeLog, sharedLength } from "./log.js";
import { reconcile } from "./reconcile.js";
import { freshSave, isWon, readSave, removeSave, watchSave, writeSave } from "./saves.js";
import { fetchGame, outbox, sendBatch } from "./sync.js";
import { Timer } from "./timer.js";

/** @import { Change } from "../board/grid.js" */
/** @import { GameView, LoggedStroke } from "api" */
/** @import { Save } from "./saves.js" */
/**
 * @typedef {"marks" | "state" | "elsewhere"} SessionEvent The marks changed; anything at all
 *   changed; strokes came from another tab or device.
 */

const TIMER_SAVE_MS = 10_000;
/** With a copy to fall back on, the server is not waited for long. */
const OPENING_PATIENCE_MS = 3000;

export class Session {
  #events = new EventTarget();
  #signal;
  #sent;
  #surveyed;
  /** @type {ApiError | null} Why the last request failed, until one succeeds. */
  trouble = null;
  /** False if this browser's storage is full or switched off. */
  keptLocally = true;
  /** The server no longer has the game for this player. */
  gone = false;
  #trialAhead;
  /** The timeout until which strokes are gathered, as a crowded server has asked; or 0. */
  #gathering = 0;

  /**
   * Opens a game from the server and this browser's copy, or from whichever of them there is.
   * @param {string} id
   * @param {AbortSignal} signal Closes the session.
   * @param {GameView} [fetched] The game, if the server has only just sent it.
   */
  static async open(id, signal, fetched) {
    const patience = readSave(id) ? OPENING_PATIENCE_MS : undefined;
    /** @param {AbortSignal} signal */
    const ask = (signal) => outbox.run(() => fetchGame(id, { signal }));
    let game = fetched;
    try {
      if (!(awaitsEngine() && readSave(id))) game ??= await waitFor(ask, { patience });
    } catch (error) {
      if (error instanceof ApiError && error.status === 404) removeSave(id);
      if (!(error instanceof ApiError && error.passing && readSave(id))) throw error;
    }
    signal.throwIfAborted();
    const session = new Session(readSave(id) ?? freshSave(/** @type {GameView} */ (game)), signal);
    if (game) session.#takeFromServer(game);
    else session.#sendSoon();
    return session;
  }

  /**
   * @param {Save} save
   * @param {AbortSignal} signal
   */
  constructor({ game, sent, trialDepth, trialAhead = null, setAside }, signal) {
    /** What the server says of the game. For its strokes and marks, see `log`. */
    this.game = game;
    this.puzzle = readGrid(game.grid).puzzle;
    this.log = new StrokeLog(this.puzzle, game.strokes);
    this.timer = new Timer(game);
    /** How many steps stood when the trial began; null outside a trial. */
    this.trialDepth = trialDepth;
    this.#trialAhead = trialAhead;
    /** Marks made here that another device's strokes displaced. */
    this.setAside = setAside;
    /** What the rules make of the marks. */
    this.survey = survey(this.puzzle, this.marks);
    this.#surveyed = this.marks;
    this.#sent = sent;
    this.#signal = signal;
    this.#judge();
    this.#watchSurroundings(signal);
  }

  get marks() {
    return this.log.marks;
  }

  /** The log's length, which requests about the present marks quote. */
  get seq() {
    return this.log.strokes.length;
  }

  get unsent() {
    return this.#sent < this.seq;
  }

  get solved() {
    return this.seq > 0 && this.survey.solved;
  }

  get paused() {
    return this.timer.paused && !this.solved;
  }

  get playing() {
    return !this.solved && !this.paused && !this.gone;
  }

  get canUndo() {
    return this.log.steps.length > (this.trialDepth ?? 0);
  }

  get canRedo() {
    return this.log.canRedo;
  }

  /** The cells whose marks the trial has changed. */
  get trialCells() {
    if (this.trialDepth === null) return [];
    return changesBetween(this.log.marksAt(this.trialDepth), this.marks).map(([cell]) => cell);
  }

  /**
   * @param {SessionEvent} type
   * @param {() => void} listener
   */
  on(type, listener) {
    this.#events.addEventListener(type, listener, { signal: this.#signal });
  }

  /** @param {Change[]} changes Made as one stroke, which one Undo takes back. */
  paint(changes, { assisted = false } = {}) {
    if (changes.length) this.#play([paintStroke(changes, assisted)]);
  }

  undo() {
    if (this.canUndo) this.#play([{ kind: "undo" }]);
  }

  redo() {
    if (!this.playing || !this.log.canRedo) return;
    if (this.log.steps.length === this.#trialAhead) this.trialDepth = this.#trialAhead;
    this.#play([{ kind: "redo" }]);
  }

  /** Discards any trial, so that Undo brings back only the marks that the player was sure of. */
  restart() {
    if (this.trialDepth !== null) this.rewind(this.trialDepth);
    if (this.marks.some(Boolean)) this.#play([{ kind: "restart" }]);
  }

  /** @param {number} depth Undoes until this many steps stand, and ends a trial that this undoes. */
  rewind(depth) {
    if (!this.playing) return;
    if (this.trialDepth !== null && depth <= this.trialDepth) {
      if (this.log.steps.length > this.trialDepth) this.#trialAhead = this.trialDepth;
      this.trialDepth = null;
    }
    if (depth >= this.log.steps.length) this.#changed("marks");
    else this.#play(this.log.steps.slice(depth).map(() => ({ kind: "undo" })));
  }

  /** @param {boolean} trying Ending a trial keeps its marks; `rewind` discards them. */
  setTrial(trying) {
    if (!trying) this.#trialAhead = null;
    this.trialDepth = trying ? this.log.steps.length : null;
    this.#changed("marks");
  }

  /** @param {boolean} paused */
  setPaused(paused) {
    if (this.gone) return;
    this.timer.setPaused(paused);
    this.#changed();
    this.#sendSoon();
  }

  /** @param {boolean} wanted Whether to put the marks that were set aside back on the board. */
  settleSetAside(wanted) {
    const changes = this.setAside.filter(([cell, mark]) => this.marks[cell] !== mark);
    this.setAside = [];
    if (wanted) this.paint(changes);
    this.#changed();
  }

  /** @param {Partial<GameView>} facts What an answer of the server said about the game. */
  update(facts) {
    this.game = { ...this.game, ...facts };
    this.#changed();
  }

  /**
   * Asks the server about the present marks, once it has every stroke.
   * @param {string} route After the game's address, such as "check".
   * @param {() => object} [body] Sent along with `seq`. Called as the question leaves.
   * @returns {Promise<any>}
   * @throws {ApiError}
   */
  ask(route, body) {
    const question = () => ({ seq: this.seq, ...body?.() });
    const asking = this.#request(async () => {
      try {
        await handOver(this.game.id);
        while (this.unsent) await this.#sendBatch();
        const path = `/api/games/${this.game.id}/${route}`;
        return await api("POST", path, question(), { patience: JOB_PATIENCE_MS });
      } catch (error) {
        return (await standIn(error)).helpOffline(this.#save().game, route, question());
      }
    });
    return showWait(asking); // also while it waits for its turn
  }

  /** @param {Omit<LoggedStroke, "ms">[]} strokes */
  #play(strokes) {
    if (!this.playing || !strokes.length) return;
    for (const stroke of strokes) this.log.append({ ...stroke, ms: this.timer.ms });
    if (!this.log.canRedo) this.#trialAhead = null;
    this.game.updated_at = Date.now();
    keepStorage();
    this.#changed("marks");
    if (this.solved || !this.#gathering) this.#sendStrokes();
  }

  #sendStrokes() {
    if (!outbox.waiting) this.#sendSoon({ strokesOnly: true });
  }

  /** @param {number} ms */
  #gatherFor(ms) {
    clearTimeout(this.#gathering);
    const end = () => {
      this.#gathering = 0;
      if (!this.#signal.aborted) this.#sendStrokes();
    };
    this.#gathering = ms ? setTimeout(end, ms) : 0;
  }

  /** @param {...SessionEvent} events */
  #changed(...events) {
    if (this.#signal.aborted) return;
    this.#judge();
    this.#keep();
    this.#emit(...events, "state");
  }

  #keep() {
    if (this.gone) removeSave(this.game.id);
    else this.keptLocally = writeSave(this.#save());
  }

  /** @param {...SessionEvent} events */
  #emit(...events) {
    for (const type of events) this.#events.dispatchEvent(new Event(type));
  }

  #judge() {
    if (this.#surveyed !== this.marks) this.survey = survey(this.puzzle, this.marks);
    this.#surveyed = this.marks;
    if (this.solved) this.trialDepth = null;
    this.timer.setRunning(this.playing && !document.hidden);
  }

  /** @returns {Save} */
  #save() {
    const { log, trialDepth, setAside } = this;
    const marks = writeMarks(this.puzzle, log.marks);
    const game = { ...this.game, strokes: log.strokes, marks, ...this.timer.reading };
    return { game, sent: this.#sent, trialDepth, trialAhead: this.#trialAhead, setAside };
  }

  /** @param {AbortSignal} signal */
  #watchSurroundings(signal) {
    const timerSaves = setInterval(() => this.timer.running && this.#sendSoon(), TIMER_SAVE_MS);
    const saveNow = () => {
      const saved = readSave(this.game.id); // a tab that slept has missed what others saved
      if (saved) this.#takeFromTab(saved);
      this.#changed();
    };
    const onVisibility = () => {
      saveNow();
      if (!this.game.result) this.#sendSoon({ keepalive: document.hidden });
    };
    document.addEventListener("visibilitychange", onVisibility, { signal });
    addEventListener("pagehide", saveNow, { signal });
    addEventListener("online", () => this.#sendSoon(), { signal });
    watchSave(this.game.id, (save) => (save ? this.#takeFromTab(save) : this.#sendSoon()), signal);
    signal.addEventListener("abort", () => {
      clearInterval(timerSaves);
      outbox.stopRetrying();
      this.timer.setRunning(false);
      this.#keep();
      if (!this.game.result) this.#sendSoon();
    });
  }

  /** @param {{ strokesOnly?: boolean, keepalive?: boolean }} [options] */
  #sendSoon({ strokesOnly = false, keepalive = false } = {}) {
    if (this.gone) return;
    const sending = this.#request(async () => {
      if (!strokesOnly) await this.#sendBatch(keepalive);
      while (this.unsent) await this.#sendBatch();
    });
    sending.catch((error) => {
      if (!(error instanceof ApiError)) throw error; // an ApiError is shown, as `trouble`
    });
  }

  /**
   * @template T
   * @param {() => Promise<T>} request
   */
  #request(request) {
    return outbox.run(async () => {
      try {
        return await request();
      } catch (error) {
        if (error instanceof ApiError && error.body.game) this.#takeFromServer(error.body.game);
        if (error instanceof ApiError && error.status === 404) {
          this.gone = true;
          this.#changed();
        }
        throw error;
      }
    });
  }

  async #sendBatch(keepalive = false) {
    try {
      const { sent, receipt } = await sendBatch(this.#save(), { keepalive });
      const { mistakes, hinted, result } = receipt;
      outbox.stopRetrying();
      this.trouble = null;
      this.#gatherFor(receipt.gather_ms);
      if (receipt.seq !== sent)
        return this.#takeFromServer(await fetchGame(this.game.id, { quiet: true }));
      this.#sent = sent;
      this.#followTimer(receipt);
      this.update({ mistakes, hinted, result, ranked: this.game.ranked && !hinted });
    } catch (error) {
      if (error instanceof ApiError && !error.body.game && !this.#signal.aborted) {
        this.trouble = error;
        if (error.passing) outbox.retryLater(() => this.#sendSoon());
        this.#changed();
      }
      throw error;
    }
  }

  /** @param {import("./timer.js").Reading} reading The server's. */
  #followTimer(reading) {
    this.timer.follow(reading);
    if (this.timer.reading.pause_turns > reading.pause_turns && !this.solved) this.#sendSoon();
  }

  /** @param {GameView} game */
  #takeFromServer(game) {
    const { save, movedOn } = reconcile(this.#save(), game);
    if (movedOn) this.#adopt(save);
    this.game = game;
    this.trouble = null;
    this.#sent = save.sent;
    this.#followTimer(game);
    if (movedOn) this.#changed("marks", "elsewhere");
    else this.#changed();
    if (this.unsent) this.#sendSoon({ strokesOnly: true });
  }

  /** @param {Save} save Its log takes the place of this one. */
  #adopt({ game, sent, trialDepth, trialAhead = null, setAside }) {
    this.log = new StrokeLog(this.puzzle, game.strokes);
    this.#sent = sent;
    this.trialDepth = trialDepth;
    this.#trialAhead = trialAhead;
    this.setAside = setAside;
  }

  /**
   * Tabs of one browser share a save, so they follow each other, also without a network.
   * @param {Save} save
   */
  #takeFromTab(save) {
    const { strokes, mistakes, result } = save.game;
    const shared = sharedLength(this.log.strokes, strokes);
    // If it is behind, or has parted, the server will settle it. But no save may overwrite a win.
    const parted = shared < this.seq;
    if (parted && (this.solved || !isWon(save))) return;
    const movedOn = parted || shared < strokes.length || save.trialDepth !== this.trialDepth;
    if (parted) this.#adopt(save);
    else for (const stroke of strokes.slice(shared)) this.log.append(stroke);
    this.game = { ...this.game, result, mistakes: Math.max(mistakes, this.game.mistakes) };
    this.#sent = Math.max(this.#sent, save.sent);
    this.trialDepth = save.trialDepth;
    this.#trialAhead = save.trialAhead ?? null;
    this.timer.follow(save.game);
    this.#judge();
    if (movedOn) this.#emit("marks", "elsewhere");
    this.#emit("state");
  }
}
