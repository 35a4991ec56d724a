// What becomes of this browser's copy of a game when it meets the server's.

import { changesBetween, readGrid, writeMarks } from "../board/grid.js";
import { paintStroke, StrokeLog, sharedLength } from "./log.js";
import { isWon } from "./saves.js";

/** @import { GameView, LoggedStroke } from "api" */
/** @import { Save } from "./saves.js" */

/**
 * The server's log is the game, and strokes made here that it lacks go on top. If it has gone
 * another way meanwhile, they are set aside for the player to decide on, unless they won.
 * @param {Save} save
 * @param {GameView} game As the server has it.
 * @returns {{ save: Save, movedOn: boolean }} With this browser's timer, still.
 */
export function reconcile(save, game) {
  const { strokes: ours, marks, elapsed_ms, pause_turns } = save.game;
  const shared = sharedLength(ours, game.strokes);
  const movedOn = shared < game.strokes.length || (game.result !== null && shared < ours.length);
  /** @type {(changed: Partial<Save>, facts: Partial<GameView>) => { save: Save, movedOn: boolean }} */
  const outcome = (changed, facts) => {
    const merged = { ...game, elapsed_ms, pause_turns, ...facts };
    return { save: { ...save, sent: game.strokes.length, ...changed, game: merged }, movedOn };
  };
  if (!movedOn) return outcome({}, { strokes: ours, marks });

  const afresh = { trialDepth: null, trialAhead: null, setAside: [] };
  if (game.result) return outcome(afresh, {});
  const { puzzle } = readGrid(game.grid);
  const theirs = new StrokeLog(puzzle, game.strokes);
  const own = new StrokeLog(puzzle, ours.slice(0, shared));
  if (isWon(save)) {
    playOnTop(theirs, own, ours.slice(shared));
    return outcome(afresh, { strokes: theirs.strokes, marks: writeMarks(puzzle, theirs.marks) });
  }
  const displaced = changesBetween(own.marks, new StrokeLog(puzzle, ours).marks);
  const latest = [...new Map([...save.setAside, ...displaced])];
  const setAside = latest.filter(([cell, mark]) => theirs.marks[cell] !== mark);
  return outcome({ ...afresh, setAside }, {});
}

/**
 * Makes `theirs` show, stroke by stroke, the boards that `strokes` made of `own`.
 * @param {StrokeLog} theirs
 * @param {StrokeLog} own
 * @param {LoggedStroke[]} strokes
 */
function playOnTop(theirs, own, strokes) {
  const earliest = theirs.strokes.at(-1)?.ms ?? 0;
  for (const stroke of strokes) {
    own.append(stroke);
    const changes = changesBetween(theirs.marks, own.marks);
    if (changes.length)
      theirs.append({
        ...paintStroke(changes, stroke.assisted),
        ms: Math.max(earliest, stroke.ms),
      });
  }
}
