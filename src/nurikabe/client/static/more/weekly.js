// This week's giant and the last few. As a screen, /weekly opens this week's.

import { redirectToGame } from "../game/start.js";
import { sizeAndGrade } from "../game/titles.js";
import { h } from "../lib/dom.js";
import { ApiError } from "../lib/errors.js";
import { formatDate } from "../lib/format.js";
import { say } from "../lib/words.js";
import { chart } from "../menu/art.js";
import { standing, tile } from "./tiles.js";

/** @import { WeekView } from "api" */

const CALLS = {
  new: say("Play the giant"),
  open: say("Resume the giant"),
  solved: say("See your result"),
};

/** @param {import("../shell/router.js").Screen} screen */
export async function show(screen) {
  try {
    await redirectToGame(screen, { kind: "weekly", date: screen.params.date, zone: true });
  } catch (error) {
    if (!(error instanceof ApiError && error.code === "invalid")) throw error;
    throw new ApiError(404, {
      error: "not-found",
      message: say("There is no giant for such a date."),
    });
  }
}

/** @param {WeekView[]} weeks The latest first. */
export function weeklySection([latest, ...earlier]) {
  if (!latest) return [];
  /** @type {(week: WeekView) => string} */
  const hrefOf = ({ game_id, date }) => (game_id ? `/game/${game_id}` : `/weekly/${date}`);
  const facts = [sizeAndGrade(latest), standing(latest)];
  const card = h(
    "section",
    { class: "daily weekly", "aria-label": say("Weekly giant") },
    h(
      "div",
      { class: "daily-text" },
      h("p", { class: "eyebrow" }, say("Weekly giant")),
      h("h2", {}, latest.theme),
      h("p", {}, facts.filter(Boolean).join(" · ")),
      h(
        "div",
        { class: "row" },
        h("a", { class: "button primary", href: hrefOf(latest) }, CALLS[latest.state]),
      ),
      h("p", { class: "daily-facts" }, say("The same for everyone. A new one comes each Monday.")),
    ),
    chart("expert"),
  );
  const tiles = earlier.map((week) =>
    h("li", {}, h("a", { href: hrefOf(week) }, tile(week, week.theme, formatDate(week.date)))),
  );
  const past = [h("summary", {}, say("Earlier weeks")), h("ul", { class: "tiles" }, tiles)];
  return [card, earlier.length > 0 && h("details", { class: "earlier-weeks" }, past)];
}
