// Cuts a hint into its stages: where to look; which technique, or which mark; why; and the move.

import { DOT, EMPTY } from "../board/grid.js";
import { say, sayFor } from "../lib/words.js";
import { cellsAt, changesOf, framesOfChain } from "./frames.js";
import { lengthOfReason, reasonFrames } from "./mistake.js";
import { namesOf } from "./words.js";

/** @import { Change, Size } from "../board/grid.js" */
/** @import { GameContext } from "../game/screen.js" */
/** @import { Hint } from "api" */
/** @import { Story } from "./help.js" */
/** @import { ProvedLand } from "./proved.js" */

const MOST_SCREENS = 6;
const MOST_CELLS_NAMED = 4;

/**
 * @param {GameContext} game
 * @param {Hint} hint
 * @param {ProvedLand} proved
 * @returns {Story}
 */
export function hintStory({ session }, hint, proved) {
  const { puzzle } = session;
  if (hint.kind === "mistake") {
    const [cell] = cellsAt(puzzle, hint.wrong);
    const endings = [{ label: say("Clear the mark"), run: () => session.paint([[cell, EMPTY]]) }];
    return { frames: mistakeFrames(puzzle, hint), endings };
  }
  const move = changesOf(puzzle, hint);
  if (!move.length) return { frames: [{ title: say("No hint"), text: hint.headline }] };
  const lacking = () => move.filter(([cell, mark]) => session.marks[cell] !== mark);
  const frames =
    hint.kind === "reveal" ? revealFrames(hint, move) : stepFrames(puzzle, hint, proved);
  if (!hint.sea.length && !session.marks.includes(DOT)) {
    frames[frames.length - 1].note = say(
      "Dots are up to you: the next hint goes on from here anyway.",
    );
  }
  return {
    frames,
    endings: [{ label: say("Make the move"), run: () => session.paint(lacking()) }],
    move,
  };
}

/**
 * @param {Size} size
 * @param {Hint} hint
 * @param {ProvedLand} proved Told of a step's land once the player has read its proof.
 * @returns {Story["frames"]}
 */
function stepFrames(size, { where, look, technique, steps, recalled }, proved) {
  const dots = cellsAt(size, recalled);
  /** @type {Change[]} */
  const ghosts = dots.map((cell) => [cell, DOT]);
  const why = framesOfChain(size, steps, ghosts, true).flatMap((frames, at) => {
    const onShow = () => proved.add(cellsAt(size, steps[at].land));
    return [...frames.slice(0, -1), { ...frames[frames.length - 1], onShow }];
  });
  const lit = { look: cellsAt(size, look) };
  const note = reminder(size, dots);
  const first = {
    title: say("Where to look"),
    text: where,
    note,
    lit,
    ghosts,
    next: say("Which technique?"),
  };
  if (!technique || (steps[0].branches.length && why.length + 2 > MOST_SCREENS)) {
    // A trial's opening names its technique too, and its cell is where to look.
    const [[opening, ...rest], next] = [why, say("What follows?")];
    if (why.length < MOST_SCREENS) return [first, { ...opening, next }, ...rest];
    const cell = namesOf(size, cellsAt(size, [steps[0].branches[0].cell]));
    const text = say("This takes a trial. Try a mark at {cell}, and see what follows from it.", {
      cell,
    });
    return [{ ...first, text, lit: opening.lit, next }, ...rest];
  }
  const { title, description: text } = technique;
  return [first, { title, text, lit, ghosts, next: say("Why?") }, ...why];
}

/**
 * @param {Size} size
 * @param {number[]} dots
 */
function reminder(size, dots) {
  if (!dots.length) return undefined;
  if (dots.length > MOST_CELLS_NAMED) {
    return sayFor(
      dots.length,
      "An earlier hint proved that the dashed dot is land.",
      "Earlier hints proved that the {count} dashed dots are land.",
    );
  }
  return sayFor(
    dots.length,
    "An earlier hint proved that {cells} is land.",
    "Earlier hints proved that {cells} are land.",
    { cells: namesOf(size, dots) },
  );
}

/**
 * @param {Hint} hint
 * @param {Change[]} move
 * @returns {Story["frames"]}
 */
function revealFrames({ where, headline }, move) {
  const lit = { conclusion: move.map(([cell]) => cell) };
  return [
    { title: say("No step found"), text: where, next: say("Reveal a cell") },
    { title: say("From the solution"), text: headline, lit, decides: move },
  ];
}

/**
 * @param {Size} size
 * @param {Hint} hint
 * @returns {Story["frames"]}
 */
function mistakeFrames(size, { where, look, headline, wrong, steps }) {
  const [note, lit] = [lengthOfReason(steps), { mistake: cellsAt(size, wrong) }];
  return [
    {
      title: say("Where to look"),
      text: where,
      lit: { look: cellsAt(size, look) },
      next: say("Which mark?"),
    },
    { title: say("A wrong mark"), text: headline, note, lit, next: say("Why?") },
    ...reasonFrames(size, steps),
  ];
}
