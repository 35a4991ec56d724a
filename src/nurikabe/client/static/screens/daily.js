// /daily opens today's puzzle, and /daily/2026-01-05 that day's.

import { redirectToGame } from "../game/start.js";
import { ApiError } from "../lib/errors.js";
import { say } from "../lib/words.js";

/** @param {import("../shell/router.js").Screen} screen */
export async function show(screen) {
  try {
    await redirectToGame(screen, { kind: "daily", date: screen.params.date, zone: true });
  } catch (error) {
    if (!(error instanceof ApiError && error.code === "invalid")) throw error;
    throw new ApiError(404, {
      error: "not-found",
      message: say("There is no daily for such a date."),
    });
  }
}
