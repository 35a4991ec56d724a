// While the server is away, the engine that it offered deals new puzzles and gives help. It keeps
// no records: the games go to the server later, as any that were played offline do.

import { dealtHere, noteHelpedHere } from "../game/handover.js";
import { ApiError, UNREACHABLE } from "../lib/errors.js";
import { readStored, writeStored } from "../lib/storage.js";
import { download, ENGINE_FOLDER } from "./download.js";
import { Engine } from "./engine.js";
import { KEPT_ENGINE } from "./offer.js";
import { PassingRecords } from "./records.js";

/** @import { GameView } from "api" */

/** The dailies and the like are the server's own. */
const DEALT_OFFLINE = ["preset", "custom", "practice", "imported"];

const engine = new Engine(
  (onProgress) => download(readStored(...KEPT_ENGINE), onProgress),
  new PassingRecords(),
);

export async function keepEngine() {
  try {
    const manifest = await (await fetch(new URL("engine.json", ENGINE_FOLDER))).json();
    await download(manifest);
    writeStored(...KEPT_ENGINE, manifest);
  } catch {
    // The next visit tries again.
  }
}

/** @type {Engine["fetch"]} */
export const fetchFromEngine = (path, request) => engine.fetch(path, request);

/**
 * @param {Record<string, unknown>} request
 * @param {AbortSignal} signal
 */
export async function dealOffline(request, signal) {
  const dealt = DEALT_OFFLINE.includes(String(request.kind));
  const game = dealt && dealtHere(await ask("POST", "/api/games", request, signal));
  if (!game) throw new ApiError(0, UNREACHABLE);
  return game;
}

/**
 * @param {GameView} game With every stroke made.
 * @param {string} route
 * @param {object} question
 */
export async function helpOffline(game, route, question) {
  const address = `/api/games/${game.id.split("-")[0]}`; // as `own_id` has it, in Python
  const bring = async () => {
    await ask("POST", "/api/player/import", {
      format: 1,
      games: [{ ...game, strokes: [], seq: 0 }],
    });
    await ask("POST", `${address}/strokes`, { seq: 0, strokes: game.strokes });
    return ask("POST", `${address}/${route}`, question);
  };
  const answer = await bring().catch(async (error) => {
    if (error.code !== "conflict") throw error;
    await ask("DELETE", address); // the log has gone another way since the last question
    return bring();
  });
  const { hinted, techniques_hinted, mistakes } = await ask("GET", address);
  noteHelpedHere(game.id, { hinted, techniques_hinted, mistakes });
  return answer;
}

/** @type {(method: string, path: string, body?: object, signal?: AbortSignal) => Promise<any>} */
async function ask(method, path, body, signal) {
  const response = await engine.fetch(path, { method, body: JSON.stringify(body), signal });
  if (response.status === 204) return null;
  const answer = await response.json();
  if (response.ok) return answer;
  // Not as a 404 or with its game, which the page would take for the server's word.
  throw new ApiError(422, { error: answer.error, message: answer.message });
}
