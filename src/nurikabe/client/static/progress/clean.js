// The chart of games won in each month, and how many of them were clean.

import { h } from "../lib/dom.js";
import { columnChart } from "./chart.js";
import { formatCount, formatMonth, formatShare, yearOfMonths } from "./words.js";

const STEPS = [1, 2, 5, 10, 20, 25, 50, 100];

/** @param {import("api").Progress} progress With at least one win. */
export function cleanCard({ months }) {
  const columns = yearOfMonths(months[months.length - 1].month, months[0].month).map((month) => {
    const { finished = 0, clean = 0 } = months.find((each) => each.month === month) ?? {};
    const [name, won, cleanly] = [formatMonth(month), formatCount(finished), formatCount(clean)];
    const share = finished ? formatShare(clean / finished) : "–";
    return {
      value: finished,
      solid: finished && clean / finished,
      label: formatMonth(month, "short"),
      sentence: finished ? `${name}: ${cleanly} of ${won} clean (${share}).` : `${name}: no wins.`,
      cells: [name, won, cleanly, share],
    };
  });
  return h(
    "section",
    { class: "card stack" },
    h("h2", {}, "Clean solves"),
    h(
      "p",
      { class: "muted small" },
      "A solve is clean if you took no hint, and Check found no mistake.",
    ),
    columnChart({
      name: "Clean solves by month",
      columns,
      headings: ["Month", "Won", "Clean", "Share"],
      axis: { steps: STEPS, format: formatCount },
      key: ["Clean", "With mistakes or hints"],
    }),
  );
}
