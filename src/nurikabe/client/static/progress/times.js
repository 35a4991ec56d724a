// The chart of a player's times at one size and grade: game by game, or month by month.

import { sizeAndGrade } from "../game/titles.js";
import { api } from "../lib/api.js";
import { field } from "../lib/controls.js";
import { fill, h } from "../lib/dom.js";
import { ApiError } from "../lib/errors.js";
import { formatDuration, formatNumber } from "../lib/format.js";
import { toast } from "../lib/toast.js";
import { say, sayAs, sayFor } from "../lib/words.js";
import { columnChart, disclosure, table } from "./chart.js";
import { formatDay, formatMonth } from "./words.js";

/** @import { Progress, SizeFigures, Times } from "api" */
/** @import { Column } from "./chart.js" */

const STEPS_MS = [5, 10, 15, 30, 60, 120, 300, 600, 900, 1800, 3600].map((each) => each * 1000);
/** So many times the median. One game left running must not flatten all the others. */
const TALLEST = 3;
const MONTHS_SHOWN = 24;
const FIGURES = [
  sayAs("a count of games", "Won"),
  say("Average"),
  sayAs("the least of some times", "Fastest"),
];

/**
 * @param {Pick<Progress, "sizes" | "times">} progress
 * @param {AbortSignal} signal
 */
export function timesCard({ sizes, times: first }, signal) {
  if (!first) return null;
  let times = first;
  const options = sizes.map((each) => h("option", { value: each.size }, sizeAndGrade(each)));
  const size = h("select", { onchange: load }, options);
  const span = h(
    "select",
    { onchange: draw },
    h("option", { value: "games" }, say("Latest games")),
    h("option", { value: "months" }, say("By month")),
  );
  const chart = h("div");

  function draw() {
    fill(chart, span.value === "games" ? gamesChart(times) : monthsChart(times));
  }

  async function load() {
    const wanted = size.value;
    try {
      const answer = await api("GET", "/api/progress/times", { size: wanted }, { signal });
      if (size.value !== wanted) return;
      times = answer;
      draw();
    } catch (error) {
      if (signal.aborted) return;
      if (!(error instanceof ApiError)) throw error;
      size.value = times.size;
      toast(error.message);
    }
  }

  draw();
  const rows = sizes.map((each) => [sizeAndGrade(each), ...figureCells(each)]);
  const comparison = table(say("Times by size and grade"), [say("Puzzle"), ...FIGURES], rows);
  return h(
    "section",
    { class: "card stack" },
    h("h2", {}, say("Times")),
    h(
      "div",
      { class: "field-row times-choice" },
      field(say("Size and grade"), size),
      field(sayAs("what a chart shows", "Show"), span),
    ),
    h("div", {}, chart, disclosure(say("Compare sizes and grades"), comparison)),
  );
}

/** @param {Pick<SizeFigures, "finished" | "mean_ms" | "best_ms">} figures */
function figureCells({ finished, mean_ms, best_ms }) {
  const best = best_ms === null ? "–" : formatDuration(best_ms);
  return [formatNumber(finished), formatDuration(mean_ms), best];
}

/** @param {Times} times */
function gamesChart({ recent }) {
  const columns = recent.map(({ id, finished_at, elapsed_ms, clean }) => {
    const [day, time] = [formatDay(finished_at), formatDuration(elapsed_ms)];
    return {
      value: elapsed_ms,
      solid: Number(clean),
      label: day,
      sentence: clean
        ? say("{day}: {time}, clean.", { day, time })
        : say("{day}: {time}, with mistakes or hints.", { day, time }),
      link: h("a", { href: `/game/${id}/replay` }, say("Replay")),
      cells: [day, time, clean ? say("Yes") : say("No")],
    };
  });
  return columnChart({
    name: say("Times of the latest games"),
    columns,
    headings: [say("Day"), say("Time"), sayAs("solved with no hint or mistake", "Clean")],
    axis: timeAxis(columns),
    key: [sayAs("solved with no hint or mistake", "Clean"), say("With mistakes or hints")],
  });
}

/** @param {Times} times */
function monthsChart({ months }) {
  const columns = months.slice(-MONTHS_SHOWN).map((figures) => {
    const month = formatMonth(figures.month);
    const time = formatDuration(figures.mean_ms);
    return {
      value: figures.mean_ms,
      solid: 1,
      label: formatMonth(figures.month, "short"),
      sentence: sayFor(
        figures.finished,
        "{month}: {time}, in {count} game.",
        "{month}: {time} on average, over {count} games.",
        { month, time },
      ),
      cells: [month, ...figureCells(figures)],
    };
  });
  return columnChart({
    name: say("Average time by month"),
    columns,
    headings: [say("Month"), ...FIGURES],
    axis: timeAxis(columns),
    key: [say("Average time, in each month that you played it")],
  });
}

/** @param {Column[]} columns */
function timeAxis(columns) {
  const values = columns.map(({ value }) => value).sort((a, b) => a - b);
  const median = values[Math.floor(values.length / 2)];
  return { steps: STEPS_MS, format: formatDuration, most: TALLEST * median || Infinity };
}
