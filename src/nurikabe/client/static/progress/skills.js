// Where a player stalls, errs or asks for hints, by technique, and the way to practise the weakest.

import { practise } from "../learn/techniques.js";
import { button } from "../lib/controls.js";
import { h } from "../lib/dom.js";
import { formatNumber } from "../lib/format.js";
import { paragraph, say, sayAs, sayFor } from "../lib/words.js";
import { disclosure, table } from "./chart.js";

/** @import { Skill, Skills } from "api" */

const ROWS_SHOWN = 5;
const TERMS = say(
  "Each of your moves is put down to the technique that leads to it. A stall is a move after a pause far longer than your usual one, and an error is a wrong mark that stood. Hints count once a game.",
);

/** @param {Skills} skills */
export function skillsReport({ games, unstudied, weakest, techniques }) {
  const scope = paragraph(
    sayFor(games, "From the moves of your one game.", "From the moves of your last {count} games."),
    unstudied > 0 &&
      sayFor(unstudied, "{count} game is not counted yet.", "{count} games are not counted yet."),
  );
  const target = techniques.find(({ name }) => name === weakest);
  const [first, rest] = [techniques.slice(0, ROWS_SHOWN), techniques.slice(ROWS_SHOWN)];
  return [
    h("h2", {}, say("Techniques")),
    h("p", { class: "muted small" }, scope),
    target ? offer(target) : !unstudied && h("p", {}, say("No technique has held you up so far.")),
    first.length > 0 && skillTable(say("Techniques, the weakest first"), first),
    h(
      "div",
      {},
      rest.length > 0 &&
        disclosure(say("More techniques"), skillTable(say("More techniques"), rest)),
      disclosure(say("How this is counted"), h("p", { class: "muted small" }, TERMS)),
    ),
  ];
}

/** @param {Skill} skill */
function offer(skill) {
  return h(
    "div",
    { class: "practice-offer" },
    h("p", {}, say("“{title}” holds you up most.", { title: skill.title })),
    button(say("Practise it"), () => practise(skill), { kind: "primary" }),
    h("a", { class: "button quiet", href: `/learn/${skill.name}` }, say("Lesson")),
  );
}

/**
 * @param {string} name
 * @param {Skill[]} skills
 */
function skillTable(name, skills) {
  const rows = skills.map(({ title, moves, stalls, errors, hints }) => [
    title,
    ...[moves, stalls, errors, hints].map((count) =>
      h("span", { class: count ? null : "muted" }, formatNumber(count)),
    ),
  ]);
  return table(
    name,
    [
      say("Technique"),
      sayAs("a narrow column", "Moves"),
      sayAs("a narrow column", "Stalls"),
      sayAs("a narrow column", "Errors"),
      sayAs("a narrow column", "Hints"),
    ],
    rows,
  );
}
