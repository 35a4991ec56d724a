// One puzzle's strokes and time. They are kept under the puzzle itself, not under the file, so
// they outlast a new version of the page.

import { StrokeLog } from "../game/log.js";
import { readStored, watchStored, writeStored } from "../lib/storage.js";
import { survey } from "../rules/check.js";
import { readCode } from "./pack.js";

/** @import { LoggedStroke } from "api" */

const VERSION = 1;
/** @type {(code: string) => string} */
const keyOf = (code) => `embedded:${code}`;

export class Progress {
  /** Known from the start where it can be, so that saying so never moves a board in play. */
  kept = hasStorage();
  #key;
  #banked = 0;
  /** @type {number | null} */
  #runningSince = null;

  /**
   * @param {string} code
   * @param {() => void} onChange Called after another tab's move.
   */
  constructor(code, onChange) {
    this.#key = keyOf(code);
    this.puzzle = readCode(code);
    this.log = this.#stored();
    this.survey = survey(this.puzzle, this.log.marks);
    watchStored(this.#key, () => {
      this.#adopt(this.#stored());
      onChange();
    });
  }

  /** @param {string} code Tells without replaying its strokes. */
  static isSolved(code) {
    return readStored(keyOf(code), VERSION)?.solved === true;
  }

  get ms() {
    const running = this.#runningSince === null ? 0 : performance.now() - this.#runningSince;
    return Math.round(this.#banked + running);
  }

  /** @param {Omit<LoggedStroke, "ms">} stroke */
  play(stroke) {
    this.log.append({ ...stroke, ms: this.ms });
    this.#adopt(this.log);
    this.#runTimer(!this.survey.solved);
    this.#save();
  }

  startAfresh() {
    [this.#banked, this.#runningSince] = [0, null];
    this.#adopt(new StrokeLog(this.puzzle));
    this.#save();
  }

  /** Stops the timer until the next stroke, as the player may only be reading the page around. */
  rest() {
    if (this.#runningSince === null) return;
    this.#runTimer(false);
    this.#save();
  }

  /** @param {StrokeLog} log */
  #adopt(log) {
    this.log = log;
    this.survey = survey(this.puzzle, log.marks);
  }

  /** @param {boolean} running */
  #runTimer(running) {
    this.#banked = this.ms;
    this.#runningSince = running ? performance.now() : null;
  }

  #stored() {
    const { strokes, ms } = readStored(this.#key, VERSION) ?? {};
    [this.#banked, this.#runningSince] = [Number(ms) || 0, null];
    try {
      return new StrokeLog(this.puzzle, strokes);
    } catch {
      return new StrokeLog(this.puzzle); // the storage is shared with the rest of its site
    }
  }

  #save() {
    const value = { strokes: this.log.strokes, ms: this.ms, solved: this.survey.solved };
    this.kept = writeStored(this.#key, VERSION, value);
  }
}

function hasStorage() {
  try {
    return Boolean(localStorage);
  } catch {
    return false; // as in a sandboxed frame
  }
}
