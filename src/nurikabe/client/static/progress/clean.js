// The chart of games won in each month, and how many of them were clean.

import { h } from "../lib/dom.js";
import { formatNumber } from "../lib/format.js";
import { say, sayAs } from "../lib/words.js";
import { columnChart } from "./chart.js";
import { formatMonth, formatShare, yearOfMonths } from "./words.js";

const STEPS = [1, 2, 5, 10, 20, 25, 50, 100];

/** @param {Pick<import("api").Progress, "months">} progress With at least one win. */
export function cleanCard({ months }) {
  const columns = yearOfMonths(months[months.length - 1].month, months[0].month).map((month) => {
    const { finished = 0, clean = 0 } = months.find((each) => each.month === month) ?? {};
    const [name, won, cleanly] = [formatMonth(month), formatNumber(finished), formatNumber(clean)];
    const share = finished ? formatShare(clean / finished) : "–";
    return {
      value: finished,
      solid: finished && clean / finished,
      label: formatMonth(month, "short"),
      sentence: finished
        ? say("{month}: {clean} of {finished} clean ({share}).", {
            month: name,
            clean,
            finished,
            share,
          })
        : say("{month}: no wins.", { month: name }),
      cells: [name, won, cleanly, share],
    };
  });
  return h(
    "section",
    { class: "card stack" },
    h("h2", {}, say("Clean solves")),
    h(
      "p",
      { class: "muted small" },
      say("A solve is clean if you took no hint, and Check found no mistake."),
    ),
    columnChart({
      name: say("Clean solves by month"),
      columns,
      headings: [
        say("Month"),
        sayAs("a count of games", "Won"),
        sayAs("solved with no hint or mistake", "Clean"),
        sayAs("a proportion", "Share"),
      ],
      axis: { steps: STEPS, format: formatNumber },
      key: [sayAs("solved with no hint or mistake", "Clean"), say("With mistakes or hints")],
    }),
  );
}
