// The rules, first strategies, the controls, the puzzle's origin and common questions.

import { readGrid } from "../board/grid.js";
import { picture } from "../board/picture.js";
import { fill, h } from "../lib/dom.js";
import { say, sayWith } from "../lib/words.js";
import { annotateRules } from "../rules/annotate.js";
import { CONTROLS, EXAMPLE, ORIGIN, QUESTIONS, RULES, STRATEGIES } from "./how-to-play-text.js";

/** @import { Child } from "../lib/dom.js" */

/** @param {import("../shell/router.js").Screen} screen */
export function show({ root, setTitle }) {
  setTitle(say("How to play"));
  const lede = say(
    "Every cell is either land or sea. The numbers tell you how large the islands are, and you " +
      "shade the sea around them. You win the moment that the sea is right.",
  );
  const example = [
    figure(EXAMPLE.replaceAll("#", "."), say("A 5 by 5 puzzle with four clues"), say("From this…")),
    figure(EXAMPLE, say("The same puzzle, with four islands in one sea"), say("…to this.")),
  ];
  const introduction = h(
    "div",
    { class: "introduction" },
    h("div", { class: "stack" }, h("h1", {}, say("How to play")), h("p", { class: "lede" }, lede)),
    h("div", { class: "figure-pair" }, example),
  );
  const questions = QUESTIONS.map(([question, answer]) =>
    h("div", {}, h("h3", {}, question), h("p", { class: "muted" }, answer)),
  );
  /** @param {string} text */
  const link = (text) => h("a", { href: "/learn" }, text);
  const more = h(
    "p",
    { class: "prose" },
    sayWith("<link>The lessons</link> teach every technique, on boards to try.", { link }),
  );
  const page = h(
    "div",
    { class: "page stack guide" },
    introduction,
    section(say("The rules"), h("div", { class: "columns" }, RULES.map(ruleCard))),
    section(say("Strategies"), h("div", { class: "columns" }, STRATEGIES.map(strategyCard)), more),
    section(
      say("Controls"),
      h("div", { class: "columns" }, Object.entries(CONTROLS).map(controlsCard)),
    ),
    section(say("Where it comes from"), h("p", { class: "prose" }, ORIGIN)),
    section(say("Common questions"), h("div", { class: "columns questions" }, questions)),
  );
  fill(root, page);
}

/** @type {(title: string, ...content: Child[]) => HTMLElement} */
function section(title, ...content) {
  return h("section", { class: "stack" }, h("h2", {}, title), content);
}

/** @type {(grid: string, label: string, caption: string) => HTMLElement} */
function figure(grid, label, caption) {
  const drawing = picture(readGrid(grid), { label, annotate: annotateRules });
  return h("figure", {}, drawing, h("figcaption", {}, caption));
}

/** @param {(typeof RULES)[number]} rule */
function ruleCard({ title, text, right, wrong }) {
  const figures = [
    figure(right[0], right[1], say("✓ Right")),
    figure(wrong[0], wrong[1], say("✗ Wrong")),
  ];
  return card(title, text, h("div", { class: "figure-pair" }, figures));
}

/** @param {(typeof STRATEGIES)[number]} strategy */
function strategyCard({ title, text, grid, decided, label }) {
  const highlights = { conclusion: decided };
  return card(title, text, picture(readGrid(grid), { label, highlights }));
}

/** @type {(title: string, text: string, illustration: Child) => HTMLElement} */
function card(title, text, illustration) {
  const words = h("div", {}, h("h3", {}, title), h("p", { class: "muted" }, text));
  return h("div", { class: "card illustrated" }, illustration, words);
}

/** @param {[device: string, controls: string[][]]} entry */
function controlsCard([device, controls]) {
  const rows = controls.flatMap(([input, effect]) => [h("dt", {}, input), h("dd", {}, effect)]);
  return h(
    "div",
    { class: "card stack" },
    h("h3", {}, device),
    h("dl", { class: "controls" }, rows),
  );
}
