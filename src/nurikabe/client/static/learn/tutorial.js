// The tutorial: one small puzzle, solved by the newcomer a rule at a time.

import {
  cellName,
  cellsNamedIn,
  cellsWhere,
  DOT,
  EMPTY,
  noMarks,
  readGrid,
  SEA,
  withChanges,
} from "../board/grid.js";
import { startGame } from "../game/start.js";
import { button } from "../lib/controls.js";
import { fill, h } from "../lib/dom.js";
import { paragraph, say } from "../lib/words.js";
import { byTouch, Coach } from "./coach.js";
import { studyPage } from "./study.js";
import { noteFinished } from "./techniques.js";
import { placeAmong } from "./words.js";

/** @import { Change, Marks } from "../board/grid.js" */
/** @import { Page } from "./coach.js" */
/** @import { Frame } from "./frames.js" */

const { puzzle, marks: SOLUTION } = readGrid("5###1/+#2+#/+####/+#2+#/+####");

/** The way through the last task, for "Show me". */
const LAST_STEPS = [
  {
    text: say(
      "Sea at D4 would make a pool, so D4 finishes the lower 2. Shade B4, C5 and D5 around it.",
    ),
    sea: "B4 C5 D5",
    land: "D4",
    because: "D3 E3 E4",
  },
  {
    text: say(
      "The 5 can only grow down, through A2. That leaves the sea above one way out: shade B3.",
    ),
    sea: "B3",
    land: "A2",
    because: "B1 B2",
  },
  {
    text: say("The 5 runs on down to A5, and is finished. Shade B5 beside it."),
    sea: "B5",
    land: "A3 A4 A5",
    because: "A1",
  },
];

/** Each page asks for some marks, and lights their reason. The last asks for all that is left. */
function script() {
  const [shadeBoth, makeDot] = byTouch()
    ? [
        say("Tap the two cells beside it."),
        say("Tap it twice for a dot: your note that a cell is land."),
      ]
    : [
        say("Click the two cells beside it."),
        say("Right-click it for a dot: your note that a cell is land."),
      ];
  return [
    {
      title: say("Numbers are islands"),
      text: paragraph(
        say(
          "A number tells how many cells its island has. The rest is sea, which you shade. This 1 is a whole island.",
        ),
        shadeBoth,
      ),
      sea: "D1 E2",
      because: "E1",
    },
    {
      title: say("Islands never touch"),
      text: say(
        "Each island has one number, and meets others only at corners. Land between these 2s would join them, so shade that cell.",
      ),
      sea: "C3",
      because: "C2 C4",
    },
    {
      title: say("Too far for any island"),
      text: say(
        "A 2 stretches only one cell from its number, and the 5 is far away. Nothing can reach the outlined cells: drag across them.",
      ),
      sea: "D3 E3 E4 E5",
    },
    {
      title: say("No pools"),
      text: paragraph(
        say(
          "The sea never fills a 2×2 block. Three cells of this one are sea, so the fourth is land.",
        ),
        makeDot,
      ),
      land: "D2",
      because: "E2 D3 E3",
    },
    {
      title: say("A finished island"),
      text: say(
        "With that dot, the 2 has both its cells, and may grow no more. Close the sea around it.",
      ),
      sea: "C1 B2",
      because: "C2 D2",
    },
    {
      title: say("One sea"),
      text: say(
        "All the sea is joined, side to side. This piece has only one way out to the rest. Shade it.",
      ),
      sea: "B1",
      because: "C1 D1",
    },
    {
      title: say("Your turn"),
      text: say(
        "Those are all the rules. Now finish the puzzle: start with the pool that threatens beside the lower 2. Only shading counts, and dots are up to you.",
      ),
      because: "D3 E3 E4",
    },
  ];
}

/** @param {import("../shell/router.js").Screen} screen */
export function show({ root, setTitle }) {
  const play = () => startGame({ kind: "preset", preset: "easy" });
  const coach = new Coach("tutorial", pages(), () => {
    noteFinished("tutorial");
    const lessons = h("a", { class: "button", href: "/learn" }, say("Lessons"));
    return [lessons, button(say("Play a puzzle"), play, { kind: "primary" })];
  });
  const page = {
    name: say("Tutorial"),
    detail: say("About two minutes"),
    back: { href: "/menu", label: say("Menu") },
    board: coach.board,
    aside: button(say("Skip and play"), play, { kind: "quiet" }),
  };
  setTitle(page.name);
  fill(root, studyPage(page, coach.element));
  coach.start();
}

/** @returns {Page[]} */
function pages() {
  let marks = noMarks(puzzle);
  const tasks = script().map(({ title, text, sea, land, because }, at, all) => {
    const wanted = [...marking(sea, SEA), ...marking(land, DOT)];
    const lit = { evidence: cells(because), look: wanted.map(([cell]) => cell) };
    const place = placeAmong(at, all);
    /** @type {Page} */
    const page = { title, text, place, puzzle, marks, lit };
    page.task = wanted.length ? { goal: "all", wanted } : { goal: "win", wanted, nextStep };
    marks = withChanges(marks, wanted);
    return page;
  });
  const text = say(
    "Every puzzle here has one solution, and none needs a guess. When you are stuck, Hint shows " +
      "where to look before it gives anything away.",
  );
  return [...tasks, { title: say("Solved"), text, place: "", puzzle, marks: SOLUTION }];
}

/**
 * A wrong mark, or else the first step that is not made. The learner does the marking.
 * @param {Marks} marks
 * @returns {Frame}
 */
function nextStep(marks) {
  const title = say("Your turn");
  const [wrong] = cellsWhere(marks, (mark, cell) => mark !== EMPTY && mark !== SOLUTION[cell]);
  if (wrong !== undefined) {
    const cell = cellName(puzzle, wrong);
    const text =
      marks[wrong] === SEA
        ? say("{cell} is shaded, but it must be land.", { cell })
        : say("{cell} is dotted, but it must be sea.", { cell });
    return { title, text, lit: { mistake: [wrong] } };
  }
  // The learner may have cleared what an earlier page taught.
  const steps = [...script(), ...LAST_STEPS];
  const step = steps.find(({ sea }) => cells(sea).some((cell) => marks[cell] !== SEA));
  const { text, sea, land, because } = step ?? steps[0];
  const lit = { evidence: cells(because), conclusion: cells(sea) };
  return { title, text, lit, decides: [...marking(sea, SEA), ...marking(land, DOT)] };
}

/** @param {string} [names] Such as "A1 B2". */
function cells(names = "") {
  return cellsNamedIn(puzzle, names);
}

/** @type {(names: string | undefined, mark: number) => Change[]} */
function marking(names, mark) {
  return cells(names).map((cell) => [cell, mark]);
}
