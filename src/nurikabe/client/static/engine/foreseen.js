// The menu as the engine last gave it, with the days to come, for the next visit's first moments.

import { readStored, writeStored } from "../lib/storage.js";

/** @import { Menu, Today } from "api" */
/** @typedef {{ menu: Menu, days: Today[] }} Foreseen */

const KEY = /** @type {const} */ (["foreseen", 1]);

/** @returns {Foreseen | null} */
export function readForeseen() {
  return readStored(...KEY);
}

/** @param {Foreseen} foreseen */
export function keepForeseen(foreseen) {
  writeStored(...KEY, foreseen);
}
