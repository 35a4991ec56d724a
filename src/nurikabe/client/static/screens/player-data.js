// The player's data as a file: taking it away, and bringing it here.

import { giveUpStock } from "../engine/stock.js";
import { withUnsent } from "../game/handover.js";
import { askAfterSending, sendUnsent } from "../game/sync.js";
import { SERVERLESS } from "../lib/addresses.js";
import { api } from "../lib/api.js";
import { ApiError } from "../lib/errors.js";
import { LONG_JOB_PATIENCE_MS } from "../lib/waiting.js";
import { say } from "../lib/words.js";

/** @import { Moved } from "api" */
/** @typedef {Moved & { left: number, packs: number }} Imported Games left out, and packs taken. */

const LARGEST_FILE_MB = 200;
/** Well within a request's limit, and a few seconds' work. */
const CHARACTERS_A_REQUEST = 150_000;
const WAITING = { patience: LONG_JOB_PATIENCE_MS };

export async function exportedFile() {
  const data = await askAfterSending("/api/player/export", undefined, WAITING);
  const whole = { ...data, games: withUnsent(data.games) };
  return new Blob([JSON.stringify(whole, null, 2)], { type: "application/json" });
}

/**
 * Sends an export file in parts. If that stops halfway, sending it again adds the rest.
 * @param {File} file
 * @param {(done: number, all: number) => void} onProgress In games.
 * @returns {Promise<Imported>}
 * @throws {ApiError}
 */
export async function importFile(file, onProgress) {
  const { games, packs, ...rest } = await contentsOf(file);
  await sendUnsent();
  if (SERVERLESS) giveUpStock();
  /** @type {Imported} */
  const total = { taken: 0, known: 0, left: 0, packs: 0, faults: [] };
  let done = 0;
  const parts = [
    { ...rest, games: [] },
    ...[packs ?? []].flat().map((pack) => ({ packs: [pack], games: [] })),
    ...inParts(games).map((some) => ({ games: some })),
  ];
  for (const part of parts) {
    const body = { format: rest.format, ...part };
    /** @type {Moved} */
    const moved = await api("POST", "/api/player/import", body, { ...WAITING, quiet: true }).catch(
      (error) => {
        if (!part.games.length || error.code !== "too-large") throw error;
        return { taken: 0, known: 0, faults: [say("A game is too long to be sent.")] };
      },
    );
    total.taken += moved.taken;
    total.known += moved.known;
    total.faults.push(...moved.faults);
    if ("packs" in part) total.packs += 1 - moved.faults.length;
    else total.left += moved.faults.length;
    done += part.games.length;
    onProgress(done, games.length);
  }
  return total;
}

/** @param {File} file */
async function contentsOf(file) {
  /** @param {string} message */
  const refusal = (message) => new ApiError(422, { error: "invalid", message });
  if (file.size > LARGEST_FILE_MB * 1e6) {
    throw refusal(
      say("A file of more than {most} MB cannot be imported.", { most: LARGEST_FILE_MB }),
    );
  }
  const contents = await new Response(file).json().catch(() => null);
  if (Array.isArray(contents?.games)) return contents;
  throw refusal(say("This is not a whole file that “Export my data” wrote."));
}

/** @param {unknown[]} games */
function inParts(games) {
  /** @type {unknown[][]} */
  const parts = [];
  let size = Infinity;
  for (const game of games) {
    const { length } = JSON.stringify(game);
    size += length;
    if (size > CHARACTERS_A_REQUEST) {
      parts.push([]);
      size = length;
    }
    parts.at(-1)?.push(game);
  }
  return parts;
}
