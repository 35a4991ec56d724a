// What a challenge says. A name comes from a link, so it only ever fills a slot, as text.

import { h } from "../lib/dom.js";
import { formatDuration } from "../lib/format.js";
import { say, sayWith } from "../lib/words.js";

/** @import { RivalView } from "api" */

/** @param {RivalView} rival */
export function rivalName({ name }) {
  return name ?? say("Your friend");
}

/** @param {string} name Kept from turning its sentence round, if its script runs from the right. */
function apart(name) {
  return h("bdi", { translate: "no" }, name);
}

/** @param {RivalView} rival */
export function invitation({ name }) {
  if (name === null) return [say("Your friend challenges you")];
  return sayWith("{name} challenges you", { name: apart(name) });
}

/**
 * Times are compared as they are shown, in whole seconds.
 * @param {RivalView} rival
 * @param {number} ms The player's own time.
 */
export function outcome({ name, elapsed_ms }, ms) {
  const lead = Math.floor(elapsed_ms / 1000) - Math.floor(ms / 1000);
  const time = formatDuration(1000 * Math.abs(lead));
  if (!lead) return { won: false, words: [say("A dead heat.")] };
  if (lead > 0) return { won: true, words: [say("You were faster by {time}.", { time })] };
  const words =
    name === null
      ? [say("Your friend was faster by {time}.", { time })]
      : sayWith("{name} was faster by {time}.", { name: apart(name), time });
  return { won: false, words };
}
