// Steps through the explanation that the page holds. A trial plays out a move at a time.

/**
 * @typedef {[number, number]} Cell
 * @typedef {{text: string, cells: Cell[], evidence: Cell[]}} Contradiction
 * @typedef {{cell: Cell, assume: "sea" | "land", text: string, steps: Step[],
 *   contradiction: Contradiction | null}} Branch
 * @typedef {{title: string, grade: string, text: string, verdict: string, sea: Cell[],
 *   land: Cell[], evidence: Cell[], branches: Branch[]}} Step
 * @typedef {{sea: Cell[], land: Cell[], supposed: boolean, earlier: Marks | null}} Marks
 *   What a step marks, on top of the earlier marks.
 * @typedef {{number: number, heading: string, trail: string[]}} Place
 *   Where a scene stands: in which step, and under which assumptions.
 * @typedef {Place & {text: string, marks: Marks | null, evidence?: Cell[], conclusion?: Cell[],
 *   broken?: Cell[]}} Scene
 */

const RULES =
  "Each clue lies in its own island, of that many cells. Islands touch only at corners. " +
  "All other cells are sea, which is one piece and has no 2x2 block.";

/** @param {string} id */
const element = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/**
 * @type {{rows: number, cols: number, values: number[], steps: Step[], summary: string,
 *   solved: boolean, contradiction: Contradiction | null}}
 */
const explanation = JSON.parse(element("data").textContent ?? "");
const { rows, cols, values, steps } = explanation;

/** @type {Scene[]} */
const scenes = [];

/**
 * Adds a step's scenes, and returns the marks after it.
 * @param {Step} step
 * @param {Marks | null} earlier
 * @param {Place} place
 * @returns {Marks}
 */
function addStep(step, earlier, place) {
  for (const branch of step.branches) addBranch(branch, earlier, place);
  const { sea, land, evidence } = step;
  const marks = { sea, land, earlier, supposed: place.trail.length > 0 };
  const text = step.branches.length ? step.verdict : step.text;
  scenes.push({ ...place, text, marks, evidence, conclusion: [...sea, ...land] });
  return marks;
}

/**
 * @param {Branch} branch
 * @param {Marks | null} earlier
 * @param {Place} place
 */
function addBranch(branch, earlier, place) {
  /** @type {Marks} */
  let marks = { sea: [], land: [], [branch.assume]: [branch.cell], earlier, supposed: true };
  scenes.push({ ...place, text: branch.text, marks, conclusion: [branch.cell] });
  const within = { ...place, trail: [...place.trail, branch.text] };
  for (const step of branch.steps) marks = addStep(step, marks, within);
  if (branch.contradiction) {
    const { text, evidence, cells } = branch.contradiction;
    scenes.push({ ...within, text: `That breaks a rule. ${text}`, marks, evidence, broken: cells });
  }
}

function addScenes() {
  /** @type {Marks | null} */
  let marks = null;
  scenes.push({ number: 0, heading: "The puzzle", trail: [], text: RULES, marks });
  for (const [at, step] of steps.entries()) {
    const heading = `Step ${at + 1} of ${steps.length}: ${step.title} (${step.grade})`;
    marks = addStep(step, marks, { number: at + 1, heading, trail: [] });
  }
  scenes.push({
    number: steps.length + 1,
    heading: explanation.solved ? "Solved" : "As far as it goes",
    trail: [],
    text: explanation.summary,
    marks,
    evidence: explanation.contradiction?.evidence,
    broken: explanation.contradiction?.cells,
  });
}

/**
 * @param {number} col
 * @returns {string}
 */
function columnName(col) {
  const last = String.fromCharCode(65 + (col % 26));
  return col < 26 ? last : columnName(Math.floor(col / 26) - 1) + last;
}

/** Draws the empty board with its labels, and returns its cells in row order. */
function drawBoard() {
  const board = element("board");
  board.style.setProperty("--rows", String(rows));
  board.style.setProperty("--cols", String(cols));
  /** @type {(className: string, textContent: string) => HTMLElement} */
  const add = (className, textContent) =>
    board.appendChild(Object.assign(document.createElement("div"), { className, textContent }));
  for (let col = -1; col < cols; col++) add("label", col < 0 ? "" : columnName(col));
  return values.map((value, index) => {
    if (index % cols === 0) add("label", String(index / cols + 1));
    return add("cell", value < 0 ? "?" : String(value || ""));
  });
}

function listSteps() {
  return steps.map((step, at) => {
    const button = Object.assign(document.createElement("button"), { textContent: step.text });
    button.addEventListener("click", () => showStep(at + 1));
    element("steps").appendChild(document.createElement("li")).append(button);
    return button;
  });
}

/** @param {Scene} scene */
function paint(scene) {
  const classes = values.map((value) => (value > 99 ? "cell long" : "cell"));
  /** @type {(marked: Cell[] | undefined, name: string) => void} */
  const tag = (marked, name) => {
    for (const [row, col] of marked ?? []) classes[row * cols + col] += ` ${name}`;
  };
  for (let marks = scene.marks; marks; marks = marks.earlier) {
    tag(marks.sea, marks.supposed ? "sea supposed" : "sea");
    tag(marks.land, marks.supposed ? "dot supposed" : "dot");
  }
  tag(scene.evidence, "evidence");
  tag(scene.conclusion, "conclusion");
  tag(scene.broken, "broken");
  for (const [index, cell] of cells.entries()) {
    if (cell.className !== classes[index]) cell.className = classes[index];
  }
}

/** @param {number} wanted */
function show(wanted) {
  buttons[scenes[current].number - 1]?.removeAttribute("aria-current");
  current = Math.max(0, Math.min(wanted, scenes.length - 1));
  const scene = scenes[current];
  paint(scene);
  element("board").ariaLabel = `A board of ${rows} by ${cols}. ${scene.heading}`;
  element("heading").textContent = scene.heading;
  element("trail").textContent = scene.trail.join(" ");
  element("text").textContent = scene.text;
  element("back").ariaDisabled = String(current === 0);
  element("next").ariaDisabled = String(current === scenes.length - 1);
  slider.value = String(scene.number);
  const button = buttons[scene.number - 1];
  button?.setAttribute("aria-current", "step");
  if (button) element("steps").scrollTop = button.offsetTop - element("steps").clientHeight / 3;
}

/** @param {number} number */
function showStep(number) {
  show(scenes.findIndex((scene) => scene.number === number));
}

addScenes();
const cells = drawBoard();
const buttons = listSteps();
const slider = /** @type {HTMLInputElement} */ (element("place"));
let current = 0;

slider.max = String(steps.length + 1);
slider.addEventListener("input", () => showStep(slider.valueAsNumber));
element("back").addEventListener("click", () => show(current - 1));
element("next").addEventListener("click", () => show(current + 1));
document.addEventListener("keydown", (event) => {
  /** @type {Record<string, number>} */
  const moves = { ArrowLeft: current - 1, ArrowRight: current + 1, Home: 0, End: scenes.length };
  const modified = event.altKey || event.ctrlKey || event.metaKey;
  if (event.key in moves && event.target !== slider && !modified) {
    event.preventDefault();
    show(moves[event.key]);
  }
});
show(0);

export {};
