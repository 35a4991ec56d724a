// Tells the board what the rules make of its marks, in outlines, counts and words.

import { ANY_SIZE, cellName, clueText } from "../board/grid.js";
import { h } from "../lib/dom.js";
import { cellsNeeded, survey } from "./check.js";

/** @import { Annotations, Badge } from "../board/board.js" */
/** @import { Marks, Puzzle } from "../board/grid.js" */
/** @import { Group, Rule, Violation } from "./check.js" */

/** @type {Record<Rule, string>} */
const SPOKEN_RULES = {
  pool: "in a 2 by 2 pool",
  "islands-touch": "islands touch",
  "island-too-big": "island too big",
  "island-too-small": "too little room",
  "no-clue": "walled in with no clue",
  "split-sea": "sea sealed off",
};

/**
 * For a board's `annotate`: finished islands, counts, and broken rules.
 * @param {Puzzle} puzzle
 * @param {Marks} marks
 * @param {{ breaks?: boolean }} [options] With `breaks` false, broken rules are not shown.
 * @returns {Annotations}
 */
export function annotateRules(puzzle, marks, { breaks = true } = {}) {
  const found = survey(puzzle, marks);
  const violations = breaks ? found.violations : [];
  /** @type {Record<string, number[][]>} */
  const layers = { hollow: breaks ? found.hollows.map(({ cells }) => cells) : [] };
  /** @type {string[]} */
  const notes = new Array(marks.length).fill("");
  /** @type {(cells: number[], note: string) => void} */
  const say = (cells, note) => {
    for (const cell of cells) notes[cell] += notes[cell] ? `, ${note}` : note;
  };

  // A finished island counts its undotted cells too, so it takes the place of its dotted part.
  const finished = new Set(found.finished.map(({ clues }) => clues[0]));
  const growing = found.islands.filter(
    ({ clues }) => clues.length === 1 && !finished.has(clues[0]),
  );
  const counted = [...found.finished, ...growing];
  for (const island of counted) {
    const kind = finished.has(island.clues[0]) ? "finished island" : "island";
    say(island.cells, `${kind}, ${count(puzzle, island).join(" of ")}`);
  }
  for (const rule of new Set(violations.map(({ rule }) => rule))) {
    layers[rule] = violations.filter((broken) => broken.rule === rule).map(({ cells }) => cells);
    say([...new Set(layers[rule].flat())], SPOKEN_RULES[rule]);
  }
  for (const cells of layers.hollow) say(cells, "out of every island's reach");

  /** @type {(group: Group, tone: string) => Badge} */
  const badge = (group, tone) => ({
    cell: group.clues[0],
    text: count(puzzle, group).join("/"),
    tone,
  });
  const miscounted = violations
    .filter(({ rule }) => rule === "island-too-big" || rule === "island-too-small")
    .map((violation) => badge(violation, "broken"));

  return {
    layers,
    finished: found.finished.map(({ cells }) => cells),
    noteOn: (cell) => notes[cell],
    badges(focus) {
      const island = focus === null ? null : counted.find(({ cells }) => cells.includes(focus));
      if (!island || miscounted.some(({ cell }) => cell === island.clues[0])) return miscounted;
      return [...miscounted, badge(island, "count")];
    },
  };
}

/**
 * One sentence on a broken rule.
 * @param {Puzzle} puzzle
 * @param {Violation} violation
 * @param {{ named?: boolean }} [options] Whether it names cells, or leaves that to the drawing.
 */
export function describeViolation(puzzle, violation, { named = true } = {}) {
  const first = cellName(puzzle, violation.cells[0]);
  const names = violation.clues.slice(0, 3).map((cell) => cellName(puzzle, cell));
  const clues = new Intl.ListFormat("en").format(names);
  const [has, needs] = count(puzzle, violation);
  switch (violation.rule) {
    case "pool":
      return named ? `The sea has a 2×2 pool at ${first}.` : "The sea has a 2×2 pool.";
    case "islands-touch":
      return named ? `The islands at ${clues} touch.` : "The striped islands touch.";
    case "island-too-big":
      return named
        ? `The island at ${clues} is too big: ${has} cells, not ${needs}.`
        : `An island is too big: ${has} cells, not ${needs}.`;
    case "island-too-small":
      return named
        ? `The land at ${clues} has room for only ${has} of ${needs}.`
        : `The outlined land has room for only ${has} of ${needs}.`;
    case "no-clue":
      return named
        ? `The land at ${first} is walled in with no clue.`
        : "The outlined land is walled in with no clue.";
    case "split-sea":
      return named
        ? `The sea at ${first} is sealed off from the rest.`
        : "The outlined sea is sealed off from the rest.";
  }
}

/**
 * A sentence that names cells only to those who can find them by name: to all if the board is
 * labelled, and to a screen reader, which reads out each cell's name, in any case.
 * @param {(named: boolean) => string} sentence
 * @param {boolean} labelled
 * @returns {string | HTMLElement}
 */
export function placedSentence(sentence, labelled) {
  const [spoken, shown] = [sentence(true), sentence(labelled)];
  if (shown === spoken) return spoken;
  const forEyes = h("span", { "aria-hidden": "true" }, shown);
  return h("span", {}, forEyes, h("span", { class: "visually-hidden" }, spoken));
}

/**
 * How many cells a group has, and how many its clues call for.
 * @param {Puzzle} puzzle
 * @param {Group} group
 */
function count(puzzle, group) {
  const open = group.clues.length === 1 && puzzle.clues[group.clues[0]] === ANY_SIZE;
  return [String(group.cells.length), clueText(open ? ANY_SIZE : cellsNeeded(puzzle, group))];
}
