// Tells the board what the rules make of its marks, in outlines, counts and words.

import { ANY_SIZE, cellName, clueText } from "../board/grid.js";
import { h } from "../lib/dom.js";
import { listed, say, sayAs, sayFor } from "../lib/words.js";
import { cellsNeeded, survey } from "./check.js";

/** @import { Annotations, Badge } from "../board/board.js" */
/** @import { Marks, Puzzle } from "../board/grid.js" */
/** @import { Group, Rule, Violation } from "./check.js" */

/** @type {Record<Rule, string>} */
const SPOKEN_RULES = {
  pool: sayAs("said of a cell", "in a 2 by 2 pool"),
  "islands-touch": sayAs("said of a cell", "islands touch"),
  "island-too-big": sayAs("said of a cell", "island too big"),
  "island-too-small": sayAs("said of a cell", "too little room"),
  "no-clue": sayAs("said of a cell", "walled in with no clue"),
  "split-sea": sayAs("said of a cell", "sea sealed off"),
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
  const addNote = (cells, note) => {
    for (const cell of cells)
      notes[cell] = notes[cell] ? listed([notes[cell], note], "comma") : note;
  };

  // A finished island counts its undotted cells too, so it takes the place of its dotted part.
  const finished = new Set(found.finished.map(({ clues }) => clues[0]));
  const growing = found.islands.filter(
    ({ clues }) => clues.length === 1 && !finished.has(clues[0]),
  );
  const counted = [...found.finished, ...growing];
  for (const island of counted) {
    const [has, needs] = count(puzzle, island);
    const note = finished.has(island.clues[0])
      ? sayAs("said of a cell", "finished island, {has} of {needs}", { has, needs })
      : sayAs("said of a cell", "island, {has} of {needs}", { has, needs });
    addNote(island.cells, note);
  }
  for (const rule of new Set(violations.map(({ rule }) => rule))) {
    layers[rule] = violations.filter((broken) => broken.rule === rule).map(({ cells }) => cells);
    addNote([...new Set(layers[rule].flat())], SPOKEN_RULES[rule]);
  }
  for (const cells of layers.hollow)
    addNote(cells, sayAs("said of a cell", "out of every island's reach"));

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
  const cell = cellName(puzzle, violation.cells[0]);
  const clues = listed(violation.clues.slice(0, 3).map((clue) => cellName(puzzle, clue)));
  const [has, needs] = [violation.cells.length, cellsNeeded(puzzle, violation)];
  switch (violation.rule) {
    case "pool":
      return named
        ? say("The sea has a 2×2 pool at {cell}.", { cell })
        : say("The sea has a 2×2 pool.");
    case "islands-touch":
      return named
        ? say("The islands at {clues} touch.", { clues })
        : say("The striped islands touch.");
    case "island-too-big":
      return named
        ? sayFor(
            has,
            "The island at {clue} is too big: {count} cell, not {needs}.",
            "The island at {clue} is too big: {count} cells, not {needs}.",
            { clue: clues, needs },
          )
        : sayFor(
            has,
            "An island is too big: {count} cell, not {needs}.",
            "An island is too big: {count} cells, not {needs}.",
            { needs },
          );
    case "island-too-small":
      return named
        ? say("The land at {clues} has room for only {has} of {needs}.", { clues, has, needs })
        : say("The outlined land has room for only {has} of {needs}.", { has, needs });
    case "no-clue":
      return named
        ? say("The land at {cell} is walled in with no clue.", { cell })
        : say("The outlined land is walled in with no clue.");
    case "split-sea":
      return named
        ? say("The sea at {cell} is sealed off from the rest.", { cell })
        : say("The outlined sea is sealed off from the rest.");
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
