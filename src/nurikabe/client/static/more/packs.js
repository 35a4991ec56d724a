// The player's packs, and how a file of puzzles becomes one.

import { openPastesAndDrops, openPuzzles } from "../editor/opening.js";
import { button } from "../lib/controls.js";
import { fill, h } from "../lib/dom.js";
import { icon } from "../lib/icons.js";
import { say } from "../lib/words.js";
import { packName, packProgress, takeAsPack } from "./packing.js";

/** @import { PackSummary } from "api" */

const ABOUT = say(
  "Open a file of puzzles, or a list of links, and work through it. Your progress is kept.",
);

/** @param {AbortSignal} signal */
export function packsSection(signal) {
  const purpose = { title: say("Open a pack"), onRead: takeAsPack };
  const files = h("input", { type: "file", multiple: true, hidden: true });
  files.addEventListener("change", () => {
    if (files.files?.length) openPuzzles([...files.files], signal, purpose);
    files.value = ""; // so that the same file can be chosen again
  });
  openPastesAndDrops(signal, purpose);
  const list = h("ul", { class: "tiles", hidden: true });
  const choose = button(say("Open a file"), () => files.click(), { icon: "plus" });
  const element = h(
    "section",
    { class: "stack" },
    h("div", { class: "row row-apart" }, h("h2", {}, say("Packs")), files, choose),
    h("p", { class: "muted" }, ABOUT),
    list,
  );
  /** @param {PackSummary[]} packs */
  const show = (packs) => {
    fill(list, packs.map(entry)).hidden = !packs.length;
  };
  return { element, show };
}

/** @param {PackSummary} pack */
function entry(pack) {
  const done = pack.solved === pack.count;
  return h(
    "li",
    {},
    h(
      "a",
      { href: `/pack/${pack.id}` },
      h(
        "span",
        { class: "tile-state", "data-state": done && "solved" },
        icon(done ? "check" : "book"),
      ),
      h("strong", {}, packName(pack)),
      h("span", { class: "muted small" }, packProgress(pack)),
    ),
  );
}
