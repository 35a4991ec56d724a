// The game screen: joins a session to a board, its tools and its keys.

import { Assists } from "../assists/assists.js";
import { Board } from "../board/board.js";
import { GAME_TOOLS } from "../extensions.js";
import { fill, h } from "../lib/dom.js";
import { watchPreferences } from "../lib/preferences.js";
import { checkTool } from "./check.js";
import { keyLegend, listenToKeys, markingTools } from "./controls.js";
import { gameHeader } from "./header.js";
import { ruleNotices, savingNotices, termsNotices } from "./notices.js";
import { Panel } from "./panel.js";
import { followPhases } from "./phases.js";
import { Session } from "./session.js";
import { takeStarted } from "./start.js";
import { gameTitle } from "./titles.js";
import { Toolbar } from "./toolbar.js";

/** @import { Screen } from "../shell/router.js" */
/** @import { Tool } from "./toolbar.js" */
/**
 * @typedef {object} GameContext What a tool is given to work with.
 * @property {Session} session
 * @property {Board} board
 * @property {Panel} panel
 * @property {(tool: Tool) => void} addTool
 * @property {(notice: HTMLElement, shown: () => boolean) => void} addNotice A standing message.
 * @property {(text: string | HTMLElement, tone?: "good" | "bad") => void} tell One line, until the next stroke.
 * @property {AbortSignal} signal Aborts when the player leaves.
 */

/** @param {Screen} screen */
export async function show({ root, params, signal, setTitle }) {
  const session = await Session.open(params.id, signal, takeStarted(params.id));
  const assists = new Assists(session);
  const board = new Board({
    puzzle: session.puzzle,
    marks: session.marks,
    annotate: (_, marks) => assists.annotate(marks),
    onStroke: (changes) => assists.paint(changes),
    onClue(cell) {
      assists.pressClue(cell);
      board.redraw();
    },
  });
  const toolbar = new Toolbar(() => session.playing);
  const status = h("p", { class: "game-status", role: "status" });
  const notices = h("div", { class: "game-notices", "aria-live": "polite" });
  /** @type {GameContext} */
  const context = {
    session,
    board,
    panel: new Panel(() => board.focus()),
    addTool: (tool) => toolbar.add(tool),
    addNotice(notice, shown) {
      const draw = () => notice.toggleAttribute("hidden", !shown());
      session.on("state", draw);
      watchPreferences(draw, signal);
      notices.append(notice);
    },
    tell(text, tone) {
      const words = typeof text === "string" ? text : text.textContent;
      if (status.textContent !== words) fill(status, text); // or it would be read out again
      status.dataset.tone = tone ?? "";
    },
    signal,
  };

  const stage = h("div", { class: "game-stage" }, board.element);
  const talk = h("div", { class: "game-talk" }, status, notices, context.panel.element);
  const ending = h("div", { class: "game-ending", "aria-live": "polite" });
  const side = h("div", { class: "game-side" }, keyLegend(), talk, toolbar.element, ending);
  const game = h("div", { class: "game" }, gameHeader(context), stage, side);
  game.style.setProperty("--rows", String(session.puzzle.rows));
  game.style.setProperty("--cols", String(session.puzzle.cols));
  fill(root, game);
  setTitle(Object.values(gameTitle(session.game)).join(" "));

  const drawMarks = () => board.setMarks(session.marks, session.trialCells);
  session.on("marks", drawMarks);
  session.on("state", () => toolbar.refresh());
  watchPreferences(({ labels }) => {
    board.showLabels(labels);
    drawMarks();
  }, signal);
  const parts = [ruleNotices, savingNotices, termsNotices, markingTools, checkTool, ...GAME_TOOLS];
  for (const add of parts) add(context);
  listenToKeys(context, toolbar);
  followPhases(context, { game, stage, ending });
}
