// The two leaderboards: puzzles solved, and the fastest 10x10 hard.

import { RANKED_TERMS } from "../game/notices.js";
import { askAfterSending } from "../game/sync.js";
import { h } from "../lib/dom.js";
import { formatDuration } from "../lib/format.js";
import { watchPage } from "../lib/watch.js";

/** @import { Entry, Leaderboard } from "api" */
/** @typedef {Record<string, (entry: Entry) => string | number | null>} Columns */

/** @param {import("../shell/router.js").Screen} screen */
export function show(screen) {
  const heading = "Leaderboards";
  screen.setTitle(heading);
  /** @param {import("../lib/waiting.js").WaitOptions} options */
  const ask = (options) => askAfterSending("/api/leaderboards", undefined, options);
  return watchPage(screen, { heading, ask, draw: page }).first;
}

/** @param {{ solved: Leaderboard, fastest: Leaderboard }} leaderboards */
function page({ solved, fastest }) {
  const boards = [
    leaderboard("Fastest 10×10 hard", `${RANKED_TERMS} Games with hints are left out.`, fastest, {
      Mistakes: ({ mistakes }) => mistakes,
      Time: ({ score }) => formatDuration(score),
    }),
    leaderboard(
      "Puzzles solved",
      "Each puzzle counts once, whatever its size. Puzzles brought from elsewhere do not count.",
      solved,
      { Solved: ({ score }) => score },
    ),
  ];
  const naming = h("a", { href: "/settings" }, "Choose the name that you appear under");
  const lede = h("p", { class: "lede" }, "The server checks every solution. ", naming, ".");
  const heading = h("div", { class: "stack" }, h("h1", {}, "Leaderboards"), lede);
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
  const headings = ["Rank", "Player", ...Object.keys(columns)];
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
    listed.length ? table : h("p", { class: "vacant" }, "Nobody yet. First place is free."),
  );
}

/**
 * @param {Entry} entry
 * @param {Columns} columns
 */
function row(entry, columns) {
  const name = h("bdi", { class: entry.name ? null : "muted" }, entry.name ?? "Anonymous");
  return h(
    "tr",
    { "data-you": entry.you },
    h("td", {}, h("span", { class: "rank", "data-rank": entry.rank }, entry.rank ?? "–")),
    h("td", {}, name, entry.you && " (you)"),
    Object.values(columns).map((read) => h("td", {}, read(entry))),
  );
}
