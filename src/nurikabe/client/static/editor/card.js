// The card that tells the verdict, and offers what to do about it.

import { button } from "../lib/controls.js";
import { fill, h } from "../lib/dom.js";
import { paragraph, say, sayAs } from "../lib/words.js";
import { gradeTag, waiting } from "./parts.js";
import { LOOKING, PATIENT_SECONDS, VERDICT_SECONDS } from "./requests.js";

/** @import { DraftVerdict } from "api" */
/** @import { Verdict } from "./verdict.js" */

export const HEADINGS = {
  unique: say("One solution"),
  multiple: say("Several solutions"),
  none: say("No solution"),
  timeout: say("Not settled"),
  checking: sayAs("a verdict that is awaited", "Checking"),
  empty: say("An empty grid"),
  trouble: say("No verdict"),
};
/** @type {Record<string, string>} */
const GRADES = {
  easy: say("The basic techniques solve it."),
  medium: say("Solving it takes more than the basic techniques, but no trials."),
  hard: say("Solving it takes the hard techniques, or short trials."),
  expert: say("Solving it takes trials of several steps."),
  extreme: say("Solving it takes long or nested trials."),
};
const FIRST_STEP = say("Choose a cell and type a number: the size of its island. A ? is any size.");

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
      repair: button(say("Make it unique"), on.repair, { kind: "primary" }),
      fillIn: button(say("Fill in the rest"), on.fillIn),
      longer: button(say("Look longer"), () => on.askAgain(true)),
      retry: button(say("Try again"), () => on.askAgain()),
    };
    const actions = h("div", { class: "verdict-actions" }, Object.values(this.#buttons));
    const attributes = { class: "verdict card", "aria-label": say("Verdict") };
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
    const limit =
      cutShort && say("The solver stopped at its limit of {seconds} seconds.", { seconds });
    const lead = status === "empty" ? FIRST_STEP : (trouble?.message ?? limit);
    const words = paragraph(lead, remark, finding && details(finding));
    const wait = working && waiting(patient ? LOOKING : say("Working…"));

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
function details({ detail, grade }) {
  return grade ? GRADES[grade] : detail;
}
