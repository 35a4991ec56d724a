// The land that hints have proved in a game, kept so that a player who makes no dots is never told
// the same proof twice. The server checks each cell again before a hint rests on it.

import { DOT } from "../board/grid.js";
import { readStored, writeStored } from "../lib/storage.js";

/** @import { Session } from "../game/session.js" */
/** @typedef {[cell: number, seq: number][]} Proofs Each with the log's length at the time. */

const KEY = "proved-land";
const VERSION = 1;
const MOST_GAMES = 20;

export class ProvedLand {
  #session;
  /** @type {Map<number, number>} */
  #proofs;

  /** @param {Session} session */
  constructor(session) {
    this.#session = session;
    this.#proofs = new Map(readGames().find(([id]) => id === session.game.id)?.[1]);
    session.on("marks", () => {
      if (session.log.strokes.at(-1)?.kind !== "restart") return;
      this.#proofs.clear();
      this.#store();
    });
  }

  /** Those without a mark. One who makes dots, and has not moved since, wants that hint again. */
  get cells() {
    const { marks, seq } = this.#session;
    const again = marks.includes(DOT) ? seq : null;
    return [...this.#proofs].flatMap(([cell, at]) => (marks[cell] || at === again ? [] : cell));
  }

  /** @param {number[]} cells */
  add(cells) {
    for (const cell of cells) this.#proofs.set(cell, this.#session.seq);
    if (cells.length) this.#store();
  }

  #store() {
    const { id } = this.#session.game;
    const others = readGames().filter(([other]) => other !== id);
    writeStored(KEY, VERSION, [[id, [...this.#proofs]], ...others].slice(0, MOST_GAMES));
  }
}

/** @returns {[id: string, proofs: Proofs][]} The latest first. */
function readGames() {
  return readStored(KEY, VERSION) ?? [];
}
