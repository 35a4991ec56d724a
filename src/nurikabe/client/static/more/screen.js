// More to play: the weekly giant, and the player's packs.

import { askAfterSending } from "../game/sync.js";
import { fill, h } from "../lib/dom.js";
import { watch } from "../lib/watch.js";
import { say } from "../lib/words.js";
import { packsSection } from "./packs.js";
import { weeklySection } from "./weekly.js";

/** @import { PackSummary, Weeks } from "api" */
/** @import { ApiError } from "../lib/errors.js" */

/** @param {import("../shell/router.js").Screen} screen */
export async function show({ root, signal, setTitle }) {
  setTitle(say("More to play"));
  const [weekly, packs] = [h("div", { class: "stack" }), packsSection(signal)];
  const heading = h("h1", {}, say("More to play"));
  fill(root, h("div", { class: "page stack" }, heading, weekly, packs.element));
  let drawn = "";

  /** @type {(options: object) => Promise<[Weeks, PackSummary[]]>} */
  const ask = (options) =>
    Promise.all([
      askAfterSending("/api/weekly", { zone: true }, options),
      askAfterSending("/api/packs", undefined, options),
    ]);

  /** @param {[Weeks, PackSummary[]]} answers */
  function onAnswer([{ weeks }, list]) {
    if (drawn === JSON.stringify([weeks, list])) return;
    drawn = JSON.stringify([weeks, list]);
    fill(weekly, weeklySection(weeks));
    packs.show(list);
  }

  /** @param {ApiError} error */
  function onTrouble({ offline, message }) {
    const text = offline ? say("The weekly giant and your packs need a connection.") : message;
    if (!drawn) fill(weekly, h("p", { class: "notice" }, text));
  }

  /** @param {[Weeks, PackSummary[]]} answers */
  const lifetime = ([{ next_in_ms }]) => next_in_ms;
  await watch({ ask, onAnswer, onTrouble, lifetime }, signal).first;
}
