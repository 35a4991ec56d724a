// The static site's first moments. Until the engine is up, the menu and the first games are answers
// that it gave earlier: on the last visit, or when the site was built.

import { dealtHere } from "../game/handover.js";
import { allSaves, hasUnsent, isWon } from "../game/saves.js";
import { localDate } from "../lib/format.js";
import { readStored, writeStored } from "../lib/storage.js";
import { readForeseen } from "./foreseen.js";

/** @import { GameView, Menu, Today } from "api" */
/** @typedef {{ menu: Menu, games: Record<string, GameView[]> }} Start */
/** @typedef {Record<string, { day: Today, game: GameView }>} Dailies */

const TAKEN = /** @type {const} */ (["stock-taken", 1]);
const GIVEN_UP = /** @type {const} */ (["stock-given-up", 1]);

/** @returns {Promise<Menu | null>} */
export async function earlyMenu() {
  const [today, foreseen] = [localDate(), readForeseen()];
  const [menu, day] = foreseen
    ? [foreseen.menu, foreseen.days.find(({ date }) => date === today)]
    : await Promise.all([
        start().then((found) => found?.menu),
        daily(today).then((found) => found?.day),
      ]);
  if (!menu || !day) return null;

  const listed = new Set(menu.resume.map(({ id }) => id));
  const saves = allSaves().filter((save) => listed.has(save.game.id) || hasUnsent(save));
  for (const { game } of saves) listed.delete(game.id);
  const open = saves.filter((save) => !isWon(save)).map(({ game }) => game);
  const played = saves.find(({ game }) => game.kind === "daily" && game.date === today);
  /** @type {Partial<Today> | undefined} */
  const progress = played && {
    state: isWon(played) ? "solved" : "open",
    game_id: played.game.id,
    elapsed_ms: played.game.elapsed_ms,
  };
  return {
    ...menu,
    daily: { ...day, ...progress, next_in_ms: new Date().setHours(24, 0, 0, 0) - Date.now() },
    resume: [...open, ...menu.resume.filter(({ id }) => listed.has(id))],
  };
}

/**
 * @param {Record<string, unknown>} request The body of POST /api/games.
 * @returns {Promise<GameView | null>} Null if only the engine can deal it.
 */
export async function earlyGame({ kind, preset, date = localDate() }) {
  if (kind === "preset") return presetGame(String(preset));
  // Only the records know what has become of a returning player's daily.
  if (kind !== "daily" || date !== localDate() || readForeseen()) return null;
  const begun = allSaves().find(({ game }) => game.kind === kind && game.date === date);
  if (begun) return begun.game;
  const found = await daily(localDate());
  return found ? dealtHere(asNew(found.game), { on_time: true }) : null;
}

/** Every site ships the same puzzles, so a player who comes from another may have had them. */
export function giveUpStock() {
  writeStored(...GIVEN_UP, true);
}

/** @param {string} preset */
async function presetGame(preset) {
  if (readStored(...GIVEN_UP)) return null;
  const games = (await start())?.games[preset] ?? [];
  /** @type {string[]} */
  const taken = readStored(...TAKEN) ?? [];
  const left = games.filter(({ id }) => !taken.includes(id));
  const game = left[Math.floor(Math.random() * left.length)];
  return game && writeStored(...TAKEN, [...taken, game.id]) ? dealtHere(asNew(game)) : null;
}

/** @param {GameView} game */
function asNew(game) {
  const bytes = [...crypto.getRandomValues(new Uint8Array(8))];
  const id = bytes.map((byte) => byte.toString(16).padStart(2, "0")).join("");
  return { ...game, id, started_at: Date.now(), updated_at: Date.now() };
}

/** @returns {Promise<Start | null>} */
function start() {
  return shipped("start");
}

/** @param {string} date */
async function daily(date) {
  const month = date.slice(0, -"-01".length);
  if (!document.documentElement.dataset.dailies?.includes(month)) return undefined;
  return /** @type {Dailies | null} */ (await shipped(month))?.[date];
}

/** @type {Map<string, any>} */
const read = new Map();

/** @param {string} name */
async function shipped(name) {
  try {
    const address = new URL(`../stock/${name}.json`, import.meta.url);
    if (!read.has(name)) read.set(name, await (await fetch(address)).json());
    return read.get(name);
  } catch {
    return null;
  }
}
