// One pack: how far the player has come, and its puzzles in the file's order.

import { askAfterSending } from "../game/sync.js";
import { api, pressOnce } from "../lib/api.js";
import { button, field, progressBar } from "../lib/controls.js";
import { confirmDialog } from "../lib/dialog.js";
import { fill, h } from "../lib/dom.js";
import { ApiError } from "../lib/errors.js";
import { icon } from "../lib/icons.js";
import { say, sayAs } from "../lib/words.js";
import { navigate } from "../shell/router.js";
import { nextPlace, packName, packProgress, playPlace } from "./packing.js";
import { tile } from "./tiles.js";

/** @import { PackView } from "api" */

const PAGE = 48;
const REMOVAL = {
  title: say("Remove this pack?"),
  text: say(
    "Its games stay in your records. If you open the same file again, your progress is back.",
  ),
  action: say("Remove"),
  danger: true,
};

/** @param {import("../shell/router.js").Screen} screen */
export async function show({ root, params, signal, setTitle }) {
  if (!/^[0-9a-f]{16}$/.test(params.id)) {
    throw new ApiError(404, { error: "not-found", message: say("There is no such page.") });
  }
  /** @type {PackView} */
  const pack = await askAfterSending(`/api/packs/${params.id}`, undefined, { signal });
  setTitle(packName(pack));

  async function remove() {
    if (!(await confirmDialog(REMOVAL))) return;
    await api("DELETE", `/api/packs/${pack.id}`);
    navigate("/more", { replace: true });
  }

  const begun = pack.puzzles.findLastIndex(({ state }) => state !== "new");
  const next = nextPlace(pack, Math.max(0, begun));
  const onward =
    next < 0
      ? h("p", { class: "record" }, icon("star"), say("You have solved them all."))
      : button(
          begun < 0
            ? say("Play the first")
            : say("Go on with number {number}", { number: next + 1 }),
          () => playPlace(pack, next),
          {
            kind: "primary",
          },
        );
  const progress = progressBar(say("Puzzles solved"));
  progress.show(Math.floor((100 * pack.solved) / pack.count));
  const header = h(
    "div",
    { class: "stack pack-header" },
    h("h1", {}, packName(pack)),
    h("p", { class: "muted" }, packProgress(pack)),
    progress.element,
    h("div", { class: "row" }, onward),
  );
  const footer = h(
    "div",
    { class: "row row-apart" },
    h("a", { class: "button", href: "/more" }, say("All packs")),
    button(say("Remove the pack"), pressOnce(remove), { kind: "danger", icon: "trash" }),
  );
  fill(root, h("div", { class: "page stack" }, header, pages(pack, Math.max(0, next)), footer));
}

/**
 * @param {PackView} pack
 * @param {number} wanted The place whose page shows first.
 */
function pages(pack, wanted) {
  const list = h("ul", { class: "tiles" });
  const starts = Array.from({ length: Math.ceil(pack.count / PAGE) }, (_, page) => page * PAGE);
  const options = starts.map((value) => {
    const selected = value <= wanted && wanted < value + PAGE;
    return h(
      "option",
      { value, selected },
      say("{first} to {last}", { first: value + 1, last: Math.min(value + PAGE, pack.count) }),
    );
  });
  const range = h("select", { onchange: draw }, options);

  function draw() {
    const start = Number(range.value);
    const entries = pack.puzzles.slice(start, start + PAGE).map((puzzle, index) => {
      const place = start + index;
      const content = tile(puzzle, numberedName(puzzle.title, place + 1, pack));
      return h(
        "li",
        {},
        h("button", { type: "button", onclick: () => playPlace(pack, place) }, content),
      );
    });
    fill(list, entries);
  }
  draw();
  const chooser = h(
    "div",
    { class: "pack-range" },
    field(sayAs("a range of a pack's puzzles", "Puzzles"), range),
  );
  return h("div", { class: "stack" }, starts.length > 1 && chooser, list);
}

/** @type {(title: string | null, number: number, pack: PackView) => string} */
function numberedName(title, number, pack) {
  // A puzzle with no title of its own is named after its file.
  if (title === null || title === `${pack.title} ${number}`)
    return say("Puzzle {number}", { number });
  return Number(title.match(/\d+$/)) === number ? title : `${number}. ${title}`;
}
