// The game's three kinds of help: Hint, "Am I right so far?" and "Back to my first mistake".

import { EMPTY } from "../board/grid.js";
import { cellsAt, changesOf, framesOfChain } from "./frames.js";
import { Help } from "./help.js";
import { NO_SHORT_REASON, offerWaysBack } from "./mistake.js";

/** @import { GameContext } from "../game/screen.js" */
/** @import { Hint } from "api" */
/** @import { Place } from "./frames.js" */
/** @import { Question, Story } from "./help.js" */

/** @satisfies {Record<string, Question>} */
const QUESTIONS = {
  hint: {
    route: "hint",
    title: "Take a hint?",
    action: "Show the hint",
    offline: "Hints need a connection.",
  },
  verdict: {
    route: "verdict",
    title: "Am I right so far?",
    action: "Tell me",
    offline: "Judging your marks needs a connection.",
  },
  mistake: {
    route: "first-mistake",
    title: "Back to my first mistake",
    action: "Take me back",
    offline: "Finding your first mistake needs a connection.",
  },
};
const ALL_RIGHT = { title: "Right so far", text: "Every mark on the board is right." };

/** @param {GameContext} game */
export function helpTools(game) {
  const { session, addTool } = game;
  const help = new Help(game);

  async function hint() {
    if (help.underWay) return help.advance();
    const answer = await help.ask(QUESTIONS.hint);
    if (answer) help.tell(hintStory(game, answer));
  }

  async function judge() {
    const answer = await help.ask(QUESTIONS.verdict);
    if (!answer) return;
    if (answer.right) return help.tell({ frames: [ALL_RIGHT] });
    const frames = [{ title: "Not quite", text: "At least one of your marks is wrong." }];
    help.tell({ frames, endings: [{ label: QUESTIONS.mistake.title, run: findMistake }] });
  }

  async function findMistake() {
    const answer = await help.ask(QUESTIONS.mistake);
    if (!answer) return;
    if (!answer.mistake) return help.tell({ frames: [ALL_RIGHT] });
    offerWaysBack(game, help, answer.mistake);
  }

  const more = /** @type {const} */ ({ place: "more", enabled: () => session.marks.some(Boolean) });
  addTool({ label: "Hint", icon: "bulb", key: "h", run: hint });
  addTool({ label: QUESTIONS.verdict.title, icon: "check", key: "a", run: judge, ...more });
  addTool({ label: QUESTIONS.mistake.title, icon: "undo", key: "b", run: findMistake, ...more });
}

/**
 * Where to look; which technique, or which mark is wrong; why; and the move.
 * @param {GameContext} game
 * @param {Hint} hint
 * @returns {Story}
 */
function hintStory({ session }, hint) {
  const { puzzle } = session;
  const look = { look: cellsAt(puzzle, hint.look) };
  const where = { title: "Where to look", text: hint.where, lit: look };
  const why = framesOfChain(puzzle, hint.steps);
  if (hint.technique) {
    const { title, description } = hint.technique;
    const move = changesOf(puzzle, hint);
    const lacking = () => move.filter(([cell, mark]) => session.marks[cell] !== mark);
    return {
      frames: [
        { ...where, next: "Which technique?" },
        { title, text: description, lit: look, next: "Why?" },
        ...why,
      ],
      endings: [{ label: "Make the move", run: () => session.paint(lacking()) }],
      move,
    };
  }
  if (hint.kind !== "mistake") return { frames: [{ title: "No hint", text: hint.headline }] };
  const mistake = cellsAt(puzzle, hint.wrong);
  const text = why.length ? hint.headline : `${hint.headline} ${NO_SHORT_REASON}`;
  return {
    frames: [
      { ...where, next: "Which mark?" },
      { title: "A wrong mark", text, lit: { mistake }, next: "Why?" },
      ...why,
    ],
    endings: [{ label: "Clear the mark", run: () => session.paint([[mistake[0], EMPTY]]) }],
  };
}
