// The tools that every game has, and the keys that work wherever the focus is.

import { keyName } from "../board/keys.js";
import { h } from "../lib/dom.js";
import { announce } from "../lib/toast.js";
import { say, sayAs, sayWith } from "../lib/words.js";

/** @import { GameContext } from "./screen.js" */
/** @import { Tool, Toolbar } from "./toolbar.js" */

const SHADE_TOOL = sayAs("a tool", "Shade");
const DOT_TOOL = sayAs("a tool", "Dot");
/** @type {Record<string, 1 | -1>} */
const ZOOM_KEYS = { "+": 1, "=": 1, "-": -1 };

/** @param {GameContext} game */
export function markingTools({ session, board, addTool, tell }) {
  const dotting = () => board.mode === "dot";
  addTool({
    label: () => (dotting() ? DOT_TOOL : SHADE_TOOL),
    icon: () => (dotting() ? "dot" : "shade"),
    key: "d",
    run() {
      board.mode = dotting() ? "shade" : "dot";
      tell(dotting() ? say("Dot mode: a tap places or lifts a dot.") : say("Shade mode."));
    },
  });
  for (const tool of historyTools(session)) addTool(tool);
}

/**
 * @param {{ canUndo: boolean, canRedo: boolean, undo(): void, redo(): void }} history
 * @param {() => void} [before]
 * @returns {Tool[]}
 */
export function historyTools(history, before) {
  /** @type {(step: "undo" | "redo", told: string) => () => void} */
  const taking = (step, told) => () => {
    before?.();
    history[step]();
    announce(told);
  };
  const [undo, redo] = [taking("undo", say("Undone.")), taking("redo", say("Redone."))];
  return [
    {
      label: sayAs("a tool", "Undo"),
      icon: "undo",
      key: "u",
      enabled: () => history.canUndo,
      run: undo,
    },
    {
      label: sayAs("a tool", "Redo"),
      icon: "redo",
      key: "r",
      enabled: () => history.canRedo,
      run: redo,
    },
  ];
}

/**
 * @param {GameContext} game
 * @param {Toolbar} toolbar
 */
export function listenToKeys({ session, board, panel, signal }, toolbar) {
  /**
   * @param {KeyboardEvent} event
   * @returns {boolean} Whether the key was the game's.
   */
  function act(event) {
    const key = keyName(event);
    if (event.ctrlKey || event.metaKey || event.repeat) return toolbar.press(event);
    if (key === "p") session.setPaused(!session.paused);
    else if (session.paused) return false;
    else if (key === "escape") panel.close();
    else if (key in ZOOM_KEYS) board.zoom(ZOOM_KEYS[key]);
    else return toolbar.press(event);
    return true;
  }

  /** @param {KeyboardEvent} event */
  function onKey(event) {
    const target = /** @type {HTMLElement} */ (event.target);
    const typing = target.closest("dialog, input, textarea, select");
    if (event.defaultPrevented || event.altKey || typing || session.solved) return;
    const pressesButton = target.closest("a, button") && [" ", "Enter"].includes(event.key);
    if (act(event)) event.preventDefault();
    else if (session.playing && !pressesButton) board.handleKey(event);
  }
  document.addEventListener("keydown", onKey, { signal });
}

/** A reminder, for a screen with room to spare. */
export function keyLegend() {
  /** @type {(name: string) => HTMLElement} */
  const key = (name) => h("kbd", {}, name);
  return h(
    "dl",
    { class: "game-legend" },
    [h("dt", {}, SHADE_TOOL), h("dd", {}, sayWith("Left click, or <key>Space</key>", { key }))],
    [h("dt", {}, DOT_TOOL), h("dd", {}, sayWith("Right click, or {key}", { key: key("X") }))],
    [
      h("dt", {}, sayAs("by dragging", "Paint")),
      h("dd", {}, say("Drag; from a number, lays dots")),
    ],
  );
}
