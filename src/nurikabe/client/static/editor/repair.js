// "Make it unique": a few small changes of clues, each proved by the solver, to choose from.

import { noMarks } from "../board/grid.js";
import { picture } from "../board/picture.js";
import { button } from "../lib/controls.js";
import { fill, h } from "../lib/dom.js";
import { LONG_JOB_PATIENCE_MS } from "../lib/waiting.js";
import { say, sayFor } from "../lib/words.js";
import { changedCells } from "./edits.js";
import { fillWhenReady, gradeTag, openSteadyDialog, whileOpen } from "./parts.js";
import { PATIENT_SECONDS, postForLines } from "./requests.js";

/** @import { Puzzle } from "../board/grid.js" */
/** @import { Offer } from "api" */

const TRYING = say("Trying changes, for up to {seconds} seconds…", { seconds: PATIENT_SECONDS });
const FOUND = say("The solver has proved that each of these leaves exactly one solution.");
const NOT_FOUND = say(
  "No small change was found within the limit of {seconds} seconds. Add or change a few clues yourself, and try again.",
  { seconds: PATIENT_SECONDS },
);

/**
 * @param {Puzzle} puzzle
 * @param {number[]} locked The cells whose clues must stay.
 * @param {(offer: Offer) => void} onChoose
 * @param {AbortSignal} wanted Aborts when offers for this puzzle are of no more use.
 */
export function offerRepairs(puzzle, locked, onChoose, wanted) {
  const list = h("ol", { class: "offers" });
  const status = h("div", { role: "status" });
  const dialog = openSteadyDialog(say("Make it unique"), list, status);

  /** @param {Offer} offer */
  function entry(offer) {
    const choose = () => {
      dialog.close();
      onChoose(offer);
    };
    const id = `offer-${list.childElementCount}`;
    const apply = button(say("Apply"), choose, { kind: "primary" });
    apply.setAttribute("aria-describedby", id);
    const position = { puzzle: { ...puzzle, clues: offer.clues }, marks: noMarks(puzzle) };
    const highlights = { evidence: changedCells(puzzle.clues, offer.clues) };
    const changes = sayFor(offer.changes, "{count} change", "{count} changes");
    const heading = h("h3", { class: "row" }, changes, " ", gradeTag(offer.grade));
    const words = h("div", { id }, heading, h("p", { class: "small" }, offer.text));
    return h("li", {}, picture(position, { highlights }), words, apply);
  }

  const limits = { signal: whileOpen(dialog, wanted), patience: LONG_JOB_PATIENCE_MS };
  fillWhenReady(status, TRYING, async () => {
    fill(list);
    await postForLines("repairs", { ...puzzle, locked }, limits, (offer) =>
      list.append(entry(offer)),
    );
    return list.childElementCount ? h("span", { class: "muted small" }, FOUND) : NOT_FOUND;
  });
}
