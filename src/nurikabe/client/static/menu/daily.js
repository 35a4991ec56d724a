// The ways into today's puzzle: the menu's card, and a line on the finish card.

import { fill, h } from "../lib/dom.js";
import { formatDate, formatDuration } from "../lib/format.js";
import { icon } from "../lib/icons.js";
import { say, sayFor, sayStored, sayWith } from "../lib/words.js";
import { dailyStanding } from "../progress/standing.js";
import { chart } from "./art.js";
import { watchMenu } from "./watch.js";

/** @import { Menu } from "api" */

const CALLS = {
  new: say("Play the daily"),
  open: say("Resume the daily"),
  solved: say("See your result"),
};

/**
 * @param {Menu["daily"]} daily
 * @param {HTMLElement} countdown Kept up to date by the menu.
 */
export function dailyCard(daily, countdown) {
  const { date, character, state, game_id, elapsed_ms, streak, best_streak } = daily;
  const time = formatDuration(elapsed_ms ?? 0);
  const progress = {
    new: say("7×7 medium, the same for everyone"),
    open: say("7×7 medium, {time} so far", { time }),
    solved: say("7×7 medium, done in {time}", { time }),
  };
  const href = game_id ? `/game/${game_id}` : "/daily";
  return h(
    "section",
    { class: "daily", "aria-label": say("Daily puzzle") },
    h(
      "div",
      { class: "daily-text" },
      h(
        "p",
        { class: "eyebrow" },
        character
          ? say("Daily · {character}", { character: sayStored(character) })
          : say("Daily puzzle"),
      ),
      h("h2", {}, formatDate(date, { weekday: "long", day: "numeric", month: "long" })),
      h("p", {}, progress[state]),
      state === "solved" && dailyStanding(date),
      h(
        "div",
        { class: "row" },
        h("a", { class: "button primary", href }, CALLS[state]),
        h("a", { class: "button", href: "/daily/archive" }, say("Past dailies")),
      ),
      h(
        "p",
        { class: "daily-facts" },
        h("span", {}, icon("flame"), streakLine(streak, best_streak)),
        h("span", {}, sayWith("Next in {time}", { time: countdown })),
      ),
    ),
    chart("daily"),
  );
}

/** @type {(streak: number, best: number) => string} */
function streakLine(streak, best) {
  if (!streak) return best ? say("No streak, best {best}", { best }) : say("No streak");
  if (best <= streak) return sayFor(streak, "{count}-day streak", "{count}-day streak");
  return sayFor(streak, "{count}-day streak, best {best}", "{count}-day streak, best {best}", {
    best,
  });
}

/**
 * Leads from a finished daily to the next, however long the tab stays open.
 * @param {AbortSignal} signal
 */
export function nextDaily(signal) {
  // It is placed in a live region, which must not read out each minute.
  const element = h("div", { class: "muted", "aria-live": "off", hidden: true });
  const link = h(
    "a",
    { class: "button", href: "/daily" },
    icon("calendar"),
    say("Play today's daily"),
  );
  /** @type {(menu: Menu, countdown: HTMLElement) => void} */
  const onMenu = (menu, countdown) => {
    const content =
      menu.daily.state === "solved" ? sayWith("Next daily in {time}", { time: countdown }) : link;
    fill(element, content).hidden = false;
  };
  watchMenu({ onMenu }, signal, { quiet: true });
  return element;
}
