// Keeps what the server says up to date: through sleep, and after an outage.

import { ApiError } from "./errors.js";

const TICK_MS = 1000;
const RETRY_MS = 10_000;

/**
 * @template T
 * @typedef {object} Subject
 * @property {(options: { signal: AbortSignal, quiet: boolean }) => Promise<T>} ask
 * @property {(answer: T) => void} onAnswer
 * @property {(error: ApiError) => void} [onTrouble] The server is away. It will be asked again.
 * @property {(answer: T) => number} [lifetime] How long an answer holds, in milliseconds.
 */

/**
 * Asks now, and again whenever the answer may have changed. Settles with the first try.
 * @template T
 * @param {Subject<T>} subject
 * @param {AbortSignal} signal
 * @param {{ quiet?: boolean }} [options] Whether even the first wait goes unshown.
 */
export function watch({ ask, onAnswer, onTrouble, lifetime }, signal, { quiet = false } = {}) {
  /** When to ask again, by the wall clock, which unlike a timeout also runs during sleep. */
  let staleAt = Infinity;
  let turns = 0;

  async function refresh(quiet = true) {
    staleAt = Infinity;
    const turn = ++turns;
    const overtaken = () => signal.aborted || turn !== turns;
    try {
      const answer = await ask({ signal, quiet });
      if (overtaken()) return;
      staleAt = Date.now() + (lifetime?.(answer) ?? Infinity);
      onAnswer(answer);
    } catch (error) {
      if (overtaken()) return;
      if (!(error instanceof ApiError && error.passing)) throw error;
      staleAt = Date.now() + RETRY_MS;
      onTrouble?.(error);
    }
  }

  const ticking = setInterval(() => Date.now() >= staleAt && refresh(), TICK_MS);
  signal.addEventListener("abort", () => clearInterval(ticking));
  addEventListener("online", () => refresh(), { signal });
  document.addEventListener("visibilitychange", () => document.hidden || refresh(), { signal });
  return { first: refresh(quiet), refresh: () => refresh(false) };
}
