// Starts a game and goes to it.

import { standIn } from "../engine/offer.js";
import { awaitsEngine, engineProgress } from "../engine/progress.js";
import { SERVERLESS } from "../lib/addresses.js";
import { api } from "../lib/api.js";
import { button } from "../lib/controls.js";
import { openDialog } from "../lib/dialog.js";
import { h } from "../lib/dom.js";
import { ApiError } from "../lib/errors.js";
import { toast } from "../lib/toast.js";
import { LONG_JOB_PATIENCE_MS, waitFor } from "../lib/waiting.js";
import { say } from "../lib/words.js";
import { navigate } from "../shell/router.js";
import { pruneSaves } from "./saves.js";
import { sendUnsent } from "./sync.js";

/** @import { GameView } from "api" */

/** A game that comes sooner than this needs no word about waiting. */
const NOTICED_WAIT_MS = 350;

let starting = false;
/** @type {GameView | undefined} */
let justStarted;

/**
 * Shows a wait that can be cancelled, and says why if there is no game. For a button.
 * @param {Record<string, unknown>} request The body of POST /api/games.
 * @returns {Promise<void>}
 */
export async function startGame(request) {
  if (starting) return;
  starting = true;
  const cancelling = new AbortController();
  /** @type {import("../lib/dialog.js").Dialog | undefined} */
  let dialog;
  const waiting = setTimeout(() => {
    const cancel = button(say("Cancel"), () => dialog?.close());
    dialog = openDialog(say("Getting your puzzle ready"), waitNotice(), cancel);
    dialog.closed.addEventListener("abort", () => cancelling.abort());
  }, NOTICED_WAIT_MS);
  try {
    await enterGame(request, { signal: cancelling.signal });
  } catch (error) {
    if (error instanceof ApiError) toast(error.message);
    else if (!cancelling.signal.aborted) throw error;
  } finally {
    starting = false;
    clearTimeout(waiting);
    dialog?.close();
  }
}

/**
 * For a screen whose address stands for a game: shows a wait, then gives way to the game.
 * @param {import("../shell/router.js").Screen} screen
 * @param {Record<string, unknown>} request
 */
export function redirectToGame({ root, signal }, request) {
  const heading = h("h1", {}, say("Getting your puzzle ready"));
  root.append(h("div", { class: "page page-centred stack late" }, heading, waitNotice()));
  return enterGame(request, { signal, replace: true });
}

/** @param {string} id Hands over the game that was just started, which saves asking for it. */
export function takeStarted(id) {
  const game = justStarted;
  justStarted = undefined;
  return game?.id === id ? game : undefined;
}

/**
 * @param {Record<string, unknown>} request
 * @param {{ signal: AbortSignal, replace?: boolean }} options
 */
async function enterGame(request, { signal, replace }) {
  const game = await deal(request, signal);
  signal.throwIfAborted();
  justStarted = game;
  pruneSaves();
  navigate(`/game/${game.id}`, { replace });
}

/** @type {(request: Record<string, unknown>, signal: AbortSignal) => Promise<GameView>} */
async function deal(request, signal) {
  const early = awaitsEngine() && (await (await import("../engine/stock.js")).earlyGame(request));
  if (early) return early;
  const waiting = { signal, patience: LONG_JOB_PATIENCE_MS, quiet: true };
  try {
    if (SERVERLESS) await waitFor(sendUnsent, waiting); // it may have been dealt early before
    return await api("POST", "/api/games", request, waiting);
  } catch (error) {
    return (await standIn(error)).dealOffline(request, signal);
  }
}

function waitNotice() {
  const spinner = h("span", { class: "spinner" });
  return h("p", { class: "row muted" }, spinner, say("Charting the islands…"), engineProgress());
}
