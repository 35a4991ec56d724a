// The menu: the daily, new puzzles, and games to resume.

import { offlineMenu } from "../engine/offer.js";
import { allSaves, hasUnsent, isWon } from "../game/saves.js";
import { redirectToGame } from "../game/start.js";
import { currentPlace, SERVERLESS } from "../lib/addresses.js";
import { button } from "../lib/controls.js";
import { fill, h } from "../lib/dom.js";
import { paragraph, say, sayFor } from "../lib/words.js";
import { dailyCard } from "./daily.js";
import { moreToPlay, newGames, unfinishedGames } from "./games.js";
import { watchMenu } from "./watch.js";
import { welcome } from "./welcome.js";

/** @import { Menu } from "api" */
/** @import { Child } from "../lib/dom.js" */
/** @import { ApiError } from "../lib/errors.js" */
/** @import { Screen } from "../shell/router.js" */

/** @param {Screen} screen */
export async function show(screen) {
  const { root, signal } = screen;
  let drawn = "";
  let leadsToPuzzle = false;

  /** @type {(state: unknown, content: () => Child[]) => void} */
  function draw(state, content) {
    if (JSON.stringify(state) === drawn) return;
    drawn = JSON.stringify(state);
    fill(root, h("div", { class: "page stack menu" }, content()));
  }

  /** @type {(menu: Menu, countdown: HTMLElement) => void} */
  function onMenu(menu, countdown) {
    leadsToPuzzle ||= !drawn && menu.featured && currentPlace().pathname === "/";
    if (leadsToPuzzle) return;
    const wins = unsentWins();
    const resume = menu.resume.filter(({ id }) => !wins.includes(id));
    const newcomer = !menu.player.solved && !menu.resume.length;
    draw([{ ...menu, daily: { ...menu.daily, next_in_ms: 0 } }, wins], () => [
      newcomer ? welcome(menu) : h("h1", { class: "visually-hidden" }, say("Play Nurikabe")),
      !SERVERLESS && winsNotice(wins),
      dailyCard(menu.daily, countdown),
      unfinishedGames(resume, watch.refresh),
      newGames(menu),
      // A challenge or a pack's puzzle is not counted as solved, but leaves its save.
      (!newcomer || allSaves().length > 0) && moreToPlay(),
    ]);
  }

  /** @param {ApiError} error */
  const onTrouble = (error) => draw(error.code, () => withoutServer(error, watch.refresh));
  const watch = watchMenu({ onMenu, onTrouble }, signal);
  await watch.first;
  if (leadsToPuzzle) await redirectToGame(screen, { kind: "featured" });
}

/**
 * @param {ApiError} error
 * @param {() => void} retry
 */
function withoutServer(error, retry) {
  const open = allSaves().filter((save) => !save.game.result && !isWon(save));
  const menu = error.status === 0 && offlineMenu();
  const [heading, cause] = troubleWords(error, Boolean(menu));
  const lede = h(
    "p",
    { class: "lede" },
    paragraph(cause, say("Games that you have opened on this device play on.")),
  );
  return [
    h(
      "div",
      { class: "stack" },
      h("h1", {}, heading),
      lede,
      h("div", {}, button(say("Try again"), retry)),
    ),
    !SERVERLESS && winsNotice(unsentWins()),
    unfinishedGames(
      open.map(({ game }) => game),
      null,
    ),
    menu && newGames(menu),
  ];
}

/**
 * @param {ApiError} error
 * @param {boolean} dealing Whether the engine stands in for the server.
 */
function troubleWords({ offline, message }, dealing) {
  if (SERVERLESS)
    return [offline ? say("You are offline") : say("The menu could not open"), message];
  if (!offline) return [say("The server is in trouble"), message];
  const made = say("New puzzles are made on this device, and stay off the leaderboards.");
  return [say("You are offline"), dealing ? made : say("New puzzles need a connection.")];
}

/** The ids of the games won here that the server has yet to hear of. */
function unsentWins() {
  return allSaves()
    .filter((save) => hasUnsent(save) && isWon(save))
    .map(({ game }) => game.id);
}

/** @param {string[]} wins */
function winsNotice({ length }) {
  const text = sayFor(
    length,
    "A win is kept on this device, and will count as soon as the server hears of it.",
    "{count} wins are kept on this device, and will count as soon as the server hears of them.",
  );
  return length > 0 && h("p", { class: "notice" }, text);
}
