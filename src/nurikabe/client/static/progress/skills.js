// Where a player stalls, errs or asks for hints, by technique, and the way to practise the weakest.

import { practise } from "../learn/techniques.js";
import { button } from "../lib/controls.js";
import { h } from "../lib/dom.js";
import { disclosure, table } from "./chart.js";
import { formatCount } from "./words.js";

/** @import { Skill, Skills } from "api" */

const ROWS_SHOWN = 5;
const TERMS =
  "Each of your moves is put down to the technique that leads to it. A stall is a move after a pause far longer than your usual one, and an error is a wrong mark that stood. Hints count once a game.";

/** @param {Skills} skills */
export function skillsCard({ games, unstudied, weakest, techniques }) {
  const scope =
    games === 1
      ? "From the moves of your one game."
      : `From the moves of your last ${games} games.`;
  const pending =
    unstudied === 1 ? "1 game is not counted yet." : `${unstudied} games are not counted yet.`;
  const target = techniques.find(({ name }) => name === weakest);
  const [first, rest] = [techniques.slice(0, ROWS_SHOWN), techniques.slice(ROWS_SHOWN)];
  return h(
    "section",
    { class: "card stack" },
    h("h2", {}, "Techniques"),
    h("p", { class: "muted small" }, scope, unstudied > 0 && ` ${pending}`),
    target ? offer(target) : !unstudied && h("p", {}, "No technique has held you up so far."),
    first.length > 0 && skillTable("Techniques, the weakest first", first),
    h(
      "div",
      {},
      rest.length > 0 && disclosure("More techniques", skillTable("More techniques", rest)),
      disclosure("How this is counted", h("p", { class: "muted small" }, TERMS)),
    ),
  );
}

/** @param {Skill} skill */
function offer(skill) {
  return h(
    "div",
    { class: "practice-offer" },
    h("p", {}, `“${skill.title}” holds you up most.`),
    button("Practise it", () => practise(skill), { kind: "primary" }),
    h("a", { class: "button quiet", href: `/learn/${skill.name}` }, "Lesson"),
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
      h("span", { class: count ? null : "muted" }, formatCount(count)),
    ),
  ]);
  return table(name, ["Technique", "Moves", "Stalls", "Errors", "Hints"], rows);
}
