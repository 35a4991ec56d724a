// Asks for a picture, has it read, and goes on to the reading.

import { readGrid } from "../board/grid.js";
import { Draft } from "../editor/draft.js";
import { openPastesAndDrops } from "../editor/opening.js";
import { waiting } from "../editor/parts.js";
import { messageOf } from "../editor/requests.js";
import { api } from "../lib/api.js";
import { button } from "../lib/controls.js";
import { fill, h } from "../lib/dom.js";
import { ApiError } from "../lib/errors.js";
import { say } from "../lib/words.js";
import { navigate } from "../shell/router.js";
import { takePicture } from "./arrival.js";
import { keep } from "./kept.js";
import { upload } from "./upload.js";

/** @import { PictureReading, PictureTerms } from "api" */
/** @import { Screen } from "../shell/router.js" */

const TITLE = say("Read a picture");
const LEDE = say("Stuck on paper or in another app? Bring the puzzle here, with your marks.");
const ADVICE = say("Show the whole grid, flat and sharp. You can also paste or drop a screenshot.");
const PRIVACY = say("The picture goes to this game’s server to be read, and is not kept there.");
const NOT_INSTALLED = say(
  "This server cannot read pictures until its operator installs what it needs:",
);

/** @param {Screen} screen */
export async function show({ root, signal, setTitle }) {
  const arrived = takePicture();
  /** @type {PictureTerms | undefined} */
  let terms;
  let reading = new AbortController();
  const card = h("div", { class: "card stack picture-door" });
  const heading = h("div", { class: "stack" }, h("h1", {}, TITLE), h("p", { class: "lede" }, LEDE));

  /** @param {File} [file] Without one, this only asks whether the server reads pictures. */
  async function read(file) {
    reading.abort();
    reading = new AbortController();
    const cancelled = reading.signal;
    const cancel = button(say("Cancel"), () => read());
    if (file) fill(card, h("p", { role: "status" }, waiting(say("Reading the picture…"))), cancel);
    else offer();
    try {
      const options = { signal: cancelled, quiet: true };
      terms ??= /** @type {PictureTerms} */ (await api("GET", "/api/pictures", undefined, options));
      if (!terms.available) fill(card, notInstalled());
      else if (file) begin(await upload(file, terms, cancelled));
    } catch (error) {
      const message = messageOf(error);
      if (cancelled.aborted || !file) return;
      const passing = error instanceof ApiError && error.passing;
      const again = passing && button(say("Try again"), () => read(file), { kind: "primary" });
      offer(h("p", { class: "notice", role: "alert" }, message), again);
      card.querySelector("button")?.focus();
    }
  }

  /** @param {...import("../lib/dom.js").Child} trouble */
  function offer(...trouble) {
    const hasCamera = matchMedia("(pointer: coarse)").matches;
    const choose = chooser(say("Choose a picture"), read, { primary: !hasCamera });
    const camera = hasCamera && chooser(say("Take a photo"), read, { primary: true, camera: true });
    const small = h("p", { class: "muted small" }, PRIVACY);
    fill(
      card,
      trouble,
      h("p", {}, ADVICE),
      h("div", { class: "row picture-ways" }, camera, choose),
      small,
    );
  }

  setTitle(TITLE);
  signal.addEventListener("abort", () => reading.abort());
  fill(root, h("div", { class: "page stack" }, heading, card));
  openPastesAndDrops(signal);
  await read(arrived);
}

/**
 * @param {string} label
 * @param {(file: File) => void} onChosen
 * @param {{ primary: boolean, camera?: boolean }} options
 */
function chooser(label, onChosen, { primary, camera }) {
  const input = h("input", { type: "file", accept: "image/*", hidden: true });
  if (camera) input.setAttribute("capture", "environment");
  input.addEventListener("change", () => input.files?.length && onChosen(input.files[0]));
  /** @type {Parameters<typeof button>[2]} */
  const look = { kind: primary ? "primary" : undefined, icon: camera ? "camera" : undefined };
  const choose = button(label, () => input.click(), look);
  return [choose, input];
}

function notInstalled() {
  const command = h("code", { translate: "no" }, "pip install '.[pictures]'");
  const editor = h("a", { class: "button", href: "/editor" }, say("Type the puzzle in"));
  return [h("p", { role: "alert" }, NOT_INSTALLED), h("p", {}, command), editor];
}

/** @param {PictureReading} reading */
function begin({ marks, sure: _, ...reading }) {
  const position = { ...readGrid(reading.grid), marks: readGrid(marks.join("/")).marks };
  const draft = Draft.create(position, say("From a picture"));
  keep({ ...reading, draft: draft.id });
  navigate(`${draft.address}/picture`);
}
