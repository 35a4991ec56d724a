// Ways into a player's progress, from the menu and from the card that ends a game.

import { api } from "../lib/api.js";
import { fill, h } from "../lib/dom.js";
import { ApiError } from "../lib/errors.js";
import { formatDuration } from "../lib/format.js";
import { icon } from "../lib/icons.js";
import { JOB_PATIENCE_MS } from "../lib/waiting.js";
import { say } from "../lib/words.js";
import { dailyStanding } from "./standing.js";

/** @import { Pause } from "api" */
/** @import { GameContext } from "../game/screen.js" */

export function progressLink() {
  const link = { class: "button quiet progress-link", href: "/progress" };
  return h("a", link, icon("bars"), say("My progress"));
}

/**
 * @param {string} id
 * @param {AbortSignal} signal
 * @returns {Promise<Pause[]>}
 */
export async function fetchPauses(id, signal) {
  const waiting = { signal, patience: JOB_PATIENCE_MS, quiet: true };
  return (await api("GET", `/api/games/${id}/pauses`, undefined, waiting)).pauses;
}

/** @param {Pause} pause What there was to find, in a few words. */
export function subjectOf({ title, wrong }) {
  return title ?? (wrong.length ? say("A wrong mark") : say("No step found"));
}

/**
 * Fills once the win is recorded, and below all buttons, so that none moves from under a finger.
 * @param {GameContext} game
 */
export function lookingBack({ session, signal }) {
  const findings = h("div", { class: "stack", "aria-live": "off" });
  let asked = false;

  async function ask() {
    const { id, kind, date, result } = session.game;
    if (asked || !result) return;
    asked = true;
    const pauses = h("div", { hidden: true });
    fill(findings, kind === "daily" && date && dailyStanding(date), pauses);
    try {
      const found = await fetchPauses(id, signal);
      fill(pauses, pauseList(id, found)).hidden = !found.length;
    } catch (error) {
      if (!(error instanceof ApiError || signal.aborted)) throw error; // the card stands without
    }
  }
  session.on("state", ask);
  ask();
  return h("div", { class: "looking-back" }, progressLink(), findings);
}

/**
 * @param {string} id
 * @param {Pause[]} pauses
 */
function pauseList(id, pauses) {
  const items = pauses.map((pause, at) => {
    const href = `/game/${id}/pauses?pause=${at + 1}`;
    const time = h("strong", {}, formatDuration(pause.ms));
    const link = h("a", { href }, time, " ", h("span", {}, subjectOf(pause)), icon("forward"));
    return h("li", {}, link);
  });
  return [h("h3", {}, say("Your longest pauses")), h("ol", { class: "pauses" }, items)];
}
