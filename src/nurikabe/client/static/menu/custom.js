// The dialog that orders a puzzle: its size and grade, a character, and how hard within the grade.

import { startGame } from "../game/start.js";
import { field, form } from "../lib/controls.js";
import { openDialog } from "../lib/dialog.js";
import { h } from "../lib/dom.js";
import { gradeName } from "../lib/names.js";
import { readStored, writeStored } from "../lib/storage.js";
import { say, sayAs, sayStored } from "../lib/words.js";

/** @import { CharacterChoice, CustomChoices, GameSummary } from "api" */

const LAST_CUSTOM = /** @type {const} */ (["custom", 1]);
const DIFFICULTIES = [
  ["", say("Any")],
  ["gentle", say("Gentle")],
  ["tough", say("Tough")],
];
/** Past this many cells, the hardest grade is worth a warning. */
const SLOW_EXPERT_CELLS = 400;

/** @param {CustomChoices} choices */
export function askCustom({ min_side: min, max_side: max, grades, characters }) {
  const last = readStored(...LAST_CUSTOM) ?? { rows: 9, cols: 9, grade: "medium" };
  /** @type {(value: number) => HTMLInputElement} */
  const side = (value) => h("input", { type: "number", min, max, value, required: true });
  const [cols, rows] = [side(last.cols), side(last.rows)];
  const grade = select(
    grades.map((value) => [value, gradeName(value)]),
    last.grade,
  );
  const named = characters.map(({ name, title }) => [name, sayStored(title)]);
  const character = select([["", say("Any")], ...named], last.character);
  const difficulty = select(DIFFICULTIES, last.difficulty);
  const note = h("p", { class: "muted small custom-note", role: "status" });

  const chosen = () => ({
    rows: rows.valueAsNumber,
    cols: cols.valueAsNumber,
    grade: grade.value,
    character: character.value || null,
    difficulty: difficulty.value || null,
  });

  function review() {
    const wish = chosen();
    const wanted = characters.find(({ name }) => name === wish.character);
    const objection = wanted ? objectionTo(wanted, wish) : "";
    const slow = wish.grade === "expert" && wish.rows * wish.cols > SLOW_EXPERT_CELLS;
    const advice = slow
      ? say("An expert puzzle of this size can take half a minute to make.")
      : say("From {min} to {max} a side. A large puzzle takes a little while to make.", {
          min,
          max,
        });
    character.setCustomValidity(objection);
    note.classList.toggle("objection", Boolean(objection));
    if (note.textContent !== (objection || advice)) note.textContent = objection || advice;
  }

  function start() {
    writeStored(...LAST_CUSTOM, chosen());
    dialog.close();
    startGame({ kind: "custom", ...chosen() });
  }

  const size = [field(say("Rows"), rows), field(say("Columns"), cols), field(say("Grade"), grade)];
  const manner = [field(say("Difficulty"), difficulty), field(say("Character"), character)];
  const order = form(
    "stack",
    start,
    h("div", { class: "field-row custom-fields" }, size),
    h("div", { class: "field-row custom-fields" }, manner),
    note,
    h("button", { class: "button primary", autofocus: true }, sayAs("a game", "Start")),
  );
  order.addEventListener("input", review);
  review();
  const dialog = openDialog(say("Custom puzzle"), order);
}

/**
 * The order for another like this custom game: with the last character and difficulty, if it came
 * from the last order.
 * @param {GameSummary} game
 */
export function orderLike({ rows, cols, grade }) {
  const last = readStored(...LAST_CUSTOM);
  const same = last?.rows === rows && last.cols === cols && last.grade === grade;
  return { kind: "custom", ...(same ? last : { rows, cols, grade }) };
}

/**
 * @param {CharacterChoice} character
 * @param {{ rows: number, cols: number, grade: string }} wish
 */
function objectionTo(character, { rows, cols, grade }) {
  const { min_side, most_cells, most_expert_cells } = character;
  const title = sayStored(character.title);
  const most = grade === "expert" ? most_expert_cells : most_cells;
  const side = Math.floor(Math.sqrt(most));
  if (Math.min(rows, cols) < min_side) {
    return say("“{title}” needs sides of at least {side}.", { title, side: min_side });
  }
  if (rows * cols > most) {
    return say("At this grade, “{title}” has at most {most} cells, such as {side}×{side}.", {
      title,
      most,
      side,
    });
  }
  return "";
}

/**
 * @param {string[][]} options Each a value and its label.
 * @param {string | undefined} chosen
 */
function select(options, chosen) {
  const option = (/** @type {string[]} */ [value, label]) =>
    h("option", { value, selected: value === chosen }, label);
  return h("select", {}, options.map(option));
}
