// The editor's buttons, and the keys that work wherever the focus is.

import { noMarks, writeGrid, writeMarks } from "../board/grid.js";
import { historyTools } from "../game/controls.js";
import { startGame } from "../game/start.js";
import { field, form } from "../lib/controls.js";
import { openDialog } from "../lib/dialog.js";
import { h } from "../lib/dom.js";
import { announce, toast } from "../lib/toast.js";
import { say, sayAs, sayWith } from "../lib/words.js";
import { navigate } from "../shell/router.js";
import { Draft } from "./draft.js";
import { emptyGrid, resized } from "./edits.js";
import { LONGEST_TITLE, shortTitle, sizeFields, whileOpen } from "./parts.js";
import { share } from "./share.js";

/** @import { Tool } from "../game/toolbar.js" */
/** @import { Editor } from "./screen.js" */

/**
 * @param {Editor} editor
 * @returns {Tool[]}
 */
export function tools(editor) {
  const { draft, verdict, board } = editor;
  const hasClues = () => board.puzzle.clues.some(Boolean);
  const hasAnother = () => editor.solution === 0 && verdict.finding?.status === "multiple";
  return [
    {
      label: sayAs("a verb", "Play"),
      icon: "play",
      key: "p",
      enabled: () => hasClues() && verdict.finding?.status !== "none",
      run: () => play(draft),
    },
    ...historyTools(draft, () => editor.typing.endNumber()),
    {
      label: () => (hasAnother() ? sayAs("the other solution", "Other") : say("Solve")),
      icon: "check",
      key: "s",
      enabled: () => hasClues() || editor.solution !== null,
      pressed: () => editor.solution !== null,
      run: () => editor.showSolution(editor.solution === null ? 0 : hasAnother() ? 1 : null),
    },
    {
      label: say("Explain"),
      icon: "bulb",
      key: "e",
      enabled: hasClues,
      run: () => navigate(`${draft.address}/explain`),
    },
    {
      label: say("Share"),
      icon: "share",
      enabled: hasClues,
      run: () => share(draft, verdict, editor.untilEdited),
    },
    {
      label: say("Fill in the rest"),
      icon: "star",
      key: "f",
      place: "more",
      run: () => navigate(`${draft.address}/fill`),
    },
    {
      label: () =>
        draft.locked.includes(board.cursor) ? say("Free this clue") : say("Lock this clue"),
      icon: "lock",
      key: "l",
      place: "more",
      enabled: () => board.puzzle.clues[board.cursor] !== 0,
      run: () => announce(draft.toggleLock(board.cursor) ? say("Locked.") : say("Free to change.")),
    },
    { label: say("Name and size"), icon: "pencil", place: "more", run: () => askDetails(editor) },
    { label: say("Make a copy"), icon: "plus", place: "more", run: () => copy(draft) },
    {
      label: say("Clear my marks"),
      icon: "erase",
      place: "more",
      enabled: () => draft.position.marks.some(Boolean),
      run: () => draft.edit({ puzzle: board.puzzle, marks: noMarks(board.puzzle) }),
    },
    {
      label: say("Clear the grid"),
      icon: "restart",
      place: "more",
      enabled: hasClues,
      run: () => draft.edit(emptyGrid(board.puzzle)),
    },
  ];
}

/** @param {Draft} draft */
export function play({ position: { puzzle, marks }, title }) {
  const text = JSON.stringify({ grid: writeGrid(puzzle), marks: writeMarks(puzzle, marks) });
  startGame({ kind: "imported", text, title });
}

/** @param {Draft} draft */
function copy({ position, name }) {
  navigate(Draft.create(position, shortTitle(say("Copy of {name}", { name }))).address);
  toast(say("This is the copy. The first is among your drafts."));
}

/** @param {Editor} editor */
export function askDetails({ draft, board, untilEdited }) {
  const title = h("input", { maxlength: LONGEST_TITLE, value: draft.title });
  const { fields, chosen } = sizeFields(board.puzzle);
  function save() {
    dialog.close();
    draft.rename(title.value.trim());
    draft.edit(resized(draft.position, chosen()));
  }
  const note = say(
    "The grid grows or shrinks at its right and bottom. Undo brings back what is cut.",
  );
  const dialog = openDialog(
    say("Name and size"),
    form(
      "stack",
      save,
      field(say("Name"), title),
      h("div", { class: "field-row" }, fields),
      h("p", { class: "muted small" }, note),
      h("button", { class: "button primary" }, say("Save")),
    ),
  );
  whileOpen(dialog, untilEdited);
}

/**
 * @param {Pick<Editor, "board" | "toolbar" | "typing">} editor
 * @param {AbortSignal} signal
 */
export function listenToKeys({ board, toolbar, typing }, signal) {
  /**
   * @param {KeyboardEvent} event
   * @returns {boolean} Whether the key was the editor's.
   */
  function act(event) {
    const plain = !event.ctrlKey && !event.metaKey;
    return (plain && typing.press(event.key)) || toolbar.press(event);
  }

  /** @param {KeyboardEvent} event */
  function onKey(event) {
    const target = /** @type {HTMLElement} */ (event.target);
    const pressesButton = target.closest("a, button") && event.key === " ";
    if (event.defaultPrevented || event.altKey || pressesButton || target.closest("dialog")) return;
    if (act(event)) event.preventDefault();
    else if (!target.closest(".verdict-text")) board.handleKey(event);
  }
  document.addEventListener("keydown", onKey, { signal });
}

/** A reminder, for a screen with room to spare. */
export function keyLegend() {
  /** @type {(name: string) => HTMLElement} */
  const key = (name) => h("kbd", {}, name);
  const writing = sayWith("Digits or <key>?</key>; <key>Delete</key> erases", { key });
  const moving = sayWith("Drag a clue, or <key>Shift</key> and an arrow", { key });
  return h(
    "dl",
    { class: "game-legend" },
    [h("dt", {}, sayAs("a clue", "Write")), h("dd", {}, writing)],
    [h("dt", {}, sayAs("a clue", "Move")), h("dd", {}, moving)],
  );
}
