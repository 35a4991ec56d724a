// "Make it unique": a few small changes of clues, each proved by the solver, to choose from.

import { noMarks } from "../board/grid.js";
import { picture } from "../board/picture.js";
import { button } from "../lib/controls.js";
import { fill, h } from "../lib/dom.js";
import { plural } from "../lib/format.js";
import { LONG_JOB_PATIENCE_MS } from "../lib/waiting.js";
import { changedCells } from "./edits.js";
import { fillWhenReady, gradeTag, openSteadyDialog, whileOpen } from "./parts.js";
import { PATIENT_SECONDS, postForLines } from "./requests.js";

/** @import { Puzzle } from "../board/grid.js" */
/** @import { Offer } from "api" */

const TRYING = `Trying changes, for up to ${PATIENT_SECONDS} seconds…`;
const FOUND = "The solver has proved that each of these leaves exactly one solution.";
const NOT_FOUND = `No small change was found within the limit of ${PATIENT_SECONDS} seconds. Add or change a few clues yourself, and try again.`;

/**
 * @param {Puzzle} puzzle
 * @param {number[]} locked The cells whose clues must stay.
 * @param {(offer: Offer) => void} onChoose
 * @param {AbortSignal} wanted Aborts when offers for this puzzle are of no more use.
 */
export function offerRepairs(puzzle, locked, onChoose, wanted) {
  const list = h("ol", { class: "offers" });
  const status = h("div", { role: "status" });
  const dialog = openSteadyDialog("Make it unique", list, status);

  /** @param {Offer} offer */
  function entry(offer) {
    const choose = () => {
      dialog.close();
      onChoose(offer);
    };
    const id = `offer-${list.childElementCount}`;
    const apply = button("Apply", choose, { kind: "primary" });
    apply.setAttribute("aria-describedby", id);
    const position = { puzzle: { ...puzzle, clues: offer.clues }, marks: noMarks(puzzle) };
    const highlights = { evidence: changedCells(puzzle.clues, offer.clues) };
    const grade = gradeTag(offer.grade ?? "not graded");
    const heading = h("h3", { class: "row" }, plural(offer.changes, "change"), " ", grade);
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
