// The player's stopwatch, which all their tabs and devices share.

/** @typedef {{ elapsed_ms: number, pause_turns: number }} Reading */

export class Timer {
  #banked;
  /** @type {number | null} */
  #runningSince = null;
  /** How often the game has been paused or resumed. Of two readings, the higher is the newer. */
  #pauseTurns;
  /** The player has pressed Resume, and no one else knows yet. */
  #resumedHere = false;

  /** @param {Reading} reading */
  constructor({ elapsed_ms, pause_turns }) {
    this.#banked = elapsed_ms;
    this.#pauseTurns = pause_turns;
  }

  get ms() {
    const running = this.#runningSince === null ? 0 : performance.now() - this.#runningSince;
    return Math.round(this.#banked + running);
  }

  /** @returns {Reading} */
  get reading() {
    return { elapsed_ms: this.ms, pause_turns: this.#pauseTurns };
  }

  get running() {
    return this.#runningSince !== null;
  }

  get paused() {
    return this.#pauseTurns % 2 === 1;
  }

  /** @param {boolean} running */
  setRunning(running) {
    this.#banked = this.ms;
    this.#runningSince = running ? performance.now() : null;
  }

  /** @param {boolean} paused */
  setPaused(paused) {
    if (paused === this.paused) return;
    this.#pauseTurns += 1;
    this.#resumedHere = !paused;
  }

  /**
   * Takes a reading from another tab or the server. The timer goes back only for a pause that it
   * has missed, and so has run through.
   * @param {Reading} reading
   */
  follow({ elapsed_ms, pause_turns }) {
    if (pause_turns < this.#pauseTurns) return;
    const gain = elapsed_ms - this.ms;
    this.#banked += pause_turns > this.#pauseTurns ? gain : Math.max(0, gain);
    this.#pauseTurns = pause_turns;
    if (this.#resumedHere && this.paused) this.#pauseTurns += 1;
    else this.#resumedHere = false;
  }
}
