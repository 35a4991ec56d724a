// The techniques, their practice, and which lessons this browser's player has finished.

import { startGame } from "../game/start.js";
import { api } from "../lib/api.js";
import { keepStorage, readStored, writeStored } from "../lib/storage.js";
import { JOB_PATIENCE_MS } from "../lib/waiting.js";
import { sayFor } from "../lib/words.js";

/** @import { Lesson, Technique } from "api" */

const KEY = "lessons";
const VERSION = 1;

/**
 * @param {AbortSignal} signal
 * @returns {Promise<Technique[]>} Easiest first.
 */
export function fetchTechniques(signal) {
  return api("GET", "/api/techniques", undefined, { signal, patience: JOB_PATIENCE_MS });
}

/**
 * @param {string} name
 * @param {AbortSignal} signal
 * @returns {Promise<Lesson>}
 */
export function fetchLesson(name, signal) {
  return api("GET", `/api/techniques/${name}`, undefined, { signal, patience: JOB_PATIENCE_MS });
}

/**
 * @param {AbortSignal} signal
 * @returns {Promise<Record<string, number>>} The practice puzzles solved, by technique.
 */
export async function fetchPractice(signal) {
  return (await api("GET", "/api/practice", undefined, { signal })).solved;
}

/** @param {number} solved */
export function describePractice(solved) {
  return sayFor(solved, "1 practice puzzle solved", "{count} practice puzzles solved");
}

/** @param {{ name: string }} technique */
export function practise({ name }) {
  return startGame({ kind: "practice", technique: name });
}

/** @returns {Set<string>} Techniques' names, and "tutorial". */
export function finishedLessons() {
  return new Set(readStored(KEY, VERSION));
}

/** @param {string} name */
export function noteFinished(name) {
  writeStored(KEY, VERSION, [...finishedLessons().add(name)]);
  keepStorage();
}
