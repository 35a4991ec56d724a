// The page that `nurikabe render --to html` writes. It holds its puzzles, and every module that
// this one imports, so none of them may need the server.

import { Board } from "../board/board.js";
import { keyName } from "../board/keys.js";
import { paintStroke } from "../game/log.js";
import { button, iconButton } from "../lib/controls.js";
import { openDialog } from "../lib/dialog.js";
import { fill, h } from "../lib/dom.js";
import { guardAgainstDoubleTaps } from "../lib/double-taps.js";
import { formatDuration } from "../lib/format.js";
import { icon } from "../lib/icons.js";
import { say, sayAs } from "../lib/words.js";
import { annotateRules } from "../rules/annotate.js";
import { Chooser } from "./chooser.js";
import { Progress } from "./progress.js";
import { description, howToPlay, NOT_KEPT, standing } from "./words.js";

/** @import { IconName } from "../lib/icons.js" */
/** @import { Listed } from "./pack.js" */
/** @typedef {{ face(): [string, IconName], run(): void, key?: string, can?(): boolean }} Tool */

const TICK_MS = 250;
/** @type {Record<string, 1 | -1>} */
const ZOOM_KEYS = { "+": 1, "=": 1, "-": -1 };

/** @type {{ pack: Listed[], labels: boolean }} */
const { pack, labels } = JSON.parse(document.getElementById("data")?.textContent ?? "");
/** Held here too, for a browser that stores nothing. @type {Map<string, Progress>} */
const opened = new Map();
const chooser = new Chooser(pack, open);
let progress = progressOf(pack[chooser.index]);
const board = new Board({
  puzzle: progress.puzzle,
  annotate: annotateRules,
  onStroke: (changes) => play(paintStroke(changes)),
});

/** @type {Tool[]} */
const TOOLS = [
  {
    face: () =>
      board.mode === "dot" ? [sayAs("a tool", "Dot"), "dot"] : [sayAs("a tool", "Shade"), "shade"],
    key: "d",
    run() {
      board.mode = board.mode === "dot" ? "shade" : "dot";
      draw();
    },
  },
  {
    face: () => [sayAs("a tool", "Undo"), "undo"],
    key: "u",
    can: () => progress.log.steps.length > 0,
    run: () => play({ kind: "undo" }),
  },
  {
    face: () => [sayAs("a tool", "Redo"), "redo"],
    key: "r",
    can: () => progress.log.canRedo,
    run: () => play({ kind: "redo" }),
  },
  {
    face: () => [sayAs("takes all marks off the board", "Clear"), "restart"],
    can: () => progress.log.marks.some(Boolean),
    run: () => play({ kind: "restart" }),
  },
];
const buttons = TOOLS.map((tool) => {
  const key = tool.key?.toUpperCase();
  return h("button", { type: "button", "aria-keyshortcuts": key, onclick: () => use(tool) });
});
const tools = h(
  "div",
  { class: "player-tools", role: "group", "aria-label": say("Tools") },
  buttons,
);
const ending = h("div", { class: "player-ending" });
const status = h("p", { class: "player-status", role: "status" });
const warning = h("p", { class: "notice", role: "alert", hidden: true }, NOT_KEPT);
const about = h("p", { class: "small muted" });
const clock = h("span", { class: "player-time", role: "timer", "aria-label": say("Time") });
const help = iconButton("help", say("How to play"), () => {
  openDialog(say("How to play"), howToPlay(progress.puzzle));
});

/** @param {Listed} listed */
function progressOf([code]) {
  const found = opened.get(code) ?? new Progress(code, draw);
  opened.set(code, found);
  return found;
}

function open() {
  const [listed, before] = [pack[chooser.index], progress];
  progress = progressOf(listed);
  if (progress !== before) before.rest();
  fill(about, description(progress.puzzle, listed[1]));
  board.setPuzzle(progress.puzzle);
  fill(ending);
  draw();
}

/** @param {Parameters<Progress["play"]>[0]} stroke */
function play(stroke) {
  progress.play(stroke);
  draw();
}

/** @param {Tool} tool */
function use(tool) {
  if (!progress.survey.solved && (tool.can?.() ?? true)) tool.run();
}

function draw() {
  const { solved, violations } = progress.survey;
  board.setMarks(progress.log.marks);
  board.setReadOnly(solved);
  board.setSolved(solved);
  chooser.setSolved(solved);
  TOOLS.forEach((tool, index) => {
    const [element, [label, name]] = [buttons[index], tool.face()];
    if (element.textContent !== label) fill(element, icon(name), label).dataset.icon = name;
    element.setAttribute("aria-disabled", String(tool.can?.() === false));
  });
  const said = h("span", {}, solved ? finish() : standing(progress, labels));
  if (said.textContent !== status.textContent) fill(status, said); // or it would be read out again
  status.dataset.tone = solved ? "good" : violations.length ? "bad" : "";
  warning.hidden = progress.kept;
  [tools.hidden, ending.hidden] = [solved, !solved];
  if (!solved) fill(ending);
  else if (!ending.firstChild) fill(ending, waysOn());
  tick();
}

function finish() {
  const time = formatDuration(progress.ms);
  const isLast = pack.length > 1 && chooser.unsolved === undefined;
  return isLast
    ? say("Solved in {time}. That was the last one!", { time })
    : say("Solved in {time}!", { time });
}

function waysOn() {
  const next = chooser.unsolved;
  /** @type {(change: () => void) => () => void} */
  const thenPlay = (change) => () => {
    change();
    draw();
    board.focus();
  };
  const [again, onward] = [() => progress.startAfresh(), () => chooser.choose(next ?? 0)];
  return [
    button(say("Play again"), thenPlay(again)),
    next !== undefined && button(say("Play the next"), thenPlay(onward), { kind: "primary" }),
  ];
}

function tick() {
  const time = formatDuration(progress.ms);
  if (clock.textContent !== time) fill(clock, time);
}

/** @param {KeyboardEvent} event */
function onKey(event) {
  const target = /** @type {HTMLElement} */ (event.target);
  if (event.defaultPrevented || event.altKey || target.closest("dialog, select")) return;
  if (target.closest("button") && [" ", "Enter"].includes(event.key)) return;
  const name = keyName(event);
  const shortcut = { z: event.shiftKey ? "r" : "u", y: "r" }[name];
  const key = event.ctrlKey || event.metaKey ? shortcut : name;
  const tool = TOOLS.find((each) => key && each.key === key);
  if (tool) use(tool);
  else if (key && key in ZOOM_KEYS) board.zoom(ZOOM_KEYS[key]);
  else return board.handleKey(event);
  event.preventDefault();
}

guardAgainstDoubleTaps();
document.addEventListener("keydown", onKey);
document.addEventListener("visibilitychange", () => progress.rest());
addEventListener("pagehide", () => progress.rest());
// A click leaves the focus on the board, so that Space goes on shading.
tools.addEventListener("mousedown", (event) => event.preventDefault());
setInterval(tick, TICK_MS);

// The board does not take the focus here: in a frame, that would take the keys from its page.
document.querySelector("header")?.append(clock, help, pack.length > 1 ? chooser.element : about);
const foot = h("div", { class: "player-foot" }, status, warning, tools, ending);
document.querySelector("main")?.append(board.element, foot);
board.showLabels(labels);
open();
