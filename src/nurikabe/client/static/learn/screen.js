// The Learn page: the tutorial, and each technique with its lesson and its practice.

import { readGrid, withChanges } from "../board/grid.js";
import { picture } from "../board/picture.js";
import { sendUnsent } from "../game/sync.js";
import { button } from "../lib/controls.js";
import { fill, h } from "../lib/dom.js";
import { icon } from "../lib/icons.js";
import { framesOf } from "./frames.js";
import {
  describePractice,
  fetchPractice,
  fetchTechniques,
  finishedLessons,
  practise,
} from "./techniques.js";

/** @import { Technique } from "api" */

/** @type {Record<string, [name: string, about: string]>} */
const GRADES = {
  easy: ["Easy", "One rule, in one place. These finish every easy puzzle."],
  medium: [
    "Medium",
    "Look a little further: where an island can reach, and where the sea must pass.",
  ],
  hard: ["Hard", "Count, list the shapes, or try a cell and see what breaks."],
  expert: ["Expert", "Trials that take patience."],
  extreme: ["Extreme", "No puzzle on the menu needs these, but some from elsewhere do."],
};

/** @param {import("../shell/router.js").Screen} screen */
export async function show({ root, signal, setTitle }) {
  const finished = finishedLessons();
  const lede =
    "No puzzle here needs a guess. These are the techniques that solve them, each with a short " +
    "lesson and endless practice.";
  const page = h(
    "div",
    { class: "page stack guide" },
    h(
      "div",
      { class: "introduction" },
      h("div", { class: "stack" }, h("h1", {}, "Learn"), h("p", { class: "lede" }, lede)),
      tutorialCard(finished.has("tutorial")),
    ),
  );
  setTitle("Learn");
  fill(root, page);
  // A practice game that was won without a connection counts too.
  const counting = sendUnsent().then(() => fetchPractice(signal));
  const [techniques, practice] = await Promise.all([fetchTechniques(signal), counting]);
  for (const [grade, [name, about]] of Object.entries(GRADES)) {
    const own = techniques.filter((technique) => technique.grade === grade);
    const done = own.filter(({ name }) => finished.has(name)).length;
    const cards = own.map((technique) =>
      techniqueCard(technique, finished.has(technique.name), practice[technique.name]),
    );
    const header = h(
      "div",
      { class: "row row-apart" },
      h("h2", {}, name),
      h("span", { class: "small muted" }, `${done} of ${own.length} finished`),
    );
    const introduction = h("div", {}, header, h("p", { class: "muted" }, about));
    page.append(
      h("section", { class: "stack" }, introduction, h("div", { class: "columns" }, cards)),
    );
  }
}

/** @param {boolean} finished */
function tutorialCard(finished) {
  const link = { class: finished ? "button" : "button primary", href: "/learn/tutorial" };
  return h(
    "div",
    { class: "card stack tutorial-card" },
    h("h2", {}, "New to Nurikabe?", finished && tick()),
    h("p", { class: "muted" }, "Learn the rules by solving one small puzzle, in two minutes."),
    h("a", link, finished ? "Take the tutorial again" : "Start the tutorial"),
  );
}

/**
 * @param {Technique} technique
 * @param {boolean} finished
 * @param {number} [practised] How many of its practice puzzles are solved.
 */
function techniqueCard(technique, finished, practised = 0) {
  const { name, title, description, example } = technique;
  const { puzzle, marks } = readGrid(example.grid);
  const [{ decides = [], lit, wall }] = framesOf(puzzle, example.step).slice(-1);
  const lesson = { class: "button", href: `/learn/${name}`, "aria-label": `Lesson: ${title}` };
  const practice = button("Practise", () => practise(technique), { kind: "quiet" });
  practice.setAttribute("aria-label", `Practise: ${title}`);
  return h(
    "div",
    { class: "card illustrated technique" },
    picture({ puzzle, marks: withChanges(marks, decides) }, { highlights: { ...lit }, wall }),
    h(
      "div",
      {},
      h("h3", {}, title, finished && tick()),
      h("p", { class: "muted" }, description),
      practised > 0 && h("p", { class: "practised small" }, describePractice(practised)),
      h("div", { class: "row" }, h("a", lesson, "Lesson"), practice),
    ),
  );
}

function tick() {
  const spoken = h("span", { class: "visually-hidden" }, ", finished");
  return h("span", { class: "tick" }, icon("check"), spoken);
}
