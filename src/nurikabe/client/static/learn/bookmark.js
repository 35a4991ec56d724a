// Keeps the reader's place in a lesson, a replay or a walk-through.

import { readStored, writeStored } from "../lib/storage.js";

const VERSION = 1;

/** @template T */
export class Bookmark {
  #key;
  #subject;

  /**
   * @param {string} name There is one bookmark to a name.
   * @param {string} subject What is being read. A place in anything else is forgotten.
   */
  constructor(name, subject) {
    this.#key = `bookmark:${name}`;
    this.#subject = subject;
    /** Whether the screen was reloaded or gone back to, rather than opened by a link. */
    this.returning = history.state?.bookmarked === true;
    history.replaceState({ ...history.state, bookmarked: true }, "");
  }

  /** @returns {T | null} */
  read() {
    const stored = readStored(this.#key, VERSION);
    return stored?.subject === this.#subject ? stored.place : null;
  }

  /** @param {T} place */
  write(place) {
    writeStored(this.#key, VERSION, { subject: this.#subject, place });
  }
}
