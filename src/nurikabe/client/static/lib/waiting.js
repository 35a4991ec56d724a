// Every wait for the back end shows, and one for a server has a time limit.

import { engineProgress } from "../engine/progress.js";
import { SERVERLESS } from "./addresses.js";
import { fill, h } from "./dom.js";
import { ApiError, SILENT } from "./errors.js";
import { say } from "./words.js";

/**
 * @typedef {object} WaitOptions
 * @property {AbortSignal} [signal] Calls the wait off.
 * @property {number} [patience] The time limit, in milliseconds.
 * @property {boolean} [quiet] For a wait that holds nobody up, or that its screen shows already.
 */

/** For what only needs the database. */
export const PATIENCE_MS = 10_000;
/** For a short job of the solver's, which may first wait in a queue. */
export const JOB_PATIENCE_MS = 25_000;
/** For a long one, such as making a puzzle. */
export const LONG_JOB_PATIENCE_MS = 125_000;

const WAITING = SERVERLESS ? say("Working…") : say("Waiting for the server…");
const sign = h("p", { class: "waiting late", role: "progressbar", "aria-label": WAITING });
let shownWaits = 0;

/**
 * Runs `work`, and gives up on it at the time limit.
 * @template T
 * @param {(signal: AbortSignal) => Promise<T>} work Given a signal that aborts on giving up.
 * @param {WaitOptions} [options]
 * @returns {Promise<T>}
 * @throws {ApiError} Or the reason of `options.signal`, once that aborts.
 */
export async function waitFor(work, { signal, patience = PATIENCE_MS, quiet = false } = {}) {
  signal?.throwIfAborted();
  const givingUp = new AbortController();
  const callOff = () => givingUp.abort(signal?.reason);
  // The engine's download and jobs have limits of their own, and a phone may be slow.
  const limit = SERVERLESS
    ? 0
    : setTimeout(() => givingUp.abort(new ApiError(0, SILENT)), patience);
  signal?.addEventListener("abort", callOff);
  /** @type {Promise<never>} */
  const givenUp = new Promise((_, reject) => {
    givingUp.signal.addEventListener("abort", () => reject(givingUp.signal.reason));
  });
  try {
    const outcome = Promise.race([givenUp, work(givingUp.signal)]);
    return await (quiet ? outcome : showWait(outcome));
  } finally {
    clearTimeout(limit);
    signal?.removeEventListener("abort", callOff);
  }
}

/**
 * Shows a sign until `outcome` settles, if that takes long enough to notice.
 * @template T
 * @param {Promise<T>} outcome
 */
export async function showWait(outcome) {
  if (shownWaits++ === 0) {
    fill(sign, h("span", { class: "spinner" }), WAITING, engineProgress());
    document.getElementById("announcer")?.append(sign);
  }
  try {
    return await outcome;
  } finally {
    if (--shownWaits === 0) sign.remove();
  }
}
