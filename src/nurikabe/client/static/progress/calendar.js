// The streak's calendar: a year of dailies, in small months that lead to the full ones.

import { h } from "../lib/dom.js";
import { formatDate } from "../lib/format.js";
import { say } from "../lib/words.js";
import { legend } from "./chart.js";
import { formatMonth, yearOfMonths } from "./words.js";

/** @import { StreakCalendar } from "api" */

const FEWEST_MONTHS = 4;

/** @param {StreakCalendar} calendar */
export function calendarCard(calendar) {
  const { today, streak, best_streak, on_time, late } = calendar;
  const months = yearOfMonths(today.slice(0, 7));
  const first = [...on_time, ...late, `${months.at(-FEWEST_MONTHS)}-01`].sort()[0].slice(0, 7);
  const shown = months.filter((month) => month >= first);
  return h(
    "section",
    { class: "card stack" },
    h("h2", {}, say("Dailies")),
    h("p", { class: "muted small" }, describeStreak(streak, best_streak)),
    h(
      "div",
      { class: "small-months" },
      shown.map((month) => smallMonth(month, calendar)),
    ),
    legend({ solid: say("Solved on the day"), ring: say("Solved later") }),
  );
}

/**
 * @param {number} streak
 * @param {number} best
 */
function describeStreak(streak, best) {
  if (!best) return say("Solve the daily on its own day to begin a streak.");
  if (streak === best) return say("Your streak stands at {streak}, your best so far.", { streak });
  return say("Your streak stands at {streak}, and your best is {best}.", { streak, best });
}

/**
 * @param {string} month
 * @param {StreakCalendar} calendar
 */
function smallMonth(month, { today, on_time, late }) {
  const [year, number] = month.split("-").map(Number);
  const length = new Date(Date.UTC(year, number, 0)).getUTCDate();
  const dates = Array.from({ length }, (_, at) => `${month}-${String(at + 1).padStart(2, "0")}`);
  /** @param {string} date */
  function lookOf(date) {
    if (on_time.includes(date)) return "solid";
    if (late.includes(date)) return "ring";
    return date > today ? "faint" : "blank";
  }
  const looks = dates.map(lookOf);
  const days = looks.map((look) => h("i", { "data-look": look }));
  const weekday = (new Date(`${month}-01T00:00Z`).getUTCDay() + 6) % 7;
  days[0].style.setProperty("grid-column-start", String(weekday + 1));
  const [timely, later] = ["solid", "ring"].map((look) => looks.filter((x) => x === look).length);
  const spoken = say("{month}: {timely} solved on the day, and {later} later.", {
    month: formatMonth(month),
    timely,
    later,
  });
  return h(
    "a",
    { class: "small-month", href: `/daily/archive?month=${month}`, title: spoken },
    h("span", { class: "visually-hidden" }, spoken),
    h("small", { "aria-hidden": "true" }, formatDate(dates[0], { month: "short" })),
    h("span", { class: "small-days" }, days),
  );
}
