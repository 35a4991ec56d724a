// The card that tells the verdict, and offers what to do about it.

import { button } from "../lib/controls.js";
import { fill, h, setAttributes } from "../lib/dom.js";
import { capitalise } from "../lib/format.js";
import { waiting } from "./parts.js";
import { PATIENT_SECONDS, VERDICT_SECONDS } from "./requests.js";

/** @import { Finding, Verdict } from "./verdict.js" */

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

  /** @param {{ repair: () => void, askAgain: (patient?: boolean) => void }} on */
  constructor(on) {
    /** @type {(patient?: boolean) => () => void} */
    const again = (patient) => () => on.askAgain(patient);
    this.#buttons = {
      repair: button("Make it unique", on.repair, { kind: "primary" }),
      longer: button("Look longer", again(true)),
      retry: button("Try again", again()),
    };
    const actions = h("div", { class: "verdict-actions" }, Object.values(this.#buttons));
    const attributes = { class: "verdict card", "aria-label": "Verdict" };
    this.element = h("section", attributes, this.#spoken, actions);
  }

  /**
   * @param {Verdict} verdict
   * @param {string} remark On what the board shows.
   */
  show({ finding, working, trouble, patient }, remark) {
    const known = finding?.status !== "timeout" && finding?.status;
    const pending = working ? "checking" : trouble ? "trouble" : finding ? "timeout" : "empty";
    const status = known || pending;
    const cutShort = Boolean(finding && !finding.complete && !working);
    const grade =
      finding?.grade && h("span", { class: "verdict-grade" }, capitalise(finding.grade));

    this.element.dataset.status = status;
    setAttributes(this.#spoken, { "aria-busy": String(working) });
    fill(this.#heading, HEADINGS[status], " ", grade);
    const seconds = patient ? PATIENT_SECONDS : VERDICT_SECONDS;
    const limit = cutShort && `The solver stopped at its limit of ${seconds} seconds.`;
    const lead = status === "empty" ? FIRST_STEP : (trouble?.message ?? limit);
    const words = [lead, remark, finding && details(finding)].filter(Boolean).join(" ");
    const wait = working && waiting(patient ? `Looking for up to ${seconds} seconds…` : "Working…");
    fill(this.#words, words, " ", wait);

    const hadFocus = this.element.contains(document.activeElement);
    const { repair, longer, retry } = this.#buttons;
    repair.hidden = status !== "multiple" && status !== "none";
    longer.hidden = !cutShort || patient || Boolean(trouble);
    retry.hidden = working || !trouble;
    if (hadFocus && document.activeElement?.matches("[hidden], body")) this.#spoken.focus();
  }
}

/** @param {Finding} finding What the heading leaves unsaid. */
function details({ status, text, grade }) {
  if (status === "unique") return grade ? GRADES[grade] : "Its grade is not known yet.";
  return status === "timeout" ? "" : text.slice(text.indexOf(".") + 1).trim();
}
