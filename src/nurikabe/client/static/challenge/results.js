// Both results of a challenge, side by side on the finish card.

import { h } from "../lib/dom.js";
import { formatDuration } from "../lib/format.js";
import { icon } from "../lib/icons.js";
import { say, sayAs } from "../lib/words.js";
import { outcome, rivalName } from "./words.js";

/** @import { RivalView } from "api" */

/**
 * @param {Omit<RivalView, "name" | "pace">} own
 * @param {RivalView} rival
 */
export function bothResults(own, rival) {
  const { won, words } = outcome(rival, own.elapsed_ms);
  /** @type {(name: string, result: typeof own) => HTMLElement} */
  const row = (name, { elapsed_ms, mistakes, helped }) =>
    h(
      "tr",
      {},
      h("th", { scope: "row" }, h("bdi", {}, name)),
      [formatDuration(elapsed_ms), mistakes, helped ? say("Yes") : say("No")].map((cell) =>
        h("td", {}, cell),
      ),
    );
  const headings = [
    say("Player"),
    say("Time"),
    say("Mistakes"),
    sayAs("whether a result had help", "Help"),
  ];
  return [
    h("p", { class: won && "record" }, won && icon("star"), words),
    h(
      "table",
      { class: "challenge-results", "aria-label": say("Both results") },
      h(
        "thead",
        {},
        h(
          "tr",
          {},
          headings.map((name) => h("th", { scope: "col" }, name)),
        ),
      ),
      h("tbody", {}, row(say("You"), own), row(rivalName(rival), rival)),
    ),
  ];
}
