// The menu: the daily, new puzzles, and games to resume.

import { allSaves } from "../game/saves.js";
import { redirectToGame } from "../game/start.js";
import { sendUnsent } from "../game/sync.js";
import { ApiError, api } from "../lib/api.js";
import { fill, h } from "../lib/dom.js";
import { dailyCard } from "./daily.js";
import { newGames, unfinishedGames } from "./games.js";
import { welcome } from "./welcome.js";

/** @import { Menu } from "../lib/api.js" */
/** @import { Screen } from "../shell/router.js" */

const TICK_MS = 1000;
const OFFLINE_RETRY_MS = 10_000;

/** @param {Screen} screen */
export async function show(screen) {
  const { root, signal } = screen;
  const countdown = h("span");
  let drawn = "";
  /** When to ask again, by the wall clock, which unlike a timeout also runs during sleep. */
  let staleAt = Infinity;

  /** @param {Menu | null} menu */
  function draw(menu) {
    staleAt = Date.now() + (menu ? menu.daily.next_in_ms : OFFLINE_RETRY_MS);
    tick();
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
      dailyCard(menu.daily, countdown),
      unfinishedGames(menu.resume, refresh),
      newGames(menu),
    ];
  }

  async function refresh() {
    staleAt = Infinity;
    draw(await fetchMenu());
  }

  function tick() {
    const minutes = Math.ceil((staleAt - Date.now()) / 60_000);
    if (minutes <= 0) refresh();
    else if (Number.isFinite(minutes)) {
      const hours = minutes >= 60 ? `${Math.floor(minutes / 60)} h ` : "";
      countdown.textContent = `Next in ${hours}${minutes % 60} min`;
    }
  }

  const menu = await fetchMenu();
  signal.throwIfAborted();
  if (menu?.featured && location.pathname === "/") {
    return redirectToGame(screen, { kind: "featured" });
  }
  draw(menu);
  const ticking = setInterval(tick, TICK_MS);
  signal.addEventListener("abort", () => clearInterval(ticking));
  addEventListener("online", refresh, { signal });
  document.addEventListener("visibilitychange", () => document.hidden || refresh(), { signal });
}

/** @returns {Promise<Menu | null>} Null while the server is away. */
async function fetchMenu() {
  try {
    await sendUnsent();
    return await api("GET", "/api/menu", { zone: true });
  } catch (error) {
    if (error instanceof ApiError && error.passing) return null;
    throw error;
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
