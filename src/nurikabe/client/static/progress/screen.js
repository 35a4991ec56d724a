// My progress: what a player's won games add up to.

import { askAfterSending } from "../game/sync.js";
import { fill, h } from "../lib/dom.js";
import { formatNumber } from "../lib/format.js";
import { JOB_PATIENCE_MS } from "../lib/waiting.js";
import { watchPage } from "../lib/watch.js";
import { say, sayAs } from "../lib/words.js";
import { calendarCard } from "./calendar.js";
import { cleanCard } from "./clean.js";
import { gameList } from "./history.js";
import { skillsReport } from "./skills.js";
import { timesCard } from "./times.js";
import { formatShare, formatTimePlayed } from "./words.js";

/** @import { Progress } from "api" */
/** @typedef {Omit<Progress, "skills">} Figured */

const HEADING = say("My progress");
const LATEST_SHOWN = 6;

/** @param {import("../shell/router.js").Screen} screen */
export function show(screen) {
  screen.setTitle(HEADING);
  const techniques = h("section", { class: "card stack" });
  let [drawn, unstudied, gaining] = ["", Infinity, false];

  /** @param {object} options The techniques fill apart, so that no other card is drawn again. */
  async function ask(options) {
    const waiting = { ...options, patience: JOB_PATIENCE_MS };
    /** @type {Progress} */
    const { skills, ...figured } = await askAfterSending("/api/progress", { zone: true }, waiting);
    if (drawn !== JSON.stringify(skills)) fill(techniques, skillsReport(skills));
    drawn = JSON.stringify(skills);
    // Each request goes through more logs, for as long as it can.
    gaining = skills.unstudied > 0 && skills.unstudied < unstudied;
    unstudied = skills.unstudied || Infinity;
    return figured;
  }

  return watchPage(screen, {
    heading: HEADING,
    ask,
    lifetime: () => (gaining ? 0 : Infinity),
    draw: (figured) => (figured.finished ? page(figured, techniques, screen.signal) : nothingYet()),
  }).first;
}

/**
 * @param {Figured} progress
 * @param {HTMLElement} techniques
 * @param {AbortSignal} signal
 */
function page(progress, techniques, signal) {
  const { games } = progress.history;
  const all = h("a", { class: "button quiet", href: "/progress/history" }, say("All games"));
  return h(
    "div",
    { class: "page stack progress" },
    h("h1", {}, HEADING),
    figures(progress),
    h(
      "div",
      { class: "progress-cards" },
      timesCard(progress, signal),
      cleanCard(progress),
      techniques,
      calendarCard(progress.calendar),
    ),
    h(
      "section",
      { class: "stack" },
      h(
        "div",
        { class: "row row-apart" },
        h("h2", {}, say("Latest games")),
        games.length > LATEST_SHOWN && all,
      ),
      gameList(games.slice(0, LATEST_SHOWN)),
    ),
  );
}

/** @param {Figured} progress */
function figures({ finished, clean, total_ms, calendar }) {
  /** @type {(name: string, value: string | Node) => HTMLElement} */
  const figure = (name, value) => h("div", {}, h("dt", {}, name), h("dd", {}, value));
  return h(
    "dl",
    { class: "figures progress-figures" },
    figure(say("Games won"), formatNumber(finished)),
    figure(sayAs("solved with no hint or mistake", "Clean"), formatShare(clean / finished)),
    figure(
      say("Time played"),
      h("time", { datetime: `PT${total_ms / 1000}S` }, formatTimePlayed(total_ms)),
    ),
    figure(say("Daily streak"), formatNumber(calendar.streak)),
  );
}

function nothingYet() {
  const text = say(
    "Solve a puzzle, and this page begins: your times, your streak, a replay of each game, and the techniques that are worth your practice.",
  );
  return h(
    "div",
    { class: "page page-narrow page-centred stack" },
    h("h1", {}, HEADING),
    h("p", { class: "lede" }, text),
    h(
      "div",
      { class: "row" },
      h("a", { class: "button primary", href: "/daily" }, say("Play the daily")),
      h("a", { class: "button", href: "/menu" }, say("Go to the menu")),
    ),
  );
}
