// The workers that run the engine. One serves as long as requests are quick. Another starts when a
// request has waited behind a long job, so that a job never holds up a save.

import { ApiError } from "../lib/errors.js";
import { say } from "../lib/words.js";
import { noteEngineUp, noteLoaded } from "./progress.js";

/** @import { Parts } from "./download.js" */
/** @import { CALLS } from "./worker.js" */
/** @typedef {{ resolve: (worker: EngineWorker) => void, reject: (error: unknown) => void }} Waiter */

const MOST_WORKERS = 3;
/** Longer than an ordinary request takes on a slow phone, where a second worker costs the most. */
const WAIT_BEFORE_ANOTHER_MS = 1500;
const SPARE_RETIRES_MS = 120_000;
/** Pyodide does not report every failure to start. */
const START_LIMIT_MS = 120_000;
const BROKEN = { error: "fault", message: say("The game's engine failed. Your games are safe.") };

export class EngineWorker {
  #worker = new Worker(new URL("./worker.js", import.meta.url), { type: "module" });
  /** @type {((answer: { value?: any, fault?: string }) => void) | null} */
  #settle = null;
  ended = false;

  constructor() {
    this.#worker.onmessage = ({ data }) => this.#settle?.(data);
    this.#worker.onerror = ({ message }) => this.#settle?.({ fault: message ?? "No script." });
  }

  /**
   * @template {keyof typeof CALLS} Name
   * @param {Name} name
   * @param {Parameters<(typeof CALLS)[Name]>} given
   * @returns {Promise<Awaited<ReturnType<(typeof CALLS)[Name]>>>}
   */
  call(name, ...given) {
    return new Promise((resolve, reject) => {
      this.#settle = ({ value, fault }) => {
        this.#settle = null;
        if (fault === undefined) return resolve(value);
        if (fault) console.error(fault);
        this.end();
        reject(new ApiError(500, BROKEN));
      };
      if (this.ended) this.#settle({ fault: "" });
      else this.#worker.postMessage([name, ...given]);
    });
  }

  /** The only way to stop Python without shared memory, which static hosts do not allow. */
  end() {
    this.ended = true;
    this.#worker.terminate();
    this.#settle?.({ fault: "" });
  }
}

export class Workers {
  #load;
  #count = 0;
  #starting = false;
  /** @type {EngineWorker[]} */
  #idle = [];
  /** @type {Waiter[]} */
  #waiters = [];
  #retiring = 0;

  /** @param {(onProgress: (share: number) => void) => Promise<Parts>} load */
  constructor(load) {
    this.#load = load;
  }

  /**
   * A worker for the caller alone, until it is given back.
   * @param {AbortSignal | null} [signal]
   * @returns {Promise<EngineWorker>}
   */
  take(signal) {
    return new Promise((resolve, reject) => {
      signal?.throwIfAborted();
      const idle = this.#idle.pop();
      if (idle) return resolve(idle);
      const waiter = { resolve, reject };
      this.#waiters.push(waiter);
      signal?.addEventListener("abort", () => {
        this.#waiters = this.#waiters.filter((other) => other !== waiter);
        reject(signal.reason);
      });
      if (!this.#count) this.#startOne();
      else
        setTimeout(
          () => this.#waiters.includes(waiter) && this.#startOne(),
          WAIT_BEFORE_ANOTHER_MS,
        );
    });
  }

  /** @param {EngineWorker} worker */
  giveBack(worker) {
    if (worker.ended) {
      if (--this.#count === 0 || this.#waiters.length) this.#startOne();
      return;
    }
    const waiter = this.#waiters.shift();
    if (waiter) return waiter.resolve(worker);
    this.#idle.push(worker);
    clearTimeout(this.#retiring);
    this.#retiring = setTimeout(() => this.#retireSpares(), SPARE_RETIRES_MS);
  }

  #retireSpares() {
    for (const spare of this.#idle.splice(1)) {
      spare.end();
      this.#count--;
    }
  }

  async #startOne() {
    if (this.#starting || this.#count >= MOST_WORKERS) return;
    this.#starting = true;
    try {
      const worker = await this.#started();
      this.#count++;
      this.giveBack(worker);
      noteEngineUp();
      const [next] = this.#waiters;
      setTimeout(() => this.#waiters.includes(next) && this.#startOne(), WAIT_BEFORE_ANOTHER_MS);
    } catch (error) {
      noteLoaded(null);
      if (!this.#count) for (const { reject } of this.#waiters.splice(0)) reject(error);
    } finally {
      this.#starting = false;
    }
  }

  async #started() {
    const parts = await this.#load((share) => this.#count || noteLoaded(share));
    const worker = new EngineWorker();
    const limit = setTimeout(() => worker.end(), START_LIMIT_MS);
    await worker.call("start", parts).finally(() => clearTimeout(limit));
    return worker;
  }
}
