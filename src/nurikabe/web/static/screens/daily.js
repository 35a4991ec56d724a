// /daily opens today's puzzle, and /daily/2026-01-05 that day's.

import { redirectToGame } from "../game/start.js";

/** @param {import("../shell/router.js").Screen} screen */
export function show(screen) {
  return redirectToGame(screen, { kind: "daily", date: screen.params.date, zone: true });
}
