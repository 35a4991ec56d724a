// What the back end has yet to be told of a game, besides its strokes: that it was dealt without
// it, or had help without it. It is told as an export file of that one game.

import { api } from "../lib/api.js";
import { ApiError } from "../lib/errors.js";
import { readStored, removeStored, writeStored } from "../lib/storage.js";
import { allSaves, freshSave, HANDOVER, hasUnsent, readSave, writeSave } from "./saves.js";

/** @import { ExportedGame, GameView } from "api" */
/** @typedef {{ dealt?: boolean, facts: Partial<ExportedGame> }} Handover */

const VERSION = 1;

/** @type {(id: string) => Handover | null} */
const readHandover = (id) => readStored(HANDOVER + id, VERSION);

/**
 * @param {GameView} game
 * @param {Partial<ExportedGame>} [facts]
 * @returns {GameView | null} Null if this browser cannot keep it.
 */
export function dealtHere(game, facts = {}) {
  const kept = writeStored(HANDOVER + game.id, VERSION, { dealt: true, facts });
  if (kept && (readSave(game.id) || writeSave(freshSave(game)))) return game;
  removeStored(HANDOVER + game.id);
  return null;
}

/**
 * @param {string} id
 * @param {Partial<ExportedGame>} facts
 */
export function noteHelpedHere(id, facts) {
  const owed = readHandover(id);
  writeStored(HANDOVER + id, VERSION, { ...owed, facts: { ...owed?.facts, ...facts } });
}

/**
 * Comes before any other request about the game.
 * @param {string} id
 * @param {import("../lib/api.js").RequestOptions} [options]
 */
export async function handOver(id, options) {
  const owed = readHandover(id);
  const save = owed && readSave(id);
  if (!save) return;
  // The strokes of a game that the server dealt go the usual way, so that it stays the server's.
  const strokes = save.game.strokes.slice(0, owed.dealt ? undefined : save.sent);
  const file = {
    format: 1,
    games: [{ ...save.game, ...owed.facts, strokes, seq: strokes.length }],
  };
  const { faults } = await api("POST", "/api/player/import", file, { quiet: true, ...options });
  if (faults.length) throw new ApiError(422, { error: "invalid", message: faults[0] });
  removeStored(HANDOVER + id);
}

/**
 * An export's games, with what the back end could not yet be told, as when its storage is full.
 * @param {ExportedGame[]} exported
 */
export function withUnsent(exported) {
  /** @type {Map<string, Partial<ExportedGame>>} */
  const games = new Map(exported.map((game) => [game.id, game]));
  for (const { game } of allSaves().filter(hasUnsent)) {
    const known = games.get(game.id);
    const { strokes, elapsed_ms } = game;
    const latest = { ...readHandover(game.id)?.facts, strokes, elapsed_ms, seq: strokes.length };
    if (!known?.finished_at) games.set(game.id, { ...game, ...known, ...latest });
  }
  return [...games.values()];
}
