// The two leaderboards: puzzles solved, and the fastest 10x10 hard.

import { RANKED_TERMS } from "../game/notices.js";
import { askAfterSending } from "../game/sync.js";
import { h } from "../lib/dom.js";
import { formatDuration, formatNumber } from "../lib/format.js";
import { watchPage } from "../lib/watch.js";
import { paragraph, say, sayAs, sayWith } from "../lib/words.js";

/** @import { Entry, Leaderboard } from "api" */
/** @typedef {Record<string, (entry: Entry) => string | number | null>} Columns */

/** @param {import("../shell/router.js").Screen} screen */
export function show(screen) {
  const heading = say("Leaderboards");
  screen.setTitle(heading);
  /** @param {import("../lib/waiting.js").WaitOptions} options */
  const ask = (options) => askAfterSending("/api/leaderboards", undefined, options);
  return watchPage(screen, { heading, ask, draw: page }).first;
}

/** @param {{ solved: Leaderboard, fastest: Leaderboard }} leaderboards */
function page({ solved, fastest }) {
  const boards = [
    leaderboard(
      say("Fastest 10×10 hard"),
      paragraph(RANKED_TERMS, say("Games with hints are left out.")),
      fastest,
      {
        [say("Mistakes")]: ({ mistakes }) => mistakes,
        [say("Time")]: ({ score }) => formatDuration(score),
      },
    ),
    leaderboard(
      say("Puzzles solved"),
      say(
        "Each puzzle counts once, whatever its size. Puzzles brought from elsewhere do not count.",
      ),
      solved,
      { [sayAs("how many puzzles", "Solved")]: ({ score }) => formatNumber(score) },
    ),
  ];
  /** @param {string} text */
  const link = (text) => h("a", { href: "/settings" }, text);
  const lede = h(
    "p",
    { class: "lede" },
    sayWith(
      "The server checks every solution. <link>Choose the name that you appear under</link>.",
      { link },
    ),
  );
  const heading = h("div", { class: "stack" }, h("h1", {}, say("Leaderboards")), lede);
  return h("div", { class: "page stack" }, heading, h("div", { class: "columns" }, boards));
}

/**
 * @param {string} title
 * @param {string} terms
 * @param {Leaderboard} board
 * @param {Columns} columns
 */
function leaderboard(title, terms, { entries, you }, columns) {
  const listed = you && !entries.some((entry) => entry.you) ? [...entries, you] : entries;
  const headings = [say("Rank"), say("Player"), ...Object.keys(columns)];
  const table = h(
    "table",
    { class: "leaders", "aria-label": title },
    h(
      "thead",
      {},
      h(
        "tr",
        {},
        headings.map((name) => h("th", { scope: "col" }, name)),
      ),
    ),
    h(
      "tbody",
      {},
      listed.map((entry) => row(entry, columns)),
    ),
  );
  return h(
    "section",
    { class: "card stack" },
    h("h2", {}, title),
    h("p", { class: "muted small" }, terms),
    listed.length ? table : h("p", { class: "vacant" }, say("Nobody yet. First place is free.")),
  );
}

/**
 * @param {Entry} entry
 * @param {Columns} columns
 */
function row(entry, columns) {
  const name = entry.name
    ? h("bdi", { translate: "no" }, entry.name)
    : h("bdi", { class: "muted" }, say("Anonymous"));
  return h(
    "tr",
    { "data-you": entry.you },
    h("td", {}, h("span", { class: "rank", "data-rank": entry.rank }, entry.rank ?? "–")),
    h("td", {}, entry.you ? sayWith("{name} (you)", { name }) : name),
    Object.values(columns).map((read) => h("td", {}, read(entry))),
  );
}
