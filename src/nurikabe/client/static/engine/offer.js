// A server may offer its players the engine, for the times when they cannot reach it.

import { ApiError } from "../lib/errors.js";
import { readStored, removeStored, writeStored } from "../lib/storage.js";

/** @import { Menu } from "api" */

export const KEPT_ENGINE = /** @type {const} */ (["engine", 1]);
const OFFERING_MENU = /** @type {const} */ (["offering-menu", 1]);

let sought = false;

/** @param {Menu} menu */
export function noteOffer(menu) {
  if (menu.engine) writeStored(...OFFERING_MENU, { ...menu, resume: [] });
  else for (const [key] of [OFFERING_MENU, KEPT_ENGINE]) removeStored(key);
  if (menu.player.solved || menu.resume.length) takeOffer();
  return menu;
}

/** It is some megabytes, so only those who play fetch it, and not those who save data. */
export function takeOffer() {
  const { connection } = /** @type {{ connection?: { saveData: boolean } }} */ (navigator);
  if (sought || connection?.saveData || !readStored(...OFFERING_MENU)) return;
  sought = true;
  import("./stand-in.js").then(({ keepEngine }) => keepEngine(), Boolean);
}

/** @returns {Menu | null} The server's last, if the engine is here to deal its puzzles. */
export function offlineMenu() {
  return readStored(...KEPT_ENGINE) && readStored(...OFFERING_MENU);
}

/**
 * For a `catch`: the engine, if the server did not answer and the engine is here.
 * @param {unknown} error Thrown again otherwise.
 */
export function standIn(error) {
  if (!(error instanceof ApiError && error.status === 0 && offlineMenu())) throw error;
  return import("./stand-in.js");
}
