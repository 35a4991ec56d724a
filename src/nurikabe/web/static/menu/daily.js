// The menu's card for today's puzzle.

import { h } from "../lib/dom.js";
import { formatDate, formatDuration } from "../lib/format.js";
import { icon } from "../lib/icons.js";
import { chart } from "./art.js";

/** @import { Menu } from "../lib/api.js" */

const CALLS = { new: "Play the daily", open: "Resume the daily", solved: "See your result" };

/**
 * @param {Menu["daily"]} daily
 * @param {HTMLElement} countdown Kept up to date by the menu.
 */
export function dailyCard({ date, state, game_id, elapsed_ms, streak, best_streak }, countdown) {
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
      h("p", { class: "eyebrow" }, "Daily puzzle"),
      h("h2", {}, formatDate(date, { weekday: "long", day: "numeric", month: "long" })),
      h("p", {}, `7×7 medium, ${progress[state]}`),
      h(
        "div",
        { class: "row" },
        h("a", { class: "button primary", href }, CALLS[state]),
        h("a", { class: "button", href: "/daily/archive" }, "Past dailies"),
      ),
      h("p", { class: "daily-facts" }, h("span", {}, icon("flame"), run + best), countdown),
    ),
    chart("daily"),
  );
}
