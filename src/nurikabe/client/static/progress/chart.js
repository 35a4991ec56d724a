// A chart of columns. It is a slider too: a pointer or the arrows pick a column, which a sentence
// under the chart reads out. The same figures are in a table.

import { fill, h } from "../lib/dom.js";
import { say } from "../lib/words.js";

/** @import { Child } from "../lib/dom.js" */
/**
 * @typedef {object} Column
 * @property {number} value
 * @property {number} solid The share of it that is drawn solid. The rest is hatched.
 * @property {string} label Under the first and the last.
 * @property {string} sentence
 * @property {Child} [link] Goes after the sentence.
 * @property {string[]} cells Its row in the table.
 */
/**
 * @typedef {object} Chart
 * @property {string} name
 * @property {Column[]} columns
 * @property {string[]} headings The table's.
 * @property {{ steps: number[], format: (value: number) => string, most?: number }} axis
 *   Its lines are one of `steps` apart, or a multiple of the last. Above `most`, a column is cut.
 * @property {[solid: string, hatched?: string]} key
 */

const MOST_LINES = 4;
/** @type {Record<string, number>} */
const MOVES = {
  ArrowLeft: -1,
  ArrowDown: -1,
  ArrowRight: 1,
  ArrowUp: 1,
  Home: -Infinity,
  End: Infinity,
};

/** @param {Chart} chart */
export function columnChart({ name, columns, headings, axis, key }) {
  const highest = Math.min(axis.most ?? Infinity, Math.max(...columns.map(({ value }) => value)));
  const widest = axis.steps[axis.steps.length - 1];
  const step =
    axis.steps.find((each) => each * MOST_LINES >= highest) ??
    widest * Math.ceil(highest / MOST_LINES / widest);
  const count = Math.max(1, Math.ceil(highest / step));
  const marks = Array.from({ length: count + 1 }, (_, at) => axis.format((count - at) * step));
  const bars = columns.map((column) => bar(column, count * step));
  const last = columns.length - 1;
  const range = { "aria-valuemin": 1, "aria-valuemax": columns.length };
  const slider = { role: "slider", tabindex: 0, "aria-label": name, ...range };
  const pointing = { onpointerdown: point, onpointermove: point, onkeydown };
  const plot = h("div", { class: "plot-columns", ...slider, ...pointing }, bars);
  plot.style.setProperty("--lines", String(count));
  const reading = h("p", { class: "plot-reading" });
  let picked = -1;

  /** @param {number} wanted */
  function pick(wanted) {
    const at = Math.max(0, Math.min(last, wanted));
    if (at === picked) return;
    bars[picked]?.removeAttribute("data-picked");
    bars[at].setAttribute("data-picked", "");
    picked = at;
    plot.setAttribute("aria-valuenow", String(at + 1));
    plot.setAttribute("aria-valuetext", columns[at].sentence);
    fill(reading, columns[at].sentence, " ", columns[at].link);
  }

  /** @param {PointerEvent} event */
  function point({ clientX }) {
    const { left, width } = plot.getBoundingClientRect();
    pick(Math.floor(((clientX - left) / width) * columns.length));
  }

  /** @param {KeyboardEvent} event */
  function onkeydown(event) {
    if (!Object.hasOwn(MOVES, event.key) || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    pick(picked + MOVES[event.key]);
  }

  pick(last);
  const ends = last ? [columns[0].label, columns[last].label] : [columns[0].label];
  /** @type {(className: string, texts: string[]) => HTMLElement} */
  const scale = (className, texts) =>
    h(
      "div",
      { class: className, "aria-hidden": "true" },
      texts.map((text) => h("span", {}, text)),
    );
  const rows = columns.map(({ cells }) => cells).reverse();
  return h(
    "div",
    { class: "stack" },
    h("div", { class: "plot" }, scale("plot-scale", marks), plot, scale("plot-ends", ends)),
    legend({ solid: key[0], hatched: key[1] }),
    reading,
    disclosure(say("Show as a table"), table(name, headings, rows)),
  );
}

/**
 * @param {Column} column
 * @param {number} top
 */
function bar({ value, solid }, top) {
  const drawn = h("i", { "data-cut": value > top, hidden: !value });
  drawn.style.setProperty("--height", String(Math.min(1, value / top)));
  drawn.style.setProperty("--solid", String(solid));
  return h("span", {}, drawn);
}

/** @param {Record<string, string | undefined>} meanings By the look of a swatch. */
export function legend(meanings) {
  const entries = Object.entries(meanings).map(
    ([look, text]) => text && h("span", {}, h("i", { "data-look": look }), text),
  );
  return h("p", { class: "plot-key", "aria-hidden": "true" }, entries);
}

/**
 * @param {string} label
 * @param {Child} content
 */
export function disclosure(label, content) {
  return h("details", { class: "disclosure" }, h("summary", {}, label), content);
}

/**
 * @param {string} name
 * @param {string[]} headings
 * @param {Child[][]} rows The first cell of each names it.
 */
export function table(name, headings, rows) {
  const head = headings.map((text) => h("th", { scope: "col" }, text));
  const body = rows.map(([first, ...rest]) =>
    h(
      "tr",
      {},
      h("th", { scope: "row" }, first),
      rest.map((cell) => h("td", {}, cell)),
    ),
  );
  return h(
    "table",
    { class: "tally", "aria-label": name },
    h("thead", {}, h("tr", {}, head)),
    h("tbody", {}, body),
  );
}
