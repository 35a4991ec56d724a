// The menu: the daily, new puzzles, and games to resume.

import { allSaves } from "../game/saves.js";
import { redirectToGame } from "../game/start.js";
import { fill, h } from "../lib/dom.js";
import { dailyCard } from "./daily.js";
import { newGames, unfinishedGames } from "./games.js";
import { fetchMenu, MenuWatch } from "./watch.js";
import { welcome } from "./welcome.js";

/** @import { Menu } from "../lib/api.js" */
/** @import { Screen } from "../shell/router.js" */

/** @param {Screen} screen */
export async function show(screen) {
  const { root, signal } = screen;
  const first = await fetchMenu();
  signal.throwIfAborted();
  if (first?.featured && location.pathname === "/") {
    return redirectToGame(screen, { kind: "featured" });
  }
  let drawn = "";
  const watch = new MenuWatch(draw, signal);
  watch.take(first);

  /** @param {Menu | null} menu */
  function draw(menu) {
    const content = JSON.stringify(menu && { ...menu, daily: { ...menu.daily, next_in_ms: 0 } });
    if (content === drawn) return;
    drawn = content;
    fill(root, h("div", { class: "page stack menu" }, menu ? sections(menu) : offline()));
  }

  /** @param {Menu} menu */
  function sections(menu) {
    const newcomer = !menu.player.solved && !menu.resume.length;
    return [
      newcomer ? welcome(menu) : h("h1", { class: "visually-hidden" }, "Play Nurikabe"),
      dailyCard(menu.daily, watch.countdown),
      unfinishedGames(menu.resume, () => watch.refresh()),
      newGames(menu),
    ];
  }
}

function offline() {
  const games = allSaves().map(({ game }) => game);
  const text = "New puzzles need a connection. Games that you have opened on this device play on.";
  return [
    h("div", { class: "stack" }, h("h1", {}, "You are offline"), h("p", { class: "lede" }, text)),
    unfinishedGames(
      games.filter(({ result }) => !result),
      null,
    ),
  ];
}
