// A calendar of the dailies, a month at a time.

import { askAfterSending } from "../game/sync.js";
import { h } from "../lib/dom.js";
import { formatDate, formatDuration } from "../lib/format.js";
import { icon } from "../lib/icons.js";
import { watchPage } from "../lib/watch.js";
import { say, sayAs } from "../lib/words.js";
import { watchMenu } from "../menu/watch.js";

/** @import { DayView, Menu, Month } from "api" */

/** From Monday, on which 2024 began. */
const WEEKDAYS = [1, 2, 3, 4, 5, 6, 7].map((day) =>
  formatDate(`2024-01-0${day}`, { weekday: "short" }),
);
const BEGUN = sayAs("under a day in the calendar", "begun");

/** @param {import("../shell/router.js").Screen} screen */
export function show(screen) {
  const { query, signal } = screen;
  const heading = say("Past dailies");
  screen.setTitle(heading);
  const asked = query.has("month") ? { month: query.get("month") } : {};
  /** @param {import("../lib/waiting.js").WaitOptions} options */
  const ask = (options) => askAfterSending("/api/dailies", { zone: true, ...asked }, options);
  const { first, refresh } = watchPage(screen, { heading, ask, draw: page });

  let today = "";
  /** @param {Menu} menu */
  function onMenu({ daily }) {
    if (today && daily.date !== today) refresh();
    today = daily.date;
  }
  watchMenu({ onMenu }, signal, { quiet: true });
  return first;
}

/** @param {Month} shown */
function page({ today, first, month, days }) {
  /** @type {(by: number, name: "back" | "forward", label: string) => HTMLElement} */
  function turn(by, name, label) {
    const target = dateIn(month, by, 1).slice(0, 7);
    if (target < first.slice(0, 7) || target > today.slice(0, 7)) return h("span");
    const href = `/daily/archive?month=${target}`;
    return h("a", { class: "icon-button", href, "aria-label": label }, icon(name));
  }

  const length = Number(dateIn(month, 1, 0).slice(8));
  const entries = Array.from({ length }, (_, index) => {
    const day = days.find(({ date }) => date === dateIn(month, 0, index + 1));
    if (day) return dayLink(day, today);
    return h("span", { class: "calendar-day muted", "aria-hidden": "true" }, index + 1);
  });
  const weekday = (new Date(`${month}-01T00:00Z`).getUTCDay() + 6) % 7;
  entries[0].style.setProperty("grid-column-start", String(weekday + 1));

  const name = h("h2", {}, formatDate(`${month}-01`, { month: "long", year: "numeric" }));
  const weekdays = WEEKDAYS.map((day) => h("small", { "aria-hidden": "true" }, day));
  const calendar = h(
    "section",
    { class: "calendar stack" },
    h(
      "header",
      {},
      turn(-1, "back", say("Previous month")),
      name,
      turn(1, "forward", say("Next month")),
    ),
    h("div", { class: "calendar-days" }, weekdays, entries),
  );
  const lede = say(
    "Play any day that you missed. Only a daily begun on its own date adds to a streak.",
  );
  const heading = [h("h1", {}, say("Past dailies")), h("p", { class: "lede" }, lede)];
  const top = h("div", { class: "stack" }, heading);
  return h("div", { class: "page page-narrow stack" }, top, calendar);
}

/**
 * @param {DayView} day
 * @param {string} today
 */
function dayLink({ date, state, game_id, elapsed_ms, on_time }, today) {
  const time = formatDuration(elapsed_ms ?? 0);
  const day = formatDate(date);
  const spoken = {
    new: say("{day}, not played", { day }),
    open: say("{day}, begun", { day }),
    solved: on_time
      ? say("{day}, solved on the day in {time}", { day, time })
      : say("{day}, solved later in {time}", { day, time }),
  }[state];
  return h(
    "a",
    {
      class: "calendar-day",
      href: game_id ? `/game/${game_id}` : `/daily/${date}`,
      "data-state": state,
      "aria-current": date === today && "date",
    },
    h("span", { class: "visually-hidden" }, spoken),
    h("span", { "aria-hidden": "true" }, Number(date.slice(8))),
    state !== "new" && h("small", { "aria-hidden": "true" }, state === "open" ? BEGUN : time),
    state === "solved" && on_time && icon("flame"),
  );
}

/**
 * A date near a month. Day 0 is the last of the month before.
 * @param {string} month YYYY-MM
 * @param {number} monthsOn
 * @param {number} day
 */
function dateIn(month, monthsOn, day) {
  const [year, number] = month.split("-").map(Number);
  return new Date(Date.UTC(year, number - 1 + monthsOn, day)).toISOString().slice(0, 10);
}
