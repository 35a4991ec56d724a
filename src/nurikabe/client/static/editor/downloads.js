// A draft as a file, in each format that the back end writes.

import { writeMarks } from "../board/grid.js";
import { api } from "../lib/api.js";
import { button, toggle } from "../lib/controls.js";
import { fill, h } from "../lib/dom.js";
import { printPuzzle } from "../lib/print.js";
import { say, sayAs } from "../lib/words.js";
import { fillWhenReady, waiting } from "./parts.js";
import { messageOf, postForFile } from "./requests.js";

/** @import { Draft } from "./draft.js" */
/** @import { Verdict } from "./verdict.js" */
/** @import { FileKind } from "api" */

const LETTER_PAPER = /-(US|CA|MX|PH)$/;
const DOWNLOAD_START_MS = 60_000;

/**
 * @param {Draft} draft
 * @param {Verdict} verdict
 * @param {HTMLElement} status Tells how a download went.
 * @param {AbortSignal} signal
 */
export function downloads({ title, position: { puzzle, marks } }, verdict, status, signal) {
  const hasMarks = marks.some(Boolean);
  // One board cannot show both.
  const [withMarks, marksSwitch] = option(say("With my marks"), hasMarks, () => withSolution);
  const [withSolution, solutionSwitch] = option(say("With the solution"), false, () => withMarks);
  const list = h("div", { class: "downloads" });
  /** @type {Set<string>} So that a double tap gives one file. */
  const underWay = new Set();

  /** @param {FileKind} kind */
  async function download({ name: format, suffix }) {
    const sea = withSolution.checked ? verdict.finding?.solutions[0] : null;
    const shown = { sea, marks: withMarks.checked ? writeMarks(puzzle, marks) : null };
    const paper = LETTER_PAPER.test(navigator.language) ? "letter" : "a4";
    const stem = title || "nurikabe";
    const usual =
      (sea ? sayAs("a file's name", "{title} solution", { title: stem }) : stem) + suffix;
    const name = format === "html" ? pageName(title) : usual;
    if (underWay.has(format)) return;
    underWay.add(format);
    fill(status, waiting(say("Making the file…")));
    try {
      const wish = { ...puzzle, ...shown, format, title, paper };
      const { file, note } = await postForFile("export", wish, signal);
      const href = URL.createObjectURL(file);
      h("a", { href, download: name }).click();
      setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_START_MS);
      fill(status, note && h("strong", {}, note), " ", say("Downloaded {name}.", { name }));
    } catch (error) {
      fill(status, messageOf(error));
    } finally {
      underWay.delete(format);
    }
  }

  function print() {
    const solution = withSolution.checked ? verdict.finding?.solutions[0] : undefined;
    printPuzzle({ puzzle, title, solution, marks: withMarks.checked ? marks : undefined });
  }

  verdict.watch(() => {
    withSolution.disabled = !verdict.finding?.solutions.length;
  }, signal);
  fillWhenReady(list, say("Listing the formats…"), async () => {
    /** @type {FileKind[]} */
    const kinds = await api("GET", "/api/editor/formats", undefined, { signal, quiet: true });
    return [
      ...kinds.map((kind) => button(kind.label, (click) => click.detail < 2 && download(kind))),
      !kinds.some(({ name }) => name === "pdf") && button(sayAs("a verb", "Print"), print),
    ];
  });
  const heading = h("h3", {}, say("Download"));
  return h("div", {}, heading, hasMarks && marksSwitch, solutionSwitch, list);
}

/** @param {string} title A name that no browser or host alters, since the snippet cites it. */
export function pageName(title) {
  const plain = title.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase();
  return `${plain.match(/[a-z0-9]+/g)?.join("-") ?? "nurikabe"}.html`;
}

/**
 * @param {string} label
 * @param {boolean} checked
 * @param {() => HTMLInputElement} rival Switched off when this is switched on.
 * @returns {[HTMLInputElement, HTMLElement]}
 */
function option(label, checked, rival) {
  const element = toggle(label, checked, (on) => {
    if (on) rival().checked = false;
  });
  return [/** @type {HTMLInputElement} */ (element.querySelector("input")), element];
}
