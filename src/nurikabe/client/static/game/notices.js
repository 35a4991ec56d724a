// What the game has to tell the player without being asked.

import { ANY_SIZE, cellName } from "../board/grid.js";
import { SERVERLESS } from "../lib/addresses.js";
import { button } from "../lib/controls.js";
import { h } from "../lib/dom.js";
import { preferences, watchPreferences } from "../lib/preferences.js";
import { paragraph, say, sayFor } from "../lib/words.js";
import { describeViolation, placedSentence } from "../rules/annotate.js";

/** @import { GameContext } from "./screen.js" */

export const RANKED_TERMS = say(
  "The ranked time runs from first showing to finish, and pausing does not stop it. " +
    "Each mistake that Check finds adds 20\u00a0s.",
);
/** Cells a side. Beyond, a phone's player will want to zoom. */
const LARGEST_UNZOOMED = 14;
const KEPT_ASIDE = say("Play on: this game is kept apart until it can be saved.");
const ANY_SIZE_TERMS = say("A question mark is an island of any size.");
const AMBIGUOUS_TERMS = say(
  "This puzzle may have several solutions. Any that keeps the rules wins.",
);

/**
 * Names each rule as it is broken, and for as long as it stays broken; otherwise, the progress.
 * @param {GameContext} game
 */
export function ruleNotices({ session, tell, signal }) {
  /** @type {string[]} Newest first. */
  let broken = [];

  function review() {
    const { puzzle, survey } = session;
    const now = preferences.breaks ? survey.violations : [];
    const bySentence = new Map(now.map((each) => [describeViolation(puzzle, each), each]));
    const fresh = new Set(bySentence.keys());
    const standing = broken.filter((sentence) => fresh.delete(sentence));
    broken = [...fresh, ...standing];
    const newest = bySentence.get(broken[0]);
    const others = broken.length - 1;
    const more =
      others > 0 &&
      sayFor(others, "(And\u00a0{count}\u00a0more.)", "(And\u00a0{count}\u00a0more.)");
    /** @param {boolean} named */
    const sentence = (named) =>
      newest
        ? paragraph(describeViolation(puzzle, newest, { named }), more)
        : progress(session, named);
    tell(placedSentence(sentence, preferences.labels), newest && "bad");
  }

  session.on("marks", review);
  watchPreferences(review, signal);
}

/**
 * @param {GameContext["session"]} session
 * @param {boolean} named
 */
function progress({ puzzle, marks, survey }, named) {
  if (!marks.some(Boolean)) {
    const byTouch = matchMedia("(pointer: coarse)").matches;
    if (byTouch && Math.max(puzzle.rows, puzzle.cols) > LARGEST_UNZOOMED) {
      return say("Tap to shade, again for a dot. Two fingers move and zoom the board.");
    }
    return byTouch
      ? say("Tap to shade the sea, again for a dot.")
      : say("Shade every cell that is sea.");
  }
  const [finished, islands] = [survey.finished.length, puzzle.clues.filter(Boolean).length];
  const count = sayFor(
    islands,
    "{finished} of {count} island finished.",
    "{finished} of {count} islands finished.",
    { finished },
  );
  const [hollow] = survey.hollows;
  if (!hollow || !preferences.breaks) return count;
  if (finished === islands) return paragraph(count, say("The rest is sea."));
  if (!named) return paragraph(count, say("The rippled cells are walled in with no clue."));
  const cell = cellName(puzzle, hollow.cells[0]);
  return paragraph(count, say("{cell} is walled in with no clue.", { cell }));
}

/**
 * The small print that this game is played under.
 * @param {GameContext} game
 */
export function termsNotices({ session, addNotice }) {
  addNotice(h("p", { class: "game-terms" }, RANKED_TERMS), () => session.game.ranked);
  addNotice(h("p", { class: "game-terms" }, AMBIGUOUS_TERMS), () => !session.game.unique);
  addNotice(h("p", { class: "game-terms" }, ANY_SIZE_TERMS), () =>
    session.puzzle.clues.includes(ANY_SIZE),
  );
}

/**
 * Says when strokes have not reached the server, and when strokes came from elsewhere.
 * @param {GameContext} game
 */
export function savingNotices({ session, board, addNotice, tell }) {
  const text = h("p");
  addNotice(h("div", { class: "notice" }, text), () => {
    const { trouble, keptLocally, solved } = session;
    if (!trouble || solved) return false;
    const sentence = troubleNotice(trouble, keptLocally);
    if (text.textContent !== sentence) text.textContent = sentence;
    return true;
  });

  /** @param {boolean} wanted */
  const settle = (wanted) => {
    session.settleSetAside(wanted);
    board.focus();
  };
  const conflict = h(
    "div",
    { class: "notice" },
    h("p", {}, say("This game went on elsewhere, so your last marks here were set aside.")),
    button(say("Add my marks"), () => settle(true), { kind: "primary" }),
    button(say("Leave them out"), () => settle(false)),
  );
  addNotice(conflict, () => session.setAside.length > 0 && session.playing);
  session.on("elsewhere", () => tell(say("Caught up with moves from another tab or device.")));
}

/**
 * @param {import("../lib/errors.js").ApiError} trouble
 * @param {boolean} keptLocally
 */
function troubleNotice({ passing, offline, message }, keptLocally) {
  if (!passing) return message;
  if (offline) {
    return keptLocally
      ? say("Offline. Play on: your game is saved on this device.")
      : say("Offline, and this browser cannot save. Keep this tab open.");
  }
  if (SERVERLESS) return paragraph(message, keptLocally ? KEPT_ASIDE : say("Keep this tab open."));
  return keptLocally
    ? say("The server is in trouble. Play on: your game is saved on this device.")
    : say("The server is in trouble, and this browser cannot save. Keep this tab open.");
}
