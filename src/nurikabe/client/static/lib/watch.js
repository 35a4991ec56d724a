// Keeps what the server says up to date: through sleep, and after an outage.

import { ENGINE_UP } from "../engine/progress.js";
import { fill, h } from "./dom.js";
import { ApiError } from "./errors.js";
import { paragraph, say } from "./words.js";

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
  for (const type of ["online", ENGINE_UP]) addEventListener(type, () => refresh(), { signal });
  document.addEventListener("visibilitychange", () => document.hidden || refresh(), { signal });
  return { first: refresh(quiet), refresh: () => refresh(false) };
}

/**
 * Keeps a screen that shows one answer of the server's up to date, and says when it is not.
 * @template T
 * @param {import("../shell/router.js").Screen} screen
 * @param {Pick<Subject<T>, "ask" | "lifetime"> & { heading: string, draw: (answer: T) => HTMLElement }} page
 */
export function watchPage({ root, signal }, { heading, draw, ...subject }) {
  const notice = h("p", { class: "notice", role: "alert" });
  /** @type {HTMLElement} */
  let page = h("div", { class: "page stack" }, h("h1", {}, heading));
  let drawn = "";

  /** @param {T} answer */
  function onAnswer(answer) {
    notice.remove();
    if (JSON.stringify(answer) === drawn) return;
    drawn = JSON.stringify(answer);
    page = draw(answer);
    fill(root, page);
  }

  /** @param {ApiError} error */
  function onTrouble({ message }) {
    const outlook = drawn
      ? say("What you see may be out of date.")
      : say("This page will fill as soon as it can.");
    notice.textContent = paragraph(message, outlook);
    if (!drawn) fill(root, page);
    if (!notice.isConnected) page.firstChild?.after(notice);
  }

  return watch({ ...subject, onAnswer, onTrouble }, signal);
}
