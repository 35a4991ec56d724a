// The game's three kinds of help: Hint, "Am I right so far?" and "Back to my first mistake".

import { placeOf, writeGrid } from "../board/grid.js";
import { say } from "../lib/words.js";
import { Help } from "./help.js";
import { hintStory } from "./hint.js";
import { offerWaysBack } from "./mistake.js";
import { ProvedLand } from "./proved.js";

/** @import { Puzzle } from "../board/grid.js" */
/** @import { GameContext } from "../game/screen.js" */
/** @import { Question } from "./help.js" */

/** @satisfies {Record<string, Question>} */
const QUESTIONS = {
  hint: {
    route: "hint",
    title: say("Take a hint?"),
    action: say("Show the hint"),
    offline: say("Hints need a connection."),
  },
  verdict: {
    route: "verdict",
    title: say("Am I right so far?"),
    action: say("Tell me"),
    offline: say("Judging your marks needs a connection."),
  },
  mistake: {
    route: "first-mistake",
    title: say("Back to my first mistake"),
    action: say("Take me back"),
    offline: say("Finding your first mistake needs a connection."),
  },
};
const ALL_RIGHT = { title: say("Right so far"), text: say("Every mark on the board is right.") };

let hintWanted = "";

/** @param {Puzzle} puzzle The next game opens with a hint, if it is of this puzzle. */
export function wishForHint(puzzle) {
  hintWanted = String(writeGrid(puzzle));
}

/** @param {GameContext} game */
export function helpTools(game) {
  const { session, addTool } = game;
  const help = new Help(game);
  const proved = new ProvedLand(session);

  function soFar() {
    const { puzzle, log } = session;
    const [last] = log.steps.at(-1)?.made.at(-1) ?? [];
    return {
      proved: proved.cells.map((cell) => placeOf(puzzle, cell)),
      near: last === undefined ? null : placeOf(puzzle, last),
    };
  }

  async function hint() {
    if (help.underWay) return help.advance();
    const answer = await help.ask({ ...QUESTIONS.hint, body: soFar });
    if (answer) help.tell(hintStory(game, answer, proved));
  }

  async function judge() {
    const answer = await help.ask(QUESTIONS.verdict);
    if (!answer) return;
    if (answer.right) return help.tell({ frames: [ALL_RIGHT] });
    const frames = [{ title: say("Not quite"), text: say("At least one of your marks is wrong.") }];
    help.tell({ frames, endings: [{ label: QUESTIONS.mistake.title, run: findMistake }] });
  }

  async function findMistake() {
    const answer = await help.ask(QUESTIONS.mistake);
    if (!answer) return;
    if (!answer.mistake) return help.tell({ frames: [ALL_RIGHT] });
    offerWaysBack(game, help, answer.mistake);
  }

  const more = /** @type {const} */ ({ place: "more", enabled: () => session.marks.some(Boolean) });
  addTool({ label: say("Hint"), icon: "bulb", key: "h", run: hint });
  addTool({ label: QUESTIONS.verdict.title, icon: "check", key: "a", run: judge, ...more });
  addTool({ label: QUESTIONS.mistake.title, icon: "undo", key: "b", run: findMistake, ...more });
  // Once the screen is whole.
  if (hintWanted === String(writeGrid(session.puzzle)))
    queueMicrotask(() => session.playing && hint());
  hintWanted = "";
}
