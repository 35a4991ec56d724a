// Keeps what the server says of today up to date, also past midnight.

import { noteOffer } from "../engine/offer.js";
import { awaitsEngine } from "../engine/progress.js";
import { askAfterSending } from "../game/sync.js";
import { h } from "../lib/dom.js";
import { formatMinutes } from "../lib/format.js";
import { watch } from "../lib/watch.js";

/** @import { Menu } from "api" */
/** @import { ApiError } from "../lib/errors.js" */

const TICK_MS = 1000;

/**
 * @param {import("../lib/waiting.js").WaitOptions} [options]
 * @returns {Promise<Menu>}
 */
export async function askMenu(options) {
  const early = awaitsEngine() && (await (await import("../engine/stock.js")).earlyMenu());
  return early || noteOffer(await askAfterSending("/api/menu", { zone: true }, options));
}

/**
 * @param {object} listeners
 * @param {(menu: Menu, countdown: HTMLElement) => void} listeners.onMenu The countdown keeps the
 *   time until the next daily.
 * @param {(error: ApiError) => void} [listeners.onTrouble]
 * @param {AbortSignal} signal
 * @param {{ quiet?: boolean }} [options]
 */
export function watchMenu({ onMenu, onTrouble }, signal, options) {
  const countdown = h("time", { class: "countdown" });
  let midnight = 0;

  function tick() {
    const minutes = Math.max(0, Math.ceil((midnight - Date.now()) / 60_000));
    const text = formatMinutes(minutes);
    if (countdown.textContent === text) return;
    Object.assign(countdown, { textContent: text, dateTime: `PT${minutes}M` });
  }

  /** @param {Menu} menu */
  function onAnswer(menu) {
    midnight = Date.now() + menu.daily.next_in_ms;
    tick();
    onMenu(menu, countdown);
  }

  const ticking = setInterval(tick, TICK_MS);
  signal.addEventListener("abort", () => clearInterval(ticking));
  /** @param {Menu} menu */
  const lifetime = (menu) => menu.daily.next_in_ms;
  return watch({ ask: askMenu, onAnswer, onTrouble, lifetime }, signal, options);
}
