// What is kept in this browser. Each value carries the version of its format.

import { HOME, SERVERLESS } from "./addresses.js";

const PREFIX = SERVERLESS ? `nurikabe@${HOME}:` : "nurikabe:";

/**
 * @param {string} key
 * @param {number} version
 * @returns {any} Null if there is nothing, or nothing that this version can read.
 */
export function readStored(key, version) {
  try {
    const stored = JSON.parse(localStorage.getItem(PREFIX + key) ?? "null");
    return stored?.version === version ? stored.value : null;
  } catch {
    return null; // storage is switched off, or the text is damaged
  }
}

/**
 * @param {string} key
 * @param {number} version
 * @param {unknown} value
 * @returns {boolean} False if storage is full or switched off.
 */
export function writeStored(key, version, value) {
  try {
    localStorage.setItem(PREFIX + key, JSON.stringify({ version, value }));
    return true;
  } catch {
    return false;
  }
}

/** @param {string} key */
export function removeStored(key) {
  if (storedKeys(key).includes(key)) localStorage.removeItem(PREFIX + key);
}

/** @param {string} start */
export function storedKeys(start) {
  try {
    const keys = Object.keys(localStorage).filter((key) => key.startsWith(PREFIX + start));
    return keys.map((key) => key.slice(PREFIX.length));
  } catch {
    return [];
  }
}

/**
 * Calls back whenever another tab writes the key.
 * @param {string} key
 * @param {() => void} onChange
 * @param {AbortSignal} [signal]
 */
export function watchStored(key, onChange, signal) {
  addEventListener("storage", (event) => event.key === PREFIX + key && onChange(), { signal });
}

let askedToKeep = false;

/** Asks the browser not to clear the storage when space is short or the player has been away. */
export async function keepStorage() {
  if (askedToKeep) return;
  askedToKeep = true;
  // There is none under plain HTTP, and nothing to be done about a refusal.
  await navigator.storage?.persist?.().catch(() => false);
}
