// Brings strokes to the server. They are numbered, so sending one twice is harmless.

import { api } from "../lib/api.js";
import { ApiError } from "../lib/errors.js";
import { sharedLength } from "./log.js";
import { allSaves, hasUnsent, readSave, removeSave, writeSave } from "./saves.js";

/** @import { Game, RequestOptions, Result } from "../lib/api.js" */
/** @import { Save } from "./saves.js" */
/** @typedef {{ seq: number, elapsed_ms: number, mistakes: number, hinted: boolean, result: Result | null }} Receipt */

const STROKES_A_REQUEST = 500;
const FIRST_RETRY_MS = 500;
const LAST_RETRY_MS = 15_000;

/**
 * @param {string} id
 * @param {RequestOptions} [options]
 * @returns {Promise<Game>}
 */
export function fetchGame(id, options) {
  return api("GET", `/api/games/${id}`, { zone: true }, options);
}

/**
 * Sends the timer and the next batch of unsent strokes.
 * @param {Save} save
 * @param {RequestOptions} [options]
 * @returns {Promise<{ sent: number, receipt: Receipt }>}
 */
export async function sendBatch({ game, sent }, options) {
  const strokes = game.strokes.slice(sent, sent + STROKES_A_REQUEST);
  const body = { seq: sent, strokes, elapsed_ms: game.elapsed_ms, zone: true };
  const receipt = await api("POST", `/api/games/${game.id}/strokes`, body, {
    quiet: true,
    ...options,
  });
  return { sent: sent + strokes.length, receipt };
}

/** Runs requests one at a time, and tries again, ever less often, while the server is away. */
class Outbox {
  /** @type {Promise<unknown>} */
  #last = Promise.resolve();
  #delay = FIRST_RETRY_MS;
  #retry = 0;

  /**
   * @template T
   * @param {() => Promise<T>} request
   */
  run(request) {
    const done = this.#last.then(request);
    this.#last = done.catch(() => {}); // its caller hears of the failure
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

/** Sends what games that were closed without a network still owe the server. */
export function sendUnsent() {
  return outbox.run(async () => {
    for (const { game } of allSaves()) {
      try {
        await sendSaved(game.id);
      } catch (error) {
        if (!(error instanceof ApiError)) throw error;
        if (error.passing) return;
        const theirs = error.body.game;
        const covered = sharedLength(game.strokes, theirs?.strokes ?? []) === game.strokes.length;
        // Any other conflict needs the player, and is put to them when they open the game.
        if (covered || theirs?.result || error.status === 404) removeSave(game.id);
      }
    }
  });
}

/** @param {string} id */
async function sendSaved(id) {
  for (let save = readSave(id); save && hasUnsent(save); save = readSave(id)) {
    const { sent, receipt } = await sendBatch(save);
    const latest = readSave(id);
    if (!latest) return;
    latest.game.result = receipt.result;
    if (!writeSave({ ...latest, sent })) return;
  }
}
