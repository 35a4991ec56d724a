// Has the browser keep the app, so that it opens without a network.

import { ENGINE_UP } from "../engine/progress.js";
import { HOME, SERVERLESS } from "../lib/addresses.js";
import { language } from "../lib/words.js";

/** A first visit's engine is fetched at the first stroke, or after this long without one. */
const ENGINE_DELAY_MS = 10_000;

export function install() {
  if (!SERVERLESS) return register();
  const loadEngine = () => import("../engine/site.js").then(({ foresee }) => foresee(), Boolean);
  addEventListener("online", loadEngine);
  const keeper = navigator.serviceWorker?.controller;
  if (keeper?.scriptURL.startsWith(`${location.origin}${HOME}sw.js`)) {
    keeper.postMessage(document.documentElement.dataset.release);
    loadEngine();
    register(); // which looks for an update
  } else {
    setTimeout(loadEngine, ENGINE_DELAY_MS);
    // Not sooner, or the worker would fetch the engine a second time beside the page.
    addEventListener(ENGINE_UP, register);
  }
}

/** Plain HTTP on another host than this one has no service workers; the game works without. */
function register() {
  const query = language === "en" ? "" : `?language=${language}`;
  navigator.serviceWorker?.register(`${HOME}sw.js${query}`).catch((error) => {
    console.info("The app will not open offline:", error);
  });
}
