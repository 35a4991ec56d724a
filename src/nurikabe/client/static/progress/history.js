// A player's won games, the latest first, each leading to its replay.

import { askAfterSending } from "../game/sync.js";
import { gameTitle } from "../game/titles.js";
import { field, form } from "../lib/controls.js";
import { h } from "../lib/dom.js";
import { formatDuration, localDate } from "../lib/format.js";
import { icon } from "../lib/icons.js";
import { watchPage } from "../lib/watch.js";
import { say, sayAs, sayFor } from "../lib/words.js";
import { thumbnail } from "../menu/games.js";
import { navigate } from "../shell/router.js";
import { formatDay } from "./words.js";

/** @import { GameHistory, WonGame } from "api" */

const HEADING = say("My games");
const ADDRESS = "/progress/history";

/** @param {import("../shell/router.js").Screen} screen */
export function show(screen) {
  screen.setTitle(HEADING);
  const before = screen.query.get("before");
  return watchPage(screen, {
    heading: HEADING,
    ask: (options) => askAfterSending(`/api${ADDRESS}`, before ? { before } : undefined, options),
    draw: (/** @type {GameHistory} */ history) => page(history, Boolean(before)),
  }).first;
}

/**
 * @param {GameHistory} history
 * @param {boolean} earlier Whether it is not the first page.
 */
function page({ games, next }, earlier) {
  const back = h(
    "a",
    { class: "button quiet", href: "/progress" },
    icon("bars"),
    say("My progress"),
  );
  const none = earlier ? say("You had won no game by then.") : say("You have not won a game yet.");
  return h(
    "div",
    { class: "page stack" },
    h("div", { class: "row row-apart" }, h("h1", {}, HEADING), back),
    (earlier || next) && dayChooser(games[0]),
    games.length ? gameList(games) : h("p", { class: "vacant" }, none),
    h(
      "div",
      { class: "row row-apart" },
      earlier ? h("a", { class: "button", href: ADDRESS }, say("Latest games")) : h("span"),
      next && h("a", { class: "button", href: `${ADDRESS}?before=${next}` }, say("Earlier games")),
    ),
  );
}

/** @param {WonGame} [first] */
function dayChooser(first) {
  const value = first && localDate(new Date(first.finished_at));
  const day = h("input", { type: "date", value, max: "9999-12-31", required: true });
  function go() {
    const end = new Date(`${day.value}T23:59:59.999`).getTime() + 1;
    navigate(`${ADDRESS}?before=${end}`);
  }
  const submit = h("button", { class: "button" }, sayAs("to a day in the history", "Go"));
  return form("field-row history-day", go, field(say("Go back to a day"), day), submit);
}

/** @param {WonGame[]} games */
export function gameList(games) {
  return h("ul", { class: "resume won-games" }, games.map(entry));
}

/** @param {WonGame} game */
function entry(game) {
  const { name, detail } = gameTitle(game);
  const onItsDay = game.date === localDate(new Date(game.finished_at));
  const more = !onItsDay && h("span", { class: "muted small" }, detail);
  const when = `${formatDay(game.finished_at)} · ${verdict(game)}`;
  return h(
    "li",
    {},
    h(
      "a",
      { href: `/game/${game.id}/replay` },
      h("span", { class: "resume-thumbnail" }, thumbnail(game, { solved: true })),
      h("strong", {}, h("bdi", {}, name), " ", more),
      h("span", { class: "won-time" }, formatDuration(game.elapsed_ms)),
      h("span", { class: "muted small" }, when),
    ),
  );
}

/** @param {WonGame} game */
function verdict({ clean, mistakes }) {
  if (clean) return sayAs("solved with no hint or mistake", "Clean");
  if (!mistakes) return say("With hints");
  return sayFor(mistakes, "{count} mistake", "{count} mistakes");
}
