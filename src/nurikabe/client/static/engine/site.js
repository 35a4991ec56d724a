// The static site's back end: the engine, with the records in IndexedDB.

import { api } from "../lib/api.js";
import { ApiError } from "../lib/errors.js";
import { showStanding } from "../lib/toast.js";
import { say } from "../lib/words.js";
import { download } from "./download.js";
import { Engine } from "./engine.js";
import { keepForeseen, readForeseen } from "./foreseen.js";
import { ENGINE_UP } from "./progress.js";
import { PassingRecords, StoredRecords } from "./records.js";

const REFUSED = say(
  "This browser does not let the game save. You can play, but your games last only as long as this page.",
);
const FORESEEING_MS = 300;

const manifest = JSON.parse(document.documentElement.dataset.engine ?? "null");
let foreseeing = 0;
let isRefused = false;
const opening = openEngine();

/** @type {Engine["fetch"]} */
export async function fetchFromEngine(path, request) {
  return (await opening).fetch(path, request);
}

/** Loads the engine, and keeps the menu that the next visit shows until it is up again. */
export async function foresee() {
  try {
    const foreseen = await api("GET", "/api/menu/foreseen", { zone: true }, { quiet: true });
    if (!isRefused) keepForeseen(foreseen); // which says that there are records
  } catch (error) {
    if (!(error instanceof ApiError)) throw error; // whatever needs the engine will say so
  }
}

async function openEngine() {
  const engine = new Engine((onProgress) => download(manifest, onProgress), await openRecords());
  const foreseeSoon = () => {
    clearTimeout(foreseeing);
    foreseeing = setTimeout(foresee, FORESEEING_MS);
  };
  engine.onChange = (path, changes) => {
    const won = Object.keys(changes).some((key) => key.startsWith("won/"));
    if (won || !path.endsWith("/strokes")) foreseeSoon();
  };
  addEventListener(ENGINE_UP, foreseeSoon);
  return engine;
}

async function openRecords() {
  const stored = new StoredRecords();
  // A player who has records must not be shown empty ones while the storage is out of order.
  if (readForeseen()) return stored;
  try {
    await stored.read({ keys: [], prefixes: [] });
    return stored;
  } catch {
    isRefused = true;
    showStanding(REFUSED);
    return new PassingRecords();
  }
}
