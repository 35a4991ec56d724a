// Brings strokes to the server. They are numbered, so sending one twice is harmless.

import { takeOffer } from "../engine/offer.js";
import { awaitsEngine } from "../engine/progress.js";
import { api } from "../lib/api.js";
import { ApiError, SILENT } from "../lib/errors.js";
import { toast } from "../lib/toast.js";
import { showWait } from "../lib/waiting.js";
import { say } from "../lib/words.js";
import { handOver } from "./handover.js";
import { reconcile } from "./reconcile.js";
import { allSaves, hasUnsent, isWon, readSave, removeSave, writeSave } from "./saves.js";

/** @import { GameView, Saved } from "api" */
/** @import { RequestOptions } from "../lib/api.js" */
/** @import { Save } from "./saves.js" */

export const LOST_WIN = say("This win cannot be recorded, as its game was discarded elsewhere.");

const STROKES_A_REQUEST = 500;
const FIRST_RETRY_MS = 500;
const LAST_RETRY_MS = 15_000;

/**
 * @param {string} id
 * @param {RequestOptions} [options]
 * @returns {Promise<GameView>}
 */
export async function fetchGame(id, options) {
  await handOver(id, options);
  return api("GET", `/api/games/${id}`, undefined, options);
}

/**
 * Sends the timer and the next batch of unsent strokes.
 * @param {Save} save
 * @param {RequestOptions} [options]
 * @returns {Promise<{ sent: number, receipt: Saved }>}
 */
export async function sendBatch({ game, sent }, options) {
  await handOver(game.id, options);
  const strokes = game.strokes.slice(sent, sent + STROKES_A_REQUEST);
  const body = { seq: sent, strokes, elapsed_ms: game.elapsed_ms, pause_turns: game.pause_turns };
  const receipt = await api("POST", `/api/games/${game.id}/strokes`, body, {
    quiet: true,
    ...options,
  });
  takeOffer();
  return { sent: sent + strokes.length, receipt };
}

/** Runs requests one at a time, and tries again, ever less often, while the server is away. */
class Outbox {
  /** @type {Promise<unknown>} */
  #last = Promise.resolve();
  #delay = FIRST_RETRY_MS;
  #retry = 0;
  /** @type {ApiError | undefined} The last request that ran into its time limit. */
  #silence;

  /**
   * @template T
   * @param {() => Promise<T>} request
   */
  run(request) {
    const earlier = this.#silence;
    const done = this.#last.then(() => {
      // It has waited out another's time limit, and would only wait as long again.
      if (this.#silence !== earlier) throw this.#silence;
      return request();
    });
    this.#last = done.catch((error) => {
      if (error instanceof ApiError && error.code === SILENT.error) this.#silence = error;
    });
    return done;
  }

  /** @param {() => void} again */
  retryLater(again) {
    if (this.#retry) return;
    this.#retry = setTimeout(() => {
      this.#retry = 0;
      again();
    }, this.#delay);
    this.#delay = Math.min(2 * this.#delay, LAST_RETRY_MS);
  }

  get waiting() {
    return this.#retry !== 0;
  }

  stopRetrying() {
    clearTimeout(this.#retry);
    [this.#retry, this.#delay] = [0, FIRST_RETRY_MS];
  }
}

/** The one outbox of this tab, so that a game's last save lands before the menu asks for it. */
export const outbox = new Outbox();

/**
 * Asks for something that this browser's games count in, once the server has all their strokes.
 * @param {string} path
 * @param {Record<string, unknown>} [query]
 * @param {RequestOptions} [options]
 */
export function askAfterSending(path, query, options) {
  const asking = sendUnsent().then(() => api("GET", path, query, options));
  return options?.quiet ? asking : showWait(asking);
}

/** Before a deletion. An engine that comes up is sent all games, which would bring them back. */
export async function settleUnsent() {
  if (awaitsEngine()) await showWait(sendUnsent());
}

/**
 * Sends what games that were closed without a network still owe the server.
 * @throws {ApiError} If there is no answer.
 */
export function sendUnsent() {
  return outbox.run(async () => {
    for (const save of allSaves().filter(hasUnsent)) {
      try {
        await sendSaved(save.game.id);
      } catch (error) {
        if (!(error instanceof ApiError) || error.status === 0) throw error;
        if (error.passing) return;
        if (error.status !== 404) continue;
        removeSave(save.game.id);
        if (isWon(save)) toast(LOST_WIN);
      }
    }
  });
}

/** @param {string} id */
async function sendSaved(id) {
  for (let save = readSave(id); save && hasUnsent(save); save = readSave(id)) {
    const answer = await sendBatch(save).catch((error) => {
      if (error instanceof ApiError && error.body.game) return error.body.game;
      throw error;
    });
    let latest = readSave(id);
    if (!latest) return;
    if ("receipt" in answer) {
      latest.sent = answer.sent;
      latest.game.result = answer.receipt.result;
    } else latest = reconcile(latest, answer).save;
    if (!writeSave(latest)) return;
  }
}
