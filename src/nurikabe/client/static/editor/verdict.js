// What the solver says of the puzzle on the board, and never of an earlier one.

import { ApiError } from "../lib/errors.js";
import { JOB_PATIENCE_MS, LONG_JOB_PATIENCE_MS } from "../lib/waiting.js";
import { postForLines } from "./requests.js";

/** @import { Puzzle } from "../board/grid.js" */
/** @import { DraftVerdict } from "api" */

export class Verdict {
  /** @type {DraftVerdict | null} */
  finding = null;
  /** @type {ApiError | null} Why the work stopped short, if the server refused or was away. */
  trouble = null;
  working = false;
  /** Whether this is the long look that the setter asked for. */
  patient = false;
  /** @type {Puzzle | null} */
  #puzzle = null;
  #asking = new AbortController();
  #changes = new EventTarget();

  /** @param {AbortSignal} signal */
  constructor(signal) {
    signal.addEventListener("abort", () => this.#asking.abort());
    addEventListener("online", () => this.trouble && this.askAgain(), { signal });
  }

  /**
   * Calls back now, and whenever the server has more to say.
   * @param {() => void} onChange
   * @param {AbortSignal} signal
   */
  watch(onChange, signal) {
    this.#changes.addEventListener("change", onChange, { signal });
    onChange();
  }

  #onChange() {
    this.#changes.dispatchEvent(new Event("change"));
  }

  /** @param {Puzzle} puzzle All that was known of another is forgotten before this returns. */
  follow(puzzle) {
    if (JSON.stringify(puzzle) === JSON.stringify(this.#puzzle)) return;
    this.#puzzle = puzzle;
    this.finding = null;
    this.#ask(puzzle, false);
  }

  /** @param {boolean} [patient] */
  askAgain(patient = this.patient) {
    if (this.#puzzle) this.#ask(this.#puzzle, patient);
    this.#onChange();
  }

  /**
   * @param {Puzzle} puzzle
   * @param {boolean} patient
   */
  async #ask(puzzle, patient) {
    this.#asking.abort();
    this.#asking = new AbortController();
    const { signal } = this.#asking;
    this.trouble = null;
    this.patient = patient;
    this.working = puzzle.clues.some(Boolean);
    if (!this.working) return;
    try {
      const patience = patient ? LONG_JOB_PATIENCE_MS : JOB_PATIENCE_MS;
      await postForLines(`verdict?patient=${patient}`, puzzle, { signal, patience }, (finding) => {
        this.finding = finding;
        this.working = !finding.complete;
        this.#onChange();
      });
    } catch (error) {
      if (signal.aborted) return;
      if (!(error instanceof ApiError)) throw error;
      this.trouble = error;
    }
    if (signal.aborted || !this.working) return;
    this.working = false;
    this.#onChange();
  }
}
