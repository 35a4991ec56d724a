// Chooses the page's language, and loads its messages and no other's. English needs none.

import { readStored, writeStored } from "./storage.js";

/** @typedef {Record<string, string | Record<string, string>>} Catalogue Plurals by category. */

/** As in `nurikabe.words`. */
export const LANGUAGES = ["en", "de", "ja"];
const PSEUDO = "en-XA";
const CHOICE = /** @type {const} */ (["language", 1]);
const PATIENCE_MS = 10_000;

/** A page that is one file holds the words that it was written with. */
const held = document.getElementById("words")?.textContent;

export let language = held ? document.documentElement.lang : "en";
/** @type {Catalogue} */
export let catalogue = JSON.parse(held ?? "{}");

/** If it cannot be had, the page stays English. */
export async function loadCatalogue() {
  const wanted = chosenLanguage() ?? browserLanguage();
  const fetched = await fetchCatalogue(wanted);
  if (fetched) [language, catalogue] = [wanted, fetched];
  document.documentElement.lang = language;
}

/** @returns {string | null} Null while the page follows the browser. */
export function chosenLanguage() {
  const chosen = readStored(...CHOICE);
  return [...LANGUAGES, PSEUDO].includes(chosen) ? chosen : null;
}

/**
 * Takes effect when the page next loads.
 * @param {string | null} choice
 * @returns {Promise<"chosen" | "offline" | "no-storage">}
 */
export async function chooseLanguage(choice) {
  if (!(await fetchCatalogue(choice ?? browserLanguage()))) return "offline";
  return writeStored(...CHOICE, choice) ? "chosen" : "no-storage";
}

function browserLanguage() {
  const liked = navigator.languages.map((tag) => tag.toLowerCase().split("-")[0]);
  return liked.find((code) => LANGUAGES.includes(code)) ?? "en";
}

/** @type {(language: string) => Promise<Catalogue | null>} */
async function fetchCatalogue(language) {
  if (language === "en") return {};
  try {
    const address = new URL(`../words/${language}.json`, import.meta.url);
    const response = await fetch(address, { signal: AbortSignal.timeout(PATIENCE_MS) });
    return response.ok ? await response.json() : null;
  } catch {
    return null;
  }
}
