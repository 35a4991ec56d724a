// Passing a puzzle on: a link that plays it here, its address at puzz.link, files, and a page to embed.

import { fullAddress } from "../lib/addresses.js";
import { api } from "../lib/api.js";
import { button, field } from "../lib/controls.js";
import { fill, h } from "../lib/dom.js";
import { JOB_PATIENCE_MS } from "../lib/waiting.js";
import { say } from "../lib/words.js";
import { statusOf } from "./card.js";
import { downloads, pageName } from "./downloads.js";
import { fillWhenReady, openSteadyDialog, whileOpen } from "./parts.js";

/** @import { Draft } from "./draft.js" */
/** @import { Verdict } from "./verdict.js" */

const FRAME = "width:100%;max-width:480px;height:640px;border:0";
const HOW_TO_EMBED = say(
  "The Web page above is one file that plays this puzzle. Upload it beside your own page, and paste this code where the puzzle should be.",
);
const UNSETTLED = say("It is not settled whether this puzzle has one solution.");
/** @type {Record<string, string>} */
const VERDICTS = {
  unique: say("This puzzle has exactly one solution."),
  multiple: say("This puzzle has several solutions, so logic alone cannot finish it."),
  none: say("This puzzle has no solution, so its link will not start a game."),
  checking: say("The solver is still checking this puzzle."),
};

/**
 * @param {Draft} draft
 * @param {Verdict} verdict
 * @param {AbortSignal} wanted
 */
export function share(draft, verdict, wanted) {
  const { title, position } = draft;
  const told = h("p", { class: "notice share-verdict", role: "status" });
  const links = h("div", { class: "stack share-links" });
  const status = h("p", { class: "small share-status", role: "status" });
  const dialog = openSteadyDialog(say("Share"), told, links, status);
  const signal = whileOpen(dialog, wanted);
  status.before(downloads(draft, verdict, status, signal), embedding(title, status));
  verdict.watch(() => {
    told.dataset.status = statusOf(verdict);
    fill(told, VERDICTS[told.dataset.status] ?? UNSETTLED);
  }, signal);

  const firstFocus = document.activeElement;
  fillWhenReady(links, say("Making the links…"), async () => {
    const options = { signal, patience: JOB_PATIENCE_MS, quiet: true };
    const { url } = await api("POST", "/api/editor/link", position.puzzle, options);
    const own = linkField(say("Link to play"), playLink(url, title), status);
    return [own, linkField("puzz.link", url, status)];
  }).then(() => {
    const untouched = document.activeElement === firstFocus;
    if (untouched) links.querySelector("button")?.focus({ preventScroll: true });
  });
}

/**
 * The link holds the whole puzzle, spelt as puzz.link spells it, so it never expires.
 * @param {string} puzzLink
 * @param {string} title
 */
export function playLink(puzzLink, title) {
  // The puzzle comes last, as a chat would take a title's final full stop for its own.
  const query = new URLSearchParams(title ? { title } : {});
  query.set("puzzle", new URL(puzzLink).search.slice(1));
  return fullAddress(`/open?${String(query).replaceAll("%2F", "/")}`);
}

/**
 * @param {string} title
 * @param {HTMLElement} status
 */
function embedding(title, status) {
  const name = (title || "Nurikabe").replace(/[&<>"]/g, (sign) => `&#${sign.charCodeAt(0)};`);
  const snippet = `<iframe src="${pageName(title)}" title="${name}" style="${FRAME}"></iframe>`;
  const advice = h("p", { class: "small muted" }, HOW_TO_EMBED);
  const copied = linkField(say("Code to embed"), snippet, status);
  return h("div", { class: "stack" }, h("h3", {}, say("On your own site")), advice, copied);
}

/**
 * @param {string} label
 * @param {string} value
 * @param {HTMLElement} status
 */
export function linkField(label, value, status) {
  const input = h("input", { readonly: true, value });
  input.addEventListener("focus", () => input.select());
  async function copy() {
    try {
      await navigator.clipboard.writeText(value);
      fill(status, say("{label}: copied.", { label }));
    } catch {
      input.focus(); // plain HTTP has no clipboard
      fill(status, say("It is selected: copy it from there."));
    }
  }
  const copier = button(say("Copy"), copy);
  copier.setAttribute("aria-label", say("Copy {label}", { label }));
  return h("div", { class: "field-row" }, field(label, input), copier);
}
