// The editor's front door: begin an empty grid, open a puzzle from elsewhere, or resume a draft.

import { button, field, form, iconButton } from "../lib/controls.js";
import { confirmDialog } from "../lib/dialog.js";
import { fill, h } from "../lib/dom.js";
import { listed, say, sayAs } from "../lib/words.js";
import { pictureLink } from "../pictures/arrival.js";
import { navigate } from "../shell/router.js";
import { Draft } from "./draft.js";
import { emptyGrid } from "./edits.js";
import { openPastesAndDrops, openPuzzles } from "./opening.js";
import { describe, listing, MAX_SIDE, sizeFields } from "./parts.js";

/** @import { Screen } from "../shell/router.js" */

const USUAL_SIZE = { rows: 7, cols: 7 };
const FORMATS = ["puzz.link", "Penpa+", "pzprv3", "janko.at", "LEGUP", "CSV", "JSON"];

/** @param {Screen} screen */
export function show({ root, signal, setTitle }) {
  const lede = say("Set a puzzle of your own, or bring one that has you stuck.");
  let list = drafts();
  function redraw() {
    const old = list;
    list = drafts();
    old.replaceWith(list);
  }
  Draft.watchAll(redraw, signal);
  setTitle(say("Editor"));
  fill(
    root,
    h(
      "div",
      { class: "page stack" },
      h("div", { class: "stack" }, h("h1", {}, say("Editor")), h("p", { class: "lede" }, lede)),
      pictureLink(),
      h("div", { class: "columns editor-doors" }, newGrid(), fromElsewhere(signal)),
      list,
    ),
  );
  openPastesAndDrops(signal);
}

function newGrid() {
  const { fields, chosen } = sizeFields(USUAL_SIZE);
  const text = say(
    "Type clues into a grid of up to {side}×{side}. After each one you see whether the puzzle has a single solution, which cells are still open, and how hard it is.",
    { side: MAX_SIDE },
  );
  return form(
    "card stack",
    () => navigate(Draft.create(emptyGrid(chosen())).address),
    h("h2", {}, say("Make a puzzle")),
    h("p", { class: "muted" }, text),
    h(
      "div",
      { class: "field-row" },
      fields,
      h("button", { class: "button primary" }, say("Start")),
    ),
  );
}

/** @param {AbortSignal} signal */
function fromElsewhere(signal) {
  const text = h("textarea", {
    rows: 3,
    required: true,
    wrap: "off",
    spellcheck: "false",
    autocapitalize: "off",
  });
  const files = h("input", { type: "file", multiple: true, hidden: true });
  files.addEventListener("change", () => {
    if (files.files?.length) openPuzzles([...files.files], signal);
    files.value = ""; // so that the same file can be chosen again
  });
  const advice = say("Paste or drop one from {formats} or a plain grid. Your marks come with it.", {
    formats: listed(FORMATS, "comma"),
  });
  return form(
    "card stack",
    () => openPuzzles([text.value], signal),
    h("h2", {}, say("Open a puzzle")),
    h("p", { class: "muted" }, advice),
    field(say("Link or text"), text),
    h(
      "div",
      { class: "row row-end" },
      files,
      button(say("Choose a file"), () => files.click()),
      h("button", { class: "button primary" }, sayAs("a verb", "Open")),
    ),
  );
}

function drafts() {
  const heading = h("h2", { tabindex: -1 }, say("Drafts"));
  const note = h("p", { class: "muted small" }, say("Kept in this browser"));
  const list = h("ul", { class: "resume" }, Draft.all().map(entry));

  /** @param {Draft} draft */
  function entry(draft) {
    const { name, position } = draft;
    const whole = listed([name, describe(position.puzzle)], "comma");
    async function discard() {
      const text = say("{draft}: it will be gone for good.", { draft: whole });
      const question = {
        title: say("Discard this draft?"),
        text,
        action: say("Discard"),
        danger: true,
      };
      if (!(await confirmDialog(question))) return;
      draft.discard();
      item.remove();
      heading.focus();
      if (!list.childElementCount) note.textContent = say("None left");
    }
    const link = h("a", { href: draft.address }, listing(position, name));
    const item = h(
      "li",
      {},
      link,
      iconButton("trash", say("Discard {draft}", { draft: whole }), discard),
    );
    return item;
  }

  const header = h("div", { class: "row row-apart" }, heading, note);
  return h("section", { class: "stack", hidden: !list.childElementCount }, header, list);
}
