// The ways into today's puzzle: the menu's card, and a line on the finish card.

import { fill, h } from "../lib/dom.js";
import { formatDate, formatDuration } from "../lib/format.js";
import { icon } from "../lib/icons.js";
import { dailyStanding } from "../progress/standing.js";
import { chart } from "./art.js";
import { watchMenu } from "./watch.js";

/** @import { Menu } from "api" */

const CALLS = { new: "Play the daily", open: "Resume the daily", solved: "See your result" };

/**
 * @param {Menu["daily"]} daily
 * @param {HTMLElement} countdown Kept up to date by the menu.
 */
export function dailyCard(daily, countdown) {
  const { date, character, state, game_id, elapsed_ms, streak, best_streak } = daily;
  const time = formatDuration(elapsed_ms ?? 0);
  const progress = {
    new: "the same for everyone",
    open: `${time} so far`,
    solved: `done in ${time}`,
  };
  const href = game_id ? `/game/${game_id}` : "/daily";
  const best = best_streak > streak ? `, best ${best_streak}` : "";
  const run = streak ? `${streak}-day streak` : "No streak";
  return h(
    "section",
    { class: "daily", "aria-label": "Daily puzzle" },
    h(
      "div",
      { class: "daily-text" },
      h("p", { class: "eyebrow" }, character ? `Daily · ${character}` : "Daily puzzle"),
      h("h2", {}, formatDate(date, { weekday: "long", day: "numeric", month: "long" })),
      h("p", {}, `7×7 medium, ${progress[state]}`),
      state === "solved" && dailyStanding(date),
      h(
        "div",
        { class: "row" },
        h("a", { class: "button primary", href }, CALLS[state]),
        h("a", { class: "button", href: "/daily/archive" }, "Past dailies"),
      ),
      h(
        "p",
        { class: "daily-facts" },
        h("span", {}, icon("flame"), run + best),
        h("span", {}, "Next in ", countdown),
      ),
    ),
    chart("daily"),
  );
}

/**
 * Leads from a finished daily to the next, however long the tab stays open.
 * @param {AbortSignal} signal
 */
export function nextDaily(signal) {
  // It is placed in a live region, which must not read out each minute.
  const element = h("div", { class: "muted", "aria-live": "off", hidden: true });
  const link = h("a", { class: "button", href: "/daily" }, icon("calendar"), "Play today's daily");
  /** @type {(menu: Menu, countdown: HTMLElement) => void} */
  const onMenu = (menu, countdown) => {
    const content = menu.daily.state === "solved" ? ["Next daily in ", countdown] : link;
    fill(element, content).hidden = false;
  };
  watchMenu({ onMenu }, signal, { quiet: true });
  return element;
}
