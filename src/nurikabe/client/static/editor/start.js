// The editor's front door: begin an empty grid, open a puzzle from elsewhere, or resume a draft.

import { button, field, form, iconButton } from "../lib/controls.js";
import { confirmDialog } from "../lib/dialog.js";
import { fill, h } from "../lib/dom.js";
import { pictureLink } from "../pictures/arrival.js";
import { navigate } from "../shell/router.js";
import { Draft } from "./draft.js";
import { emptyGrid } from "./edits.js";
import { openPastesAndDrops, openPuzzles } from "./opening.js";
import { describe, listing, MAX_SIDE, sizeFields } from "./parts.js";

/** @import { Screen } from "../shell/router.js" */

const USUAL_SIZE = { rows: 7, cols: 7 };
const FORMATS = "puzz.link, Penpa+, pzprv3, janko.at, LEGUP, CSV, JSON or a plain grid";

/** @param {Screen} screen */
export function show({ root, signal, setTitle }) {
  const lede = "Set a puzzle of your own, or bring one that has you stuck.";
  let list = drafts();
  function redraw() {
    const old = list;
    list = drafts();
    old.replaceWith(list);
  }
  Draft.watchAll(redraw, signal);
  setTitle("Editor");
  fill(
    root,
    h(
      "div",
      { class: "page stack" },
      h("div", { class: "stack" }, h("h1", {}, "Editor"), h("p", { class: "lede" }, lede)),
      pictureLink(),
      h("div", { class: "columns editor-doors" }, newGrid(), fromElsewhere(signal)),
      list,
    ),
  );
  openPastesAndDrops(signal);
}

function newGrid() {
  const { fields, chosen } = sizeFields(USUAL_SIZE);
  const text = `Type clues into a grid of up to ${MAX_SIDE}×${MAX_SIDE}. After each one you see whether the puzzle has a single solution, which cells are still open, and how hard it is.`;
  return form(
    "card stack",
    () => navigate(Draft.create(emptyGrid(chosen())).address),
    h("h2", {}, "Make a puzzle"),
    h("p", { class: "muted" }, text),
    h("div", { class: "field-row" }, fields, h("button", { class: "button primary" }, "Start")),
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
  return form(
    "card stack",
    () => openPuzzles([text.value], signal),
    h("h2", {}, "Open a puzzle"),
    h("p", { class: "muted" }, `Paste or drop one from ${FORMATS}. Your marks come with it.`),
    field("Link or text", text),
    h(
      "div",
      { class: "row row-end" },
      files,
      button("Choose a file", () => files.click()),
      h("button", { class: "button primary" }, "Open"),
    ),
  );
}

function drafts() {
  const heading = h("h2", { tabindex: -1 }, "Drafts");
  const note = h("p", { class: "muted small" }, "Kept in this browser");
  const list = h("ul", { class: "resume" }, Draft.all().map(entry));

  /** @param {Draft} draft */
  function entry(draft) {
    const { name, position } = draft;
    const whole = `${name}, ${describe(position.puzzle)}`;
    async function discard() {
      const text = `${whole}: it will be gone for good.`;
      const question = { title: "Discard this draft?", text, action: "Discard", danger: true };
      if (!(await confirmDialog(question))) return;
      draft.discard();
      item.remove();
      heading.focus();
      if (!list.childElementCount) note.textContent = "None left";
    }
    const link = h("a", { href: draft.address }, listing(position, name));
    const item = h("li", {}, link, iconButton("trash", `Discard ${whole}`, discard));
    return item;
  }

  const header = h("div", { class: "row row-apart" }, heading, note);
  return h("section", { class: "stack", hidden: !list.childElementCount }, header, list);
}
