// This browser's copy of each open game, which carries it through a reload or a lost network.

import { readGrid } from "../board/grid.js";
import { readStored, removeStored, storedKeys, watchStored, writeStored } from "../lib/storage.js";
import { survey } from "../rules/check.js";

/** @import { Change } from "../board/grid.js" */
/** @import { GameView } from "api" */
/**
 * @typedef {object} Save
 * @property {GameView} game With every stroke made, sent or not.
 * @property {number} sent How many of the strokes the server is known to have.
 * @property {number | null} trialDepth How many steps stood when the trial began.
 * @property {number | null} [trialAhead] The same for an undone trial, which Redo takes up again.
 * @property {Change[]} setAside Marks that lost to another device's, until the player decides.
 */

const VERSION = 1;
const START = "game:";
/** Starts the key of what `handover.js` keeps beside a save. */
export const HANDOVER = "handover:";
/** Copies of games that the server has in full are kept only for the most recent. */
const SPARE_COPIES = 12;

/**
 * @param {GameView} game As the server has it.
 * @returns {Save}
 */
export function freshSave(game) {
  return { game, sent: game.strokes.length, trialDepth: null, setAside: [] };
}

/**
 * @param {string} id
 * @returns {Save | null}
 */
export function readSave(id) {
  const save = readStored(START + id, VERSION);
  if (!Array.isArray(save?.game?.strokes) || !Array.isArray(save.game.grid)) return null;
  save.game.pause_turns ??= Number(save.paused === true); // as version 1.0 kept a pause
  return save;
}

/** @param {Save} save */
export function writeSave(save) {
  return writeStored(START + save.game.id, VERSION, save);
}

/** @param {string} id */
export function removeSave(id) {
  for (const start of [START, HANDOVER]) removeStored(start + id);
}

/** Newest first. */
export function allSaves() {
  return storedKeys(START)
    .map((key) => readSave(key.slice(START.length)))
    .filter((save) => save !== null)
    .sort((a, b) => b.game.updated_at - a.game.updated_at);
}

/** @param {Save} save Whether it holds anything that the back end lacks. */
export function hasUnsent({ game, sent }) {
  return sent < game.strokes.length || storedKeys(HANDOVER + game.id).length > 0;
}

/** @param {Save} save Whether or not the server has heard of it. */
export function isWon({ game }) {
  const { marks } = readGrid(game.marks.join("/"));
  return game.strokes.length > 0 && survey(readGrid(game.grid).puzzle, marks).solved;
}

export function pruneSaves() {
  const spare = allSaves().filter((save) => !hasUnsent(save) && !save.setAside.length);
  for (const { game } of spare.slice(SPARE_COPIES)) removeSave(game.id);
}

/** For when this browser stops being the player that it was. */
export function removeAllSaves() {
  for (const key of [START, HANDOVER].flatMap(storedKeys)) removeStored(key);
}

/**
 * @param {string} id
 * @param {(save: Save | null) => void} onSave Called when another tab saves or removes the game.
 * @param {AbortSignal} signal
 */
export function watchSave(id, onSave, signal) {
  watchStored(START + id, () => onSave(readSave(id)), signal);
}
