// How this browser's player likes things.

import { readStored, watchStored, writeStored } from "./storage.js";

const KEY = "preferences";
const VERSION = 1;
const ASSISTS = { shore: false, reach: false, tints: false, count: false };
/** Whether to race a challenger's bar, and the name last put on a challenge. */
const CHALLENGES = { race: true, signature: "" };
const DISPLAY = { theme: "system", breaks: true, labels: false, timer: true };
const DEFAULTS = { ...DISPLAY, ...ASSISTS, ...CHALLENGES };

/** @typedef {typeof DEFAULTS} Preferences */

const changes = new EventTarget();
/** @type {Preferences} */
export const preferences = { ...DEFAULTS, ...readStored(KEY, VERSION) };

watchStored(KEY, () => adopt({ ...DEFAULTS, ...readStored(KEY, VERSION) }));

/** @param {Partial<Preferences>} changed */
export function setPreferences(changed) {
  adopt(changed);
  writeStored(KEY, VERSION, preferences);
}

/**
 * Calls back now, and after each change.
 * @param {(preferences: Preferences) => void} onChange
 * @param {AbortSignal} [signal]
 */
export function watchPreferences(onChange, signal) {
  changes.addEventListener("change", () => onChange(preferences), { signal });
  onChange(preferences);
}

/** @param {Partial<Preferences>} changed */
function adopt(changed) {
  Object.assign(preferences, changed);
  changes.dispatchEvent(new Event("change"));
}
