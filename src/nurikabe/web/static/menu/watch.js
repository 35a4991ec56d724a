// Keeps what the server says of today up to date: past midnight, through sleep, and after an outage.

import { sendUnsent } from "../game/sync.js";
import { api } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { ApiError } from "../lib/errors.js";

/** @import { Menu } from "../lib/api.js" */

const TICK_MS = 1000;
const OFFLINE_RETRY_MS = 10_000;

export class MenuWatch {
  /** The time until the next daily, as in "3 h 20 min". */
  countdown = h("span");
  /** When to ask again, by the wall clock, which unlike a timeout also runs during sleep. */
  #staleAt = Infinity;
  #turns = 0;
  #onMenu;
  #signal;

  /**
   * @param {(menu: Menu | null) => void} onMenu Given null while the server is away.
   * @param {AbortSignal} signal
   */
  constructor(onMenu, signal) {
    this.#onMenu = onMenu;
    this.#signal = signal;
    const ticking = setInterval(() => this.#tick(), TICK_MS);
    const onVisibility = () => document.hidden || this.refresh();
    signal.addEventListener("abort", () => clearInterval(ticking));
    addEventListener("online", () => this.refresh(), { signal });
    document.addEventListener("visibilitychange", onVisibility, { signal });
  }

  async refresh() {
    this.#staleAt = Infinity;
    const turn = ++this.#turns;
    const menu = await fetchMenu();
    if (turn === this.#turns) this.take(menu); // or a later answer may have overtaken this one
  }

  /** @param {Menu | null} menu One that has just been fetched. */
  take(menu) {
    if (this.#signal.aborted) return;
    this.#staleAt = Date.now() + (menu ? menu.daily.next_in_ms : OFFLINE_RETRY_MS);
    this.#tick();
    this.#onMenu(menu);
  }

  #tick() {
    const minutes = Math.ceil((this.#staleAt - Date.now()) / 60_000);
    if (minutes <= 0) this.refresh();
    else if (Number.isFinite(minutes)) {
      const hours = minutes >= 60 ? `${Math.floor(minutes / 60)} h ` : "";
      const text = `${hours}${minutes % 60} min`;
      if (this.countdown.textContent !== text) this.countdown.textContent = text;
    }
  }
}

/** @returns {Promise<Menu>} With every stroke that this browser has made counted in. */
export async function askMenu() {
  await sendUnsent();
  return api("GET", "/api/menu", { zone: true });
}

/** @returns {Promise<Menu | null>} Null while the server is away. */
export async function fetchMenu() {
  try {
    return await askMenu();
  } catch (error) {
    if (error instanceof ApiError && error.passing) return null;
    throw error;
  }
}
