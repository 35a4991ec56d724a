// The game's three kinds of help: Hint, "Am I right so far?" and "Back to my first mistake".

import { cellName, EMPTY, SEA } from "../board/grid.js";
import { plural } from "../lib/format.js";
import { cellsAt, changesOf, framesOfChain } from "./frames.js";
import { Help } from "./help.js";

/** @import { GameContext } from "../game/screen.js" */
/** @import { Place, Step } from "./frames.js" */
/** @import { Question, Story } from "./help.js" */
/** @import { Technique } from "./techniques.js" */
/**
 * @typedef {object} Hint
 * @property {"step" | "mistake" | "solved" | "stuck"} kind
 * @property {string} where
 * @property {Place[]} look
 * @property {Technique | null} technique
 * @property {string} headline
 * @property {Step[]} steps
 * @property {Place[]} sea
 * @property {Place[]} land
 * @property {Place[]} wrong
 */
/** @typedef {{ undos: number, cell: Place, sea: Place[], land: Place[], steps: Step[] }} Mistake */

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
const NO_SHORT_REASON = "There is no short reason: it shows only far ahead.";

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
    help.tell({ frames, ending: { label: QUESTIONS.mistake.title, run: rewind } });
  }

  async function rewind() {
    const answer = await help.ask(QUESTIONS.mistake);
    if (!answer) return;
    if (!answer.mistake) return help.tell({ frames: [ALL_RIGHT] });
    session.rewind(session.log.steps.length - answer.mistake.undos);
    help.tell(mistakeStory(game, answer.mistake));
    help.focus();
  }

  const more = /** @type {const} */ ({ place: "more", enabled: () => session.marks.some(Boolean) });
  addTool({ label: "Hint", icon: "bulb", key: "h", run: hint });
  addTool({ label: QUESTIONS.verdict.title, icon: "check", key: "a", run: judge, ...more });
  addTool({ label: QUESTIONS.mistake.title, icon: "undo", key: "b", run: rewind, ...more });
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
      ending: { label: "Make the move", run: () => session.paint(lacking()) },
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
    ending: { label: "Clear the mark", run: () => session.paint([[mistake[0], EMPTY]]) },
  };
}

/**
 * Told once the board has been taken back, so the wrong mark shows as a ghost.
 * @param {GameContext} game
 * @param {Mistake} mistake
 * @returns {Story}
 */
function mistakeStory({ session: { puzzle } }, mistake) {
  const [cell] = cellsAt(puzzle, [mistake.cell]);
  const ghosts = changesOf(puzzle, mistake);
  const rightOnes = ghosts.filter(([other]) => other !== cell);
  const why = framesOfChain(puzzle, mistake.steps, rightOnes);
  const [made, truth] = new Map(ghosts).get(cell) === SEA ? ["shaded", "land"] : ["dotted", "sea"];
  const text = [
    `Here you ${made} ${cellName(puzzle, cell)}, but it must be ${truth}.`,
    ...(why.length ? [] : [NO_SHORT_REASON]),
    `${plural(mistake.undos, "move")} undone: every mark that is left is right.`,
  ].join(" ");
  return {
    frames: [
      { title: "Your first mistake", text, lit: { mistake: [cell] }, ghosts, next: "Why?" },
      ...why,
    ],
    ending: { label: "Play on" },
  };
}
