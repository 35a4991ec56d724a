// The tutorial: one small puzzle, solved by the newcomer a rule at a time.

import { cellName, cellsWhere, DOT, readGrid, SEA, withChanges } from "../board/grid.js";
import { startGame } from "../game/start.js";
import { button } from "../lib/controls.js";
import { fill, h } from "../lib/dom.js";
import { byTouch, Coach } from "./coach.js";
import { studyPage } from "./study.js";
import { noteFinished } from "./techniques.js";

/** @import { Change } from "../board/grid.js" */
/** @import { Page } from "./coach.js" */

const PUZZLE = "5...1/..2../...../..2../.....";
const SOLUTION = "5###1/+#2+#/+####/+#2+#/+####";

/** Each page asks for some marks, and lights their reason. The last asks for all that is left. */
function script() {
  const [press, dot] = byTouch() ? ["Tap", "Tap it twice"] : ["Click", "Right-click it"];
  return [
    {
      title: "Numbers are islands",
      text: `A number tells how many cells its island has. The rest is sea, which you shade. This 1 is a whole island: ${press.toLowerCase()} the two cells beside it.`,
      sea: "D1 E2",
      because: "E1",
    },
    {
      title: "Islands never touch",
      text: "Each island has one number, and meets others only at corners. Land between these 2s would join them, so shade that cell.",
      sea: "C3",
      because: "C2 C4",
    },
    {
      title: "Too far for any island",
      text: "A 2 stretches only one cell from its number, and the 5 is far away. Nothing can reach the outlined cells: drag across them.",
      sea: "D3 E3 E4 E5",
    },
    {
      title: "No pools",
      text: `The sea never fills a 2×2 block. Three cells of this one are sea, so the fourth is land. ${dot} for a dot: your note that a cell is land.`,
      land: "D2",
      because: "E2 D3 E3",
    },
    {
      title: "A finished island",
      text: "With that dot, the 2 has both its cells, and may grow no more. Close the sea around it.",
      sea: "C1 B2",
      because: "C2 D2",
    },
    {
      title: "One sea",
      text: "All the sea is joined, side to side. This piece has only one way out to the rest. Shade it.",
      sea: "B1",
      because: "C1 D1",
    },
    {
      title: "Your turn",
      text: "Those are all the rules. Now finish the puzzle: start with the pool that threatens beside the lower 2. Only shading counts, and dots are up to you.",
      because: "D3 E3 E4",
    },
  ];
}

/** @param {import("../shell/router.js").Screen} screen */
export function show({ root, setTitle }) {
  const play = () => startGame({ kind: "preset", preset: "easy" });
  const coach = new Coach(pages(), () => {
    noteFinished("tutorial");
    const lessons = h("a", { class: "button", href: "/learn" }, "Lessons");
    return [lessons, button("Play a puzzle", play, { kind: "primary" })];
  });
  const page = {
    name: "Tutorial",
    detail: "About two minutes",
    back: { href: "/menu", label: "Menu" },
    board: coach.board,
    aside: button("Skip and play", play, { kind: "quiet" }),
  };
  setTitle("Tutorial");
  fill(root, studyPage(page, coach.element));
  coach.start();
}

/** @returns {Page[]} */
function pages() {
  const { puzzle, marks: empty } = readGrid(PUZZLE);
  /** @type {(names?: string) => number[]} */
  const cells = (names = "") =>
    cellsWhere(empty, (_, cell) => names.split(" ").includes(cellName(puzzle, cell)));
  /** @type {(names: string | undefined, mark: number) => Change[]} */
  const marking = (names, mark) => cells(names).map((cell) => [cell, mark]);

  let marks = empty;
  const tasks = script().map(({ title, text, sea, land, because }, at, all) => {
    const wanted = [...marking(sea, SEA), ...marking(land, DOT)];
    const lit = { evidence: cells(because), look: wanted.map(([cell]) => cell) };
    const place = `${at + 1} of ${all.length}`;
    /** @type {Page} */
    const page = { title, text, place, puzzle, marks, lit };
    page.task = { goal: wanted.length ? "all" : "win", wanted };
    marks = withChanges(marks, wanted);
    return page;
  });
  const text =
    "Every puzzle here has one solution, and none needs a guess. When you are stuck, Hint shows " +
    "where to look before it gives anything away.";
  return [...tasks, { title: "Solved", text, place: "", puzzle, marks: readGrid(SOLUTION).marks }];
}
