// What the list of packs, a pack's page, the editor and the finish card share.

import { startGame } from "../game/start.js";
import { askAfterSending } from "../game/sync.js";
import { api, pressOnce } from "../lib/api.js";
import { button } from "../lib/controls.js";
import { h } from "../lib/dom.js";
import { ApiError } from "../lib/errors.js";
import { JOB_PATIENCE_MS } from "../lib/waiting.js";
import { say } from "../lib/words.js";
import { navigate } from "../shell/router.js";

/** @import { GameSummary, PackSummary, PackView } from "api" */
/** @import { Listing } from "../editor/opening.js" */
/** @import { GameContext } from "../game/screen.js" */

const TOO_MANY = say("These puzzles are too many for one pack. Split the file.");

/** @param {PackSummary} pack */
export function packName({ title }) {
  return title ?? say("Untitled pack");
}

/** @param {PackSummary} pack */
export function packProgress({ solved, count }) {
  return say("{solved} of {count} solved", { solved, count });
}

/**
 * Keeps these puzzles as a pack, and goes to it.
 * @param {Listing} listing
 * @param {AbortSignal} signal
 */
export async function takeAsPack({ puzzles, count, name }, signal) {
  if (count > puzzles.length) throw new ApiError(413, { error: "too-large", message: TOO_MANY });
  const wish = { title: name, puzzles: puzzles.map(({ title, grid }) => ({ title, grid })) };
  const options = { signal, patience: JOB_PATIENCE_MS, quiet: true };
  const { id } = await api("POST", "/api/packs", wish, options);
  navigate(`/pack/${id}`);
}

/**
 * The first place from `start` on, and then from the top, whose puzzle is unsolved; or -1.
 * @param {PackView} pack
 */
export function nextPlace({ puzzles }, start = 0) {
  const later = puzzles.findIndex(({ state }, place) => place >= start && state !== "solved");
  return later < 0 ? puzzles.findIndex(({ state }) => state !== "solved") : later;
}

/**
 * @param {PackView} pack
 * @param {number} place
 */
export function playPlace({ id, puzzles }, place) {
  const { game_id } = puzzles[place];
  return game_id ? navigate(`/game/${game_id}`) : startGame({ kind: "pack", pack: id, place });
}

/** @param {GameSummary} game Its pack and its place there, if it is from one. */
export function placeInPack({ source }) {
  const [, id, place] = source?.match(/^pack\/(\w+)\/(\d+)$/) ?? [];
  return id ? { id, href: `/pack/${id}`, place: Number(place) } : null;
}

/** @param {GameContext} game For the finish card. */
export function packActions({ session, signal }) {
  const from = placeInPack(session.game);
  if (!from) return [];
  const { id, href, place } = from;
  async function goOn() {
    /** @type {PackView} */
    const pack = await askAfterSending(`/api/packs/${id}`);
    const next = nextPlace(pack, place + 1);
    if (signal.aborted) return;
    if (next >= 0) await playPlace(pack, next);
    // With none left, or one that cannot be played, the list is the way on.
    if (!signal.aborted) navigate(href);
  }
  return [
    button(say("Next in the pack"), pressOnce(goOn), { kind: "primary" }),
    h("a", { class: "button", href }, say("Go to the pack")),
  ];
}
