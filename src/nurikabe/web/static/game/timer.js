// The player's stopwatch.

export class Timer {
  #banked;
  /** @type {number | null} */
  #runningSince = null;

  /** @param {number} ms */
  constructor(ms) {
    this.#banked = ms;
  }

  get ms() {
    const running = this.#runningSince === null ? 0 : performance.now() - this.#runningSince;
    return Math.round(this.#banked + running);
  }

  get running() {
    return this.#runningSince !== null;
  }

  /** @param {boolean} running */
  setRunning(running) {
    this.#banked = this.ms;
    this.#runningSince = running ? performance.now() : null;
  }

  /** @param {number} ms A reading from another tab or device. The timer never goes back. */
  catchUp(ms) {
    this.#banked += Math.max(0, ms - this.ms);
  }
}
