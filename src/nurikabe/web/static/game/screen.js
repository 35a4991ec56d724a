// The game screen: joins a session to a board, its tools and its keys.

import { Board } from "../board/board.js";
import { GAME_TOOLS } from "../extensions.js";
import { button } from "../lib/controls.js";
import { fill, h } from "../lib/dom.js";
import { preferences, watchPreferences } from "../lib/preferences.js";
import { annotateRules } from "../rules/annotate.js";
import { checkTool } from "./check.js";
import { finishCard } from "./finish.js";
import { gameHeader } from "./header.js";
import { RANKED_TERMS, ruleNotices, savingNotices } from "./notices.js";
import { Panel } from "./panel.js";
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
 * @property {(text: string, tone?: "good" | "bad") => void} say One line, until the next stroke.
 * @property {AbortSignal} signal Aborts when the player leaves.
 */

const ZOOM_KEYS = new Map(Object.entries({ "+": 1.3, "=": 1.3, "-": 1 / 1.3 }));

/** @param {Screen} screen */
export async function show({ root, params, signal, setTitle }) {
  const session = await Session.open(params.id, signal, takeStarted(params.id));
  const board = new Board({
    puzzle: session.puzzle,
    annotate: (puzzle, marks) => annotateRules(puzzle, marks, preferences),
    onStroke: (changes) => session.paint(changes),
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
      draw();
      notices.append(notice);
    },
    say(text, tone) {
      if (status.textContent !== text) status.textContent = text;
      status.dataset.tone = tone ?? "";
    },
    signal,
  };

  const stage = h("div", { class: "game-stage" }, board.element);
  const talk = h("div", { class: "game-talk" }, status, notices, context.panel.element);
  const side = h("div", { class: "game-side" }, talk, toolbar.element);
  const game = h("div", { class: "game" }, gameHeader(session, signal), stage, side);
  game.style.setProperty("--aspect", String(session.puzzle.cols / session.puzzle.rows));
  fill(root, game);
  setTitle(Object.values(gameTitle(session.game)).join(" "));

  const drawMarks = () => board.setMarks(session.marks, session.trialCells);
  session.on("marks", drawMarks);
  session.on("state", () => toolbar.refresh());
  watchPreferences(drawMarks, signal);
  watchPreferences(({ labels }) => board.showLabels(labels), signal);
  const parts = [ruleNotices, savingNotices, rankedNotice, markingTools, checkTool, ...GAME_TOOLS];
  for (const add of parts) add(context);
  document.addEventListener("keydown", (event) => onKey(event, context, toolbar), { signal });
  followPhases(context, { game, stage, side });
}

/** @param {GameContext} game */
function markingTools({ session, board, addTool, say }) {
  const dotting = () => board.mode === "dot";
  addTool({
    label: () => (dotting() ? "Dot" : "Shade"),
    icon: () => (dotting() ? "dot" : "shade"),
    key: "d",
    run() {
      board.mode = dotting() ? "shade" : "dot";
      say(dotting() ? "Dot mode: a tap places or lifts a dot." : "Shade mode.");
    },
  });
  const undo = { run: () => session.undo(), enabled: () => session.canUndo };
  const redo = { run: () => session.redo(), enabled: () => session.log.canRedo };
  addTool({ label: "Undo", icon: "undo", key: "u", ...undo });
  addTool({ label: "Redo", icon: "redo", key: "r", ...redo });
}

/** @param {GameContext} game */
function rankedNotice({ session, addNotice }) {
  const notice = h("p", { class: "game-terms" }, RANKED_TERMS);
  addNotice(notice, () => session.game.ranked && !session.paused);
}

/**
 * Moves the screen between playing, paused and solved.
 * @param {GameContext} context
 * @param {Record<"game" | "stage" | "side", HTMLElement>} parts
 */
function followPhases(context, { game, stage, side }) {
  const { session, board, panel } = context;
  const tools = [...side.children];
  const resume = button("Resume", () => session.setPaused(false), {
    kind: "primary",
    icon: "play",
  });

  function draw() {
    const phase = session.solved ? "solved" : session.paused ? "paused" : "playing";
    if (game.dataset.phase === phase) return;
    game.dataset.phase = phase;
    board.setReadOnly(phase !== "playing");
    board.setSolved(phase === "solved");
    board.element.hidden = phase === "paused";
    stage.querySelector(".game-pause")?.remove();
    if (phase === "playing") {
      if (!side.contains(tools[0])) fill(side, tools);
      board.focus();
    } else if (phase === "paused") {
      const terms = session.game.ranked && h("p", {}, RANKED_TERMS);
      stage.append(h("div", { class: "game-pause" }, h("h2", {}, "Paused"), terms, resume));
      resume.focus();
    } else {
      panel.close();
      const { element, heading } = finishCard(context);
      fill(side, element);
      heading.focus({ preventScroll: true });
    }
  }
  session.on("state", draw);
  draw();
}

/**
 * @param {KeyboardEvent} event
 * @param {GameContext} game
 * @param {Toolbar} toolbar
 */
function onKey(event, { session, board, panel }, toolbar) {
  const target = /** @type {HTMLElement} */ (event.target);
  const elsewhere = target.closest("dialog, input, textarea, select");
  if (event.defaultPrevented || event.altKey || elsewhere || session.solved) return;
  const key = event.key.toLowerCase();
  if (event.ctrlKey || event.metaKey) {
    if (key === "z" && !event.shiftKey) session.undo();
    else if (key === "z" || key === "y") session.redo();
    else return;
  } else if (key === "p") session.setPaused(!session.paused);
  else if (session.paused) return;
  else if (key === "escape") panel.close();
  else if (ZOOM_KEYS.has(key)) board.zoomBy(ZOOM_KEYS.get(key) ?? 1);
  else if (event.repeat && !["u", "r"].includes(key) && !key.startsWith("arrow")) return;
  else if (!toolbar.press(key)) {
    // The board answers wherever the focus is, except that Space and Enter press a button.
    if (!(target.closest("a, button") && [" ", "enter"].includes(key))) board.handleKey(event);
    return;
  }
  event.preventDefault();
}
