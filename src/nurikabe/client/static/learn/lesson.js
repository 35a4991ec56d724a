// A technique's lesson: the idea, an example, and boards on which the learner finds it.

import { cellsWhere, placeOf, readGrid, withChanges } from "../board/grid.js";
import { button } from "../lib/controls.js";
import { fill, h } from "../lib/dom.js";
import { paragraph, say } from "../lib/words.js";
import { byTouch, Coach } from "./coach.js";
import { cellsAt, framesOf } from "./frames.js";
import { studyPage } from "./study.js";
import { fetchLesson, noteFinished, practise } from "./techniques.js";
import { TECHNIQUE_OF_GRADE } from "./words.js";

/** @import { Puzzle } from "../board/grid.js" */
/** @import { Page } from "./coach.js" */
/** @import { Frame } from "./frames.js" */
/** @import { Lesson, Position } from "api" */

/** Of a trial's chain, the learner makes this many steps, and is told the rest. */
const CHAIN_STEPS_ASKED = 3;

/** @param {import("../shell/router.js").Screen} screen */
export async function show({ root, params, signal, setTitle }) {
  const lesson = await fetchLesson(params.technique, signal);
  const { following } = lesson;
  const coach = new Coach(lesson.name, pages(lesson), () => {
    noteFinished(lesson.name);
    const onward = following
      ? h("a", { class: "button", href: `/learn/${following}` }, say("Next lesson"))
      : h("a", { class: "button", href: "/learn" }, say("All lessons"));
    return [onward, button(say("Practise"), () => practise(lesson), { kind: "primary" })];
  });
  const page = {
    name: lesson.title,
    detail: TECHNIQUE_OF_GRADE[lesson.grade],
    back: { href: "/learn", label: say("All lessons") },
    board: coach.board,
  };
  setTitle(lesson.title);
  fill(root, studyPage(page, coach.element));
  coach.start();
}

/**
 * @param {Lesson} lesson
 * @returns {Page[]}
 */
function pages({ description, example, exercises }) {
  const told = tell(example, say("Example"));
  const { marks } = readGrid(example.grid);
  const idea = {
    title: say("The idea"),
    text: description,
    place: "",
    puzzle: told[0].puzzle,
    marks,
  };
  const asked = exercises.flatMap((exercise, at) =>
    ask(
      exercise,
      exercises.length > 1
        ? say("Exercise {number} of {total}", { number: at + 1, total: exercises.length })
        : say("Exercise"),
    ),
  );
  const text = say(
    "To make it stick, practise on whole puzzles that need it. There is no end to them.",
  );
  const last = asked[asked.length - 1];
  const end = {
    title: say("Lesson finished"),
    text,
    place: "",
    puzzle: last.puzzle,
    marks: last.marks,
  };
  return [idea, ...told, ...asked, end];
}

/**
 * A page for each frame of the position's step. On the last, its marks are made.
 * @param {Position} position
 * @param {string} place
 * @returns {Page[]}
 */
function tell({ grid, step }, place) {
  const { puzzle, marks } = readGrid(grid);
  return framesOf(puzzle, step).map((frame, at, frames) => {
    const made = at === frames.length - 1 ? (frame.decides ?? []) : [];
    return { ...frame, place, puzzle, marks: withChanges(marks, made) };
  });
}

/**
 * The same pages, with a task before those whose marks the learner is to find.
 * @param {Position} position
 * @param {string} place
 * @returns {Page[]}
 */
function ask(position, place) {
  const told = tell(position, place);
  const { marks } = readGrid(position.grid);
  const conclusion = told[told.length - 1];
  const chain = told.filter(({ lit }) => lit?.evidence?.length && lit.conclusion);
  const asked = new Set([...chain.slice(0, CHAIN_STEPS_ASKED), conclusion]);
  return told.flatMap((page) => {
    if (!asked.has(page)) return page;
    const { puzzle, ghosts, decides: wanted = [], lit } = page;
    const nudge = { look: neighbourhood(puzzle, wanted[0][0]), evidence: lit?.evidence };
    const question = page === conclusion ? lastQuestion(position) : chainQuestion(page);
    return [
      { ...question, place, puzzle, marks, ghosts, task: { goal: "any", wanted, nudge } },
      page,
    ];
  });
}

/**
 * @param {Page} page
 * @returns {Frame}
 */
function chainQuestion({ title, premises, note, lit }) {
  const text = paragraph(
    say("What follows from the tinted cells? Mark one that they decide."),
    howToMark(),
  );
  return { title, premises, note, text, lit: { ...lit, conclusion: [] } };
}

/**
 * @param {Position} position
 * @returns {Frame}
 */
function lastQuestion({ grid, step }) {
  const title = say("Your turn");
  const [first, second] = step.branches;
  if (!first) {
    return {
      title,
      text: paragraph(
        say("This technique applies in one place here. Mark a cell that it decides."),
        howToMark(),
      ),
    };
  }
  if (second) {
    const text = step.branches.some(({ contradiction }) => contradiction)
      ? say("What held in every case that broke no rule? Mark one such cell.")
      : say("What came out the same in every case? Mark one such cell.");
    return { title, text };
  }
  const look = cellsAt(readGrid(grid).puzzle, [first.cell]);
  const text =
    first.assume === "sea"
      ? say("Supposing that the outlined cell is sea broke a rule. Mark it as it must be.")
      : say("Supposing that the outlined cell is land broke a rule. Mark it as it must be.");
  return { title, text, lit: { look } };
}

/**
 * The cells around one, and itself.
 * @param {Puzzle} puzzle
 * @param {number} centre
 */
function neighbourhood(puzzle, centre) {
  const middle = placeOf(puzzle, centre);
  return cellsWhere(puzzle.clues, (_, cell) =>
    placeOf(puzzle, cell).every((line, axis) => Math.abs(line - middle[axis]) <= 1),
  );
}

function howToMark() {
  return byTouch()
    ? say("Tap for sea, twice for land.")
    : say("Click for sea, right-click for land.");
}
