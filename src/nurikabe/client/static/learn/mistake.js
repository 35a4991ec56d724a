// What the player can do about their first mistake, and why it is one.

import { cellName, cellsWhere, changesBetween, EMPTY, SEA, withChanges } from "../board/grid.js";
import { paragraph, say, sayAs, sayFor } from "../lib/words.js";
import { cellsAt, changesOf, framesOfChain } from "./frames.js";

/** @import { Change } from "../board/grid.js" */
/** @import { GameContext } from "../game/screen.js" */
/** @import { Mistake, Step } from "api" */
/** @import { Place } from "./frames.js" */
/** @import { Help, Story } from "./help.js" */

const NO_REASON = say("The solver has proved that, but no reason was found in time.");
const TITLE = say("Your first mistake");

/**
 * Takes the board back at once if that loses no right mark; otherwise the player chooses.
 * @param {GameContext} game
 * @param {Help} help
 * @param {Mistake} mistake
 */
export function offerWaysBack({ session }, help, mistake) {
  const { puzzle, marks, log } = session;
  const [cell] = cellsAt(puzzle, [mistake.cell]);
  const name = cellName(puzzle, cell);
  const blame =
    marks[cell] === SEA
      ? say("You shaded {cell}, but it must be land.", { cell: name })
      : say("You dotted {cell}, but it must be sea.", { cell: name });
  /** @type {(places: Place[]) => Change[]} */
  const clearing = (places) => cellsAt(puzzle, places).map((each) => [each, EMPTY]);
  const depth = log.steps.length - mistake.undos_to_mark;
  const earlier = withChanges(log.marksAt(depth), clearing(mistake.mended));
  const rightMarks = withChanges(marks, clearing(mistake.wrong));
  const lost = cellsWhere(rightMarks, (mark, each) => mark && mark !== earlier[each]).length;

  /** @param {string} outcome */
  function explain(outcome) {
    help.tell(reasonStory(session.puzzle, mistake, blame, outcome));
    help.focus();
  }

  function goBack() {
    // Undoing would bring back the wrong marks that have been mended since.
    if (mistake.mended.length) session.paint(changesBetween(marks, earlier));
    else session.rewind(depth);
    explain(say("The board is back to before that, and every mark on it is right."));
  }

  function removeWrongMarks() {
    session.paint(clearing(mistake.wrong));
    explain(say("Every mark that is left is right."));
  }

  if (!lost) return goBack();
  const cost = sayFor(
    lost,
    "Going back also takes off a right mark.",
    "Going back also takes off {count} right marks.",
  );
  help.tell({
    frames: [{ title: TITLE, text: paragraph(blame, cost), lit: { mistake: [cell] } }],
    endings: [
      { label: say("Remove only what is wrong"), run: removeWrongMarks },
      { label: sayAs("to an earlier board", "Go back"), run: goBack },
    ],
  });
  help.focus();
}

/**
 * Told once the wrong mark is off the board, so it shows as a ghost.
 * @param {import("../board/grid.js").Size} size
 * @param {Mistake} mistake
 * @param {string} blame
 * @param {string} outcome
 * @returns {Story}
 */
function reasonStory(size, mistake, blame, outcome) {
  const [cell] = cellsAt(size, [mistake.cell]);
  const ghosts = changesOf(size, mistake);
  const rightOnes = ghosts.filter(([other]) => other !== cell);
  const why = reasonFrames(size, mistake.steps, rightOnes);
  const text = paragraph(blame, !why.length && NO_REASON, outcome);
  const note = lengthOfReason(mistake.steps);
  return {
    frames: [
      { title: TITLE, text, note, lit: { mistake: [cell] }, ghosts, next: say("Why?") },
      ...why,
    ],
    endings: [{ label: say("Play on") }],
  };
}

/**
 * Skip goes first to the step that shows the mark wrong, past those that only lead up to it.
 * @param {import("../board/grid.js").Size} size
 * @param {Step[]} steps
 * @param {Change[]} [ghosts]
 */
export function reasonFrames(size, steps, ghosts = []) {
  return framesOfChain(size, steps, ghosts, true).flatMap((frames, at) =>
    frames.map((frame, part) => ({ ...frame, landmark: at === steps.length - 1 && part === 0 })),
  );
}

/** @param {Step[]} steps Warns of a reason that is not plain from the board as it stands. */
export function lengthOfReason({ length }) {
  if (length <= 2) return undefined;
  return sayFor(
    length - 1,
    "The reason lies one step further on.",
    "The reason lies {count} steps further on.",
  );
}
