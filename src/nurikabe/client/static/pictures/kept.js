// The last picture that was read, and its open doubts. It outlives a reload, but not the tab.

/** @import { PictureReading } from "api" */
/**
 * @typedef {Pick<PictureReading, "grid" | "doubtful" | "settled" | "other_grids" | "straightened">
 *   & { draft: string }} Kept With the id of the draft that holds the reading as it is corrected.
 */

const KEY = "nurikabe:picture:1";

/** @type {Kept | null} For a browser whose storage is full or switched off. */
let latest = null;

/** @param {Kept} kept */
export function keep(kept) {
  latest = kept;
  try {
    sessionStorage.setItem(KEY, JSON.stringify(kept));
  } catch {
    // After a reload there is still the draft.
  }
}

/**
 * @param {string} draft
 * @returns {Kept | null}
 */
export function keptFor(draft) {
  try {
    latest ??= JSON.parse(sessionStorage.getItem(KEY) ?? "null");
  } catch {
    return null;
  }
  return latest?.draft === draft ? latest : null;
}
