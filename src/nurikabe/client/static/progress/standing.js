// How a player's time for a daily compares with everyone's.

import { SERVERLESS } from "../lib/addresses.js";
import { api } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { ApiError } from "../lib/errors.js";
import { say } from "../lib/words.js";
import { formatShare } from "./words.js";

/**
 * A line that stays hidden unless there are enough results to compare with.
 * @param {string} date Of a daily that the player has solved.
 */
export function dailyStanding(date) {
  const line = h("p", { class: "daily-standing", hidden: true });
  /** @param {import("api").DailyStanding} standing */
  function draw({ results, percentile }) {
    if (results === null || percentile === null) return;
    const [others, share] = [results - 1, formatShare(percentile / 100)];
    line.textContent =
      percentile === 100
        ? say("You were faster than all {others} other solvers.", { others })
        : say("You were faster than {share} of {others} other solvers.", { share, others });
    line.hidden = false;
  }
  if (SERVERLESS) return line;
  api("GET", `/api/dailies/${date}/standing`, undefined, { quiet: true }).then(draw, (error) => {
    if (!(error instanceof ApiError)) throw error; // the card stands without it
  });
  return line;
}
