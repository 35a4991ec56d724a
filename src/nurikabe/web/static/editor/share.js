// Passing a puzzle on: a link that plays it here, its address at puzz.link, and files.

import { api } from "../lib/api.js";
import { button, field, toggle } from "../lib/controls.js";
import { openDialog } from "../lib/dialog.js";
import { fill, h } from "../lib/dom.js";
import { waiting, whileOpen } from "./parts.js";
import { messageOf, postForFile } from "./requests.js";

/** @import { Draft } from "./draft.js" */
/** @import { Finding } from "./verdict.js" */

const FILES = [
  { label: "SVG", format: "svg", ending: "svg" },
  { label: "PNG", format: "png", ending: "png" },
  { label: "PDF", format: "pdf", ending: "pdf" },
  { label: "Text", format: "grid", ending: "txt" },
];
/** @type {Record<string, string>} */
const WARNINGS = {
  multiple: "This puzzle has several solutions, so logic alone cannot finish it.",
  none: "This puzzle has no solution, so its link will not start a game.",
  timeout: "The solver has not settled whether this puzzle has one solution.",
};
const LETTER_PAPER = /-(US|CA|MX|PH)$/;
const DOWNLOAD_START_MS = 60_000;

/**
 * @param {Draft} draft
 * @param {Finding | null} finding
 * @param {AbortSignal} wanted
 */
export async function share(draft, finding, wanted) {
  const { title, position } = draft;
  const warning = WARNINGS[finding?.status ?? "timeout"];
  const [solution] = finding?.solutions ?? [];
  const links = h("div", { class: "stack share-links" }, waiting("Making the links…"));
  // A toast would be hidden behind the dialog.
  const status = h("p", { class: "muted small share-status", role: "status" });
  let withSolution = false;

  /** @param {(typeof FILES)[number]} file */
  async function download({ format, ending }) {
    const paper = LETTER_PAPER.test(navigator.language) ? "letter" : "a4";
    const wish = { ...position.puzzle, format, title, paper, sea: withSolution ? solution : null };
    const name = `${title || "nurikabe"}${withSolution ? " solution" : ""}.${ending}`;
    fill(status, waiting("Drawing…"));
    try {
      const href = URL.createObjectURL(await postForFile("export", wish, signal));
      h("a", { href, download: name }).click();
      setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_START_MS);
      fill(status, `Downloaded ${name}.`);
    } catch (error) {
      fill(status, messageOf(error));
    }
  }

  const downloads = FILES.map((file) => button(file.label, () => download(file)));
  const dialog = openDialog(
    "Share",
    warning && h("p", { class: "notice" }, warning),
    links,
    h("h3", {}, "Download"),
    h("div", { class: "downloads" }, downloads),
    solution &&
      toggle("With the solution", false, (checked) => {
        withSolution = checked;
      }),
    status,
  );
  const signal = whileOpen(dialog, wanted);
  try {
    const { url } = await api("POST", "/api/editor/link", position.puzzle, { signal });
    const own = linkField("Link to play", playLink(url, title), status);
    fill(links, own, linkField("puzz.link", url, status))
      .querySelector("button")
      ?.focus();
  } catch (error) {
    fill(links, h("p", { role: "alert" }, messageOf(error)));
  }
}

/**
 * The link holds the whole puzzle, spelt as puzz.link spells it, so it never expires.
 * @param {string} puzzLink
 * @param {string} title
 */
function playLink(puzzLink, title) {
  // The puzzle comes last, as a chat would take a title's final full stop for its own.
  const query = new URLSearchParams(title ? { title } : {});
  query.set("puzzle", new URL(puzzLink).search.slice(1));
  return `${location.origin}/open?${String(query).replaceAll("%2F", "/")}`;
}

/**
 * @param {string} label
 * @param {string} value
 * @param {HTMLElement} status
 */
function linkField(label, value, status) {
  const input = h("input", { readonly: true, value });
  input.addEventListener("focus", () => input.select());
  async function copy() {
    try {
      await navigator.clipboard.writeText(value);
      fill(status, `${label}: copied.`);
    } catch {
      input.focus(); // plain HTTP has no clipboard
      fill(status, "The link is selected: copy it from there.");
    }
  }
  const copier = button("Copy", copy);
  copier.setAttribute("aria-label", `Copy ${label}`);
  return h("div", { class: "field-row" }, field(label, input), copier);
}
