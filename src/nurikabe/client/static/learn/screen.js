// The Learn page: the tutorial, and each technique with its lesson and its practice.

import { readGrid, withChanges } from "../board/grid.js";
import { picture } from "../board/picture.js";
import { sendUnsent } from "../game/sync.js";
import { button } from "../lib/controls.js";
import { fill, h } from "../lib/dom.js";
import { icon } from "../lib/icons.js";
import { gradeName } from "../lib/names.js";
import { say, sayAs } from "../lib/words.js";
import { framesOf } from "./frames.js";
import {
  describePractice,
  fetchPractice,
  fetchTechniques,
  finishedLessons,
  practise,
} from "./techniques.js";

/** @import { Technique } from "api" */

const ABOUT_GRADE = {
  easy: say("One rule, in one place. These finish every easy puzzle."),
  medium: say("Look a little further: where an island can reach, and where the sea must pass."),
  hard: say("Count, list the shapes, or try a cell and see what breaks."),
  expert: say("Trials that take patience."),
  extreme: say("No puzzle on the menu needs these, but some from elsewhere do."),
};

/** @param {import("../shell/router.js").Screen} screen */
export async function show({ root, signal, setTitle }) {
  const finished = finishedLessons();
  const lede = say(
    "No puzzle here needs a guess. These are the techniques that solve them, each with a short " +
      "lesson and endless practice.",
  );
  const page = h(
    "div",
    { class: "page stack guide" },
    h(
      "div",
      { class: "introduction" },
      h("div", { class: "stack" }, h("h1", {}, say("Learn")), h("p", { class: "lede" }, lede)),
      tutorialCard(finished.has("tutorial")),
    ),
  );
  setTitle(say("Learn"));
  fill(root, page);
  // A practice game that was won without a connection counts too.
  const counting = sendUnsent().then(() => fetchPractice(signal));
  const [techniques, practice] = await Promise.all([fetchTechniques(signal), counting]);
  for (const [grade, about] of Object.entries(ABOUT_GRADE)) {
    const own = techniques.filter((technique) => technique.grade === grade);
    const done = own.filter(({ name }) => finished.has(name)).length;
    const cards = own.map((technique) =>
      techniqueCard(technique, finished.has(technique.name), practice[technique.name]),
    );
    const header = h(
      "div",
      { class: "row row-apart" },
      h("h2", {}, gradeName(grade)),
      h(
        "span",
        { class: "small muted" },
        sayAs("lessons", "{done} of {total} finished", { done, total: own.length }),
      ),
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
    h("h2", {}, say("New to Nurikabe?"), finished && tick()),
    h("p", { class: "muted" }, say("Learn the rules by solving one small puzzle, in two minutes.")),
    h("a", link, finished ? say("Take the tutorial again") : say("Start the tutorial")),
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
  const lesson = {
    class: "button",
    href: `/learn/${name}`,
    "aria-label": say("Lesson: {title}", { title }),
  };
  const practice = button(say("Practise"), () => practise(technique), { kind: "quiet" });
  practice.setAttribute("aria-label", say("Practise: {title}", { title }));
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
      h("div", { class: "row" }, h("a", lesson, say("Lesson")), practice),
    ),
  );
}

function tick() {
  const spoken = h(
    "span",
    { class: "visually-hidden" },
    sayAs("read out after a lesson's name", ", finished"),
  );
  return h("span", { class: "tick" }, icon("check"), spoken);
}
