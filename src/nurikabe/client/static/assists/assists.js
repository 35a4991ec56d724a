// Stands between the game's board and its session, and adds what the player's assists call for.

import { cellName, DOT, EMPTY } from "../board/grid.js";
import { button } from "../lib/controls.js";
import { openDialog } from "../lib/dialog.js";
import { h } from "../lib/dom.js";
import { preferences, setPreferences } from "../lib/preferences.js";
import { announce } from "../lib/toast.js";
import { listed, say } from "../lib/words.js";
import { annotateRules } from "../rules/annotate.js";
import { reachOf, shoreOf } from "./islands.js";
import { assistSwitches } from "./switches.js";
import { Tints } from "./tints.js";

/** @import { Annotations } from "../board/board.js" */
/** @import { Change, Marks } from "../board/grid.js" */
/** @import { GameContext } from "../game/screen.js" */
/** @import { Session } from "../game/session.js" */

const OFF_THE_BOARD = say(
  "An assist shades for you. Its first move takes this game off the time board.",
);

export class Assists {
  #session;
  #tints;
  /** @type {number | null} The clue whose reach is shown. */
  #clue = null;
  /** @type {{ stroke: Change[], shore: Change[], marks: Marks } | null} The last one shaded for. */
  #shaded = null;

  /** @param {Session} session */
  constructor(session) {
    this.#session = session;
    this.#tints = new Tints(session.puzzle);
  }

  /**
   * Makes a stroke and what the assist adds to it as one, so that one Undo takes back both.
   * @param {Change[]} stroke
   * @param {number} [pressed] A clue.
   */
  paint(stroke, pressed) {
    const session = this.#session;
    const { puzzle, marks } = session;
    const lifted = this.#shoreLiftedBy(stroke);
    const shore =
      preferences.shore && !lifted.length ? shoreOf(puzzle, marks, stroke, pressed) : [];
    session.paint([...stroke, ...shore, ...lifted], { assisted: shore.length > 0 });
    if (!shore.length || session.marks === marks) return;
    this.#shaded = { stroke, shore, marks: session.marks };
    announce(say("Shaded around the finished island."));
  }

  /** @param {number} cell */
  pressClue(cell) {
    this.paint([], cell);
    if (!preferences.reach) return;
    const { puzzle, marks } = this.#session;
    this.#clue = cell === this.#clue ? null : cell;
    if (this.#clue === null) return;
    const { length } = reachOf(puzzle, marks, cell).further;
    announce(
      say("Cells within reach of {cell}: {count}.", {
        cell: cellName(puzzle, cell),
        count: length,
      }),
    );
  }

  /**
   * @param {Marks} marks
   * @returns {Annotations}
   */
  annotate(marks) {
    const { puzzle, solved } = this.#session;
    const rules = annotateRules(puzzle, marks, preferences);
    if (solved) return rules;
    /** @type {Record<string, number[][]>} */
    const layers = {};
    /** @type {Map<number, string>} */
    const notes = new Map();

    const pieces = preferences.tints ? this.#tints.of(marks) : [];
    for (const [place, { cells, tint }] of pieces.length > 1 ? pieces.entries() : []) {
      const name = `tint-${tint}`;
      layers[name] ??= [];
      if (tint) layers[name].push(cells);
      const note = say("piece {number} of {count}", { number: place + 1, count: pieces.length });
      for (const cell of cells) notes.set(cell, note);
    }

    if (preferences.reach && this.#clue !== null) {
      const { own, further } = reachOf(puzzle, marks, this.#clue);
      const note = say("within reach of {cell}", { cell: cellName(puzzle, this.#clue) });
      if (further.length) layers.reach = [[...own, ...further]];
      for (const cell of further) notes.set(cell, note);
    }

    return {
      ...rules,
      layers: { ...layers, ...rules.layers },
      noteOn: (cell) =>
        listed([rules.noteOn?.(cell) ?? "", notes.get(cell) ?? ""].filter(Boolean), "comma"),
      badges(focus, dragged = 0) {
        const badges = rules.badges?.(focus) ?? [];
        if (!preferences.count || focus === null || dragged < 2) return badges;
        return [...badges, { cell: focus, text: String(dragged), tone: "drag" }];
      },
    };
  }

  /**
   * A finger passes through the dot on its way to clearing a cell. So changing the very dot that
   * has just finished an island takes off the sea that came with it.
   * @param {Change[]} stroke
   * @returns {Change[]}
   */
  #shoreLiftedBy(stroke) {
    const last = this.#shaded;
    if (last?.marks !== this.#session.marks || stroke.length !== 1) return [];
    if (!last.stroke.some(([cell, mark]) => cell === stroke[0][0] && mark === DOT)) return [];
    return last.shore.map(([cell]) => [cell, EMPTY]);
  }
}

/**
 * The way to the switches, and the warning that a ranked game gives before the assist moves in it.
 * @param {GameContext} game
 */
export function assistTools({ session, board, addTool, addNotice }) {
  const open = () => openDialog(say("Assists"), assistSwitches());
  addTool({ label: say("Assists"), icon: "sliders", place: "more", run: open });

  const turnOff = button(say("Turn it off"), () => {
    setPreferences({ shore: false });
    board.focus();
  });
  const notice = h("div", { class: "notice notice-assist" }, h("p", {}, OFF_THE_BOARD), turnOff);
  addNotice(notice, () => preferences.shore && session.game.ranked);

  // The server learns it from the stroke, which may have to wait for a connection.
  session.on("state", () => {
    if (!session.game.assisted && session.log.strokes.some(({ assisted }) => assisted)) {
      session.update({ assisted: true, ranked: false });
    }
  });
}
