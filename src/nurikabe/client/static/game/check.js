// The Check button: the server, which alone knows the solution, names the wrong marks.

import { cellName } from "../board/grid.js";
import { ApiError } from "../lib/errors.js";
import { announce } from "../lib/toast.js";
import { listed, say, sayAs, sayFor } from "../lib/words.js";

/** @import { GameContext } from "./screen.js" */

const FLASH_MS = 4000;
const MOST_CELLS_READ_OUT = 20;

/** @param {GameContext} game */
export function checkTool({ session, board, addTool, tell }) {
  let asking = false;
  let fading = 0;
  /** @type {number[]} */
  let flashing = [];
  /** The marks that the server judged. */
  let checked = session.marks;

  /** @param {number[]} wrong Those that the player has changed since are left out. */
  function flash(wrong) {
    const standing = wrong.filter((cell) => session.marks[cell] === checked[cell]);
    if (standing.length || flashing.length) board.highlight("mistake", standing);
    flashing = standing;
  }

  /** Strokes made while the question waited for its turn are judged too. */
  function question() {
    checked = session.marks;
    return {};
  }

  async function run() {
    asking = true;
    flash([]);
    tell(say("Checking…"));
    try {
      /** @type {{ wrong: number[], mistakes: number }} */
      const { wrong, mistakes } = await session.ask("check", question);
      session.update({ mistakes });
      flash(wrong);
      clearTimeout(fading);
      fading = setTimeout(flash, FLASH_MS, []);
      if (!wrong.length) return tell(say("No mistakes on the board."), "good");
      board.reveal(wrong[0]);
      tell(sayFor(wrong.length, "{count} mark is wrong.", "{count} marks are wrong."), "bad");
      const names = wrong.slice(0, MOST_CELLS_READ_OUT).map((cell) => cellName(board.puzzle, cell));
      announce(say("Wrong: {cells}.", { cells: listed(names, "comma") }));
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
      tell(error.offline ? say("Check needs a connection.") : error.message, "bad");
    } finally {
      asking = false;
    }
  }

  session.on("marks", () => flash(flashing));
  addTool({ label: sayAs("a tool", "Check"), icon: "check", key: "c", run: () => asking || run() });
}
