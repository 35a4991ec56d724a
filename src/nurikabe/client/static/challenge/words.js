// What a challenge says. A name comes from a link, so it only ever fills a slot, as text.

import { formatDuration } from "../lib/format.js";

/** @import { RivalView } from "api" */

/** @param {RivalView} rival */
export function rivalName({ name }) {
  return name ?? "Your friend";
}

/**
 * Times are compared as they are shown, in whole seconds.
 * @param {RivalView} rival
 * @param {number} ms The player's own time.
 */
export function outcome(rival, ms) {
  const lead = Math.floor(rival.elapsed_ms / 1000) - Math.floor(ms / 1000);
  const margin = formatDuration(1000 * Math.abs(lead));
  if (!lead) return { won: false, text: "A dead heat." };
  if (lead > 0) return { won: true, text: `You were faster by ${margin}.` };
  // The marks keep a name in a right-to-left script from turning the sentence round.
  return { won: false, text: `\u2068${rivalName(rival)}\u2069 was faster by ${margin}.` };
}
