// The card that tells the verdict, and offers what to do about it.

import { button } from "../lib/controls.js";
import { fill, h } from "../lib/dom.js";
import { gradeTag, waiting } from "./parts.js";
import { PATIENT_SECONDS, VERDICT_SECONDS } from "./requests.js";

/** @import { DraftVerdict } from "api" */
/** @import { Verdict } from "./verdict.js" */

const HEADINGS = {
  unique: "One solution",
  multiple: "Several solutions",
  none: "No solution",
  timeout: "Not settled",
  checking: "Checking",
  empty: "An empty grid",
  trouble: "No verdict",
};
/** @type {Record<string, string>} */
const GRADES = {
  easy: "The basic techniques solve it.",
  medium: "Solving it takes more than the basic techniques, but no trials.",
  hard: "Solving it takes the hard techniques, or short trials.",
  expert: "Solving it takes trials of several steps.",
  extreme: "Solving it takes long or nested trials.",
};
const FIRST_STEP = "Choose a cell and type a number: the size of its island. A ? is any size.";

export class VerdictCard {
  #heading = h("h2");
  #words = h("p");
  #spoken = h(
    "div",
    { class: "verdict-text", role: "status", tabindex: 0 },
    this.#heading,
    this.#words,
  );
  #buttons;

  /** @param {{ repair: () => void, fillIn: () => void, askAgain: (patient?: boolean) => void }} on */
  constructor(on) {
    this.#buttons = {
      repair: button("Make it unique", on.repair, { kind: "primary" }),
      fillIn: button("Fill in the rest", on.fillIn),
      longer: button("Look longer", () => on.askAgain(true)),
      retry: button("Try again", () => on.askAgain()),
    };
    const actions = h("div", { class: "verdict-actions" }, Object.values(this.#buttons));
    const attributes = { class: "verdict card", "aria-label": "Verdict" };
    this.element = h("section", attributes, this.#spoken, actions);
  }

  /**
   * @param {Verdict} verdict
   * @param {string} remark On what the board shows.
   */
  show(verdict, remark) {
    const { finding, working, trouble, patient } = verdict;
    const status = statusOf(verdict);
    const seconds = patient ? PATIENT_SECONDS : VERDICT_SECONDS;
    const cutShort = Boolean(finding && !finding.complete && !working);
    const limit = cutShort && `The solver stopped at its limit of ${seconds} seconds.`;
    const lead = status === "empty" ? FIRST_STEP : (trouble?.message ?? limit);
    const words = [lead, remark, finding && details(finding)].filter(Boolean).join(" ");
    const wait = working && waiting(patient ? `Looking for up to ${seconds} seconds…` : "Working…");

    this.element.dataset.status = status;
    this.#spoken.setAttribute("aria-busy", String(working));
    fill(this.#heading, HEADINGS[status], " ", finding?.grade && gradeTag(finding.grade));
    fill(this.#words, words, " ", wait);

    const hadFocus = this.element.contains(document.activeElement);
    const { repair, fillIn, longer, retry } = this.#buttons;
    repair.hidden = status !== "multiple" && status !== "none";
    longer.hidden = !cutShort || patient || Boolean(trouble);
    retry.hidden = working || !trouble;
    fillIn.hidden = (repair.hidden && status !== "empty") || !longer.hidden || !retry.hidden;
    if (hadFocus && document.activeElement?.matches("[hidden], body")) this.#spoken.focus();
  }
}

/** @param {Verdict} verdict */
export function statusOf({ finding, working, trouble }) {
  if (finding && finding.status !== "timeout") return finding.status;
  if (working) return "checking";
  if (trouble) return "trouble";
  return finding ? "timeout" : "empty";
}

/** @param {DraftVerdict} finding What the heading leaves unsaid. */
function details({ status, text, grade }) {
  if (status === "unique") return grade && GRADES[grade];
  return status === "timeout" ? "" : text.slice(text.indexOf(".") + 1).trim();
}
