// Opens whatever is pasted, dropped or chosen as a draft. The server reads it.

import { readGrid } from "../board/grid.js";
import { pressOnce } from "../lib/api.js";
import { button, field } from "../lib/controls.js";
import { openDialog } from "../lib/dialog.js";
import { fill, h } from "../lib/dom.js";
import { ApiError } from "../lib/errors.js";
import { paragraph, say, sayAs, sayFor } from "../lib/words.js";
import { takeAsPack } from "../more/packing.js";
import { isPicture, NOT_READ_HERE, namesPicture, openPicture } from "../pictures/arrival.js";
import { navigate } from "../shell/router.js";
import { Draft } from "./draft.js";
import { asSentence, fillWhenReady, listing, shortTitle, waiting, whileOpen } from "./parts.js";
import { messageOf, postForFile } from "./requests.js";

/** @import { Reading, ReadPuzzle } from "api" */
/** @typedef {Pick<Reading, "puzzles" | "count"> & { name?: string }} Listing With its file's name. */
/**
 * @typedef {object} Purpose What puzzles are opened for, if not to be drafts.
 * @property {string} title
 * @property {(listing: Listing, signal: AbortSignal) => Promise<void>} onRead
 */

const MAX_BYTES = 1 << 20;
const LISTED_AT_ONCE = 24;
/** How the reader names a way to settle a text that has two readings. */
const READING_OPTION = /--from (\w+)/g;

/**
 * A paste outside any field, or a drop anywhere, opens its puzzle.
 * @param {AbortSignal} signal
 * @param {Purpose} [purpose]
 */
export function openPastesAndDrops(signal, purpose) {
  /** @type {(event: Event, data: DataTransfer | null) => void} */
  const take = (event, data) => {
    const files = [...(data?.files ?? [])];
    const text = data?.getData("text/plain") || data?.getData("text/uri-list");
    const inField = event.target instanceof Element && event.target.closest("input, textarea");
    if (!files.length && (inField || !text?.trim())) return;
    event.preventDefault();
    if (document.querySelector("dialog[open]")) return;
    // A spreadsheet's cells come with a picture of them, so text goes first.
    openPuzzles(
      event.type === "paste" && text && !namesPicture(text)
        ? [text]
        : files.length
          ? files
          : [text ?? ""],
      signal,
      purpose,
    );
  };
  document.body.dataset.dropHint = say("Drop to open");
  /** @param {boolean} over */
  const showTarget = (over) => document.body.classList.toggle("drop-target", over);
  /** @type {(event: DragEvent) => void} */
  const onDrag = (event) => {
    showTarget(event.type === "dragover");
    if (event.type === "dragover") event.preventDefault();
    if (event.type === "drop") take(event, event.dataTransfer);
  };
  document.addEventListener("paste", (event) => take(event, event.clipboardData), { signal });
  for (const type of /** @type {const} */ (["dragover", "dragleave", "drop"])) {
    document.addEventListener(type, onDrag, { signal });
  }
  signal.addEventListener("abort", () => showTarget(false));
}

/**
 * Goes to the one puzzle that these hold, or asks which, or says why they cannot be read.
 * @param {(File | string)[]} sources
 * @param {AbortSignal} screen
 * @param {Purpose} [purpose]
 */
export function openPuzzles(sources, screen, purpose) {
  if (!purpose && openPicture(sources)) return;
  const content = h("div", { class: "stack" });
  const dialog = openDialog(purpose?.title ?? say("Open a puzzle"), content);
  const signal = whileOpen(dialog, screen);
  /** @type {Listing} */
  const all = { puzzles: [], count: 0 };
  if (sources[0] instanceof File) all.name = shortTitle(stemOf(sources[0]));
  const unread = [...sources];

  /**
   * @param {string} [format] Of the next source.
   * @returns {Promise<void>}
   */
  async function readOn(format) {
    fill(content, waiting(say("Reading…")));
    let answer;
    try {
      answer = await read(unread[0], format, signal);
    } catch (error) {
      const others = unread.length > 1 || all.count > 0;
      const way = others
        ? button(say("Skip this file"), skip)
        : button(say("Cancel"), dialog.close);
      const passing = error instanceof ApiError && error.passing;
      return ask(
        messageOf(error),
        passing ? [button(say("Try again"), () => readOn(format)), way] : [way],
      );
    }
    const { count, skipped, fault, notes } = answer;
    const noted = paragraph(...notes.map(asSentence));
    if (!fault && !noted) return take(answer);
    if (!fault) {
      return ask(noted, [button(say("Open as read"), () => take(answer), { kind: "primary" })]);
    }
    const rest = button(say("Open the rest"), () => take(answer), { kind: "primary" });
    const extent = sayFor(
      skipped,
      "{count} of {total} puzzles cannot be read.",
      "{count} of {total} puzzles cannot be read.",
      { total: skipped + count },
    );
    ask(paragraph(asSentence(fault), noted), [rest], extent);
  }

  /** @param {Listing} reading */
  function take({ puzzles, count }) {
    all.puzzles.push(...puzzles);
    all.count += count;
    skip();
  }

  function skip() {
    unread.shift();
    if (unread.length) readOn();
    else if (all.count === 0) dialog.close();
    else if (purpose)
      fillWhenReady(content, say("Reading…"), () => purpose.onRead(all, signal).then(() => null));
    else if (all.count === 1) begin(all.puzzles[0]);
    else {
      dialog.element.classList.add("chooser", "steady");
      const asPack = button(
        say("Play them as a pack"),
        pressOnce(() => takeAsPack(all, signal)),
      );
      fill(content, chooser(all, asPack)).querySelector("li")?.querySelector("button")?.focus();
    }
  }

  /**
   * @param {string} message
   * @param {HTMLButtonElement[]} onward
   * @param {string} [extent] How much of the source is at fault, if not all.
   */
  function ask(message, onward, extent) {
    const [source] = unread;
    /** @type {(format: string) => string} */
    const label = (format) => say("Read as {format}", { format });
    const cause = message.replace(READING_OPTION, (_, format) =>
      sayAs("a button, named in a sentence", "“{label}”", { label: label(format) }),
    );
    const text = asSentence(cause);
    const named =
      source instanceof File ? say("{file}: {fault}", { file: source.name, fault: text }) : text;
    const ways = [...message.matchAll(READING_OPTION)].map(([, format]) =>
      button(label(format), () => readOn(format)),
    );
    ways.push(...onward);
    const words = [extent && h("p", {}, extent), h("p", {}, named)];
    const alert = h("div", { class: "stack", role: "alert" }, words);
    fill(content, alert, h("div", { class: "row row-end" }, ways));
    ways[0].focus();
  }

  readOn();
}

/**
 * @param {File | string} source
 * @param {string | undefined} format
 * @param {AbortSignal} signal
 * @returns {Promise<Reading>}
 */
async function read(source, format, signal) {
  const file = source instanceof File ? source : new File([source], "");
  if (isPicture(file)) throw unreadable(NOT_READ_HERE);
  if (file.size > MAX_BYTES) {
    throw unreadable(say("This is over 1 MB, which is the most that the editor reads at once."));
  }
  const bytes = await file.arrayBuffer().catch(() => {
    throw unreadable(say("This is a folder, or a file that the browser may not read."));
  });
  const route = format ? `read?from=${format}` : "read";
  const answer = await postForFile(route, new Blob([bytes]), signal);
  /** @type {Reading} */
  const reading = JSON.parse(await answer.file.text());
  const stem = stemOf(file);
  reading.puzzles.forEach((found, index) => {
    const number = String(index + 1);
    const numbered = stem ? `${stem} ${number}` : say("Puzzle {number}", { number });
    found.title ??= shortTitle(reading.count > 1 ? numbered : stem);
  });
  return reading;
}

/** @param {File} file */
function stemOf({ name }) {
  return name.replace(/\.\w+$/, "");
}

/** @param {string} message */
function unreadable(message) {
  return new ApiError(422, { error: "invalid", message });
}

/** @param {ReadPuzzle} found */
function begin(found) {
  const [position, title] = [positionOf(found), found.title ?? ""];
  const same = Draft.all().find((draft) => draft.title === title && draft.shows(position));
  navigate((same ?? Draft.create(position, title)).address);
}

/** @param {ReadPuzzle} found */
function positionOf({ grid, marks }) {
  return { puzzle: readGrid(grid).puzzle, marks: readGrid(marks.join("/")).marks };
}

/**
 * @param {Listing} reading
 * @param {HTMLElement} asPack
 */
function chooser({ puzzles, count }, asPack) {
  const list = h("ul", { class: "resume" });
  const status = h("p", { class: "muted small", role: "status" });
  const search = h("input", { type: "search", oninput: () => showMatches() });
  const more = button(say("Show more"), () => showMore()[0].querySelector("button")?.focus());
  let matches = puzzles;

  function showMatches() {
    const words = search.value.trim().toLowerCase();
    matches = puzzles.filter(({ title }) => title?.toLowerCase().includes(words));
    const listed = puzzles.length;
    const whole = paragraph(
      say("Choose one of these {total} puzzles.", { total: count }),
      count > listed && say("There is room to list {listed} of them.", { listed }),
    );
    const found = sayFor(
      matches.length,
      "{count} of {listed} matches.",
      "{count} of {listed} match.",
      { listed },
    );
    status.textContent = words ? found : whole;
    fill(list);
    showMore();
  }

  function showMore() {
    const shown = list.childElementCount;
    const entries = matches.slice(shown, shown + LISTED_AT_ONCE).map((found) => {
      const content = listing(positionOf(found), found.title || say("Untitled"));
      return h("li", {}, h("button", { type: "button", onclick: () => begin(found) }, content));
    });
    list.append(...entries);
    more.hidden = list.childElementCount === matches.length;
    return entries;
  }

  showMatches();
  const header = h("div", { class: "row row-apart" }, status, asPack);
  return [
    header,
    puzzles.length > LISTED_AT_ONCE && field(say("Find by name"), search),
    list,
    more,
  ];
}
