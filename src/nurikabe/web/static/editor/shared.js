// The address that a shared puzzle has: it stands for a game of that puzzle.

import { redirectToGame } from "../game/start.js";
import { ApiError } from "../lib/api.js";
import { LONGEST_TITLE } from "./parts.js";

/** @import { Screen } from "../shell/router.js" */

/** @param {Screen} screen */
export function show(screen) {
  const text = screen.query.get("puzzle");
  const message = "This link holds no puzzle. It may have been cut short.";
  if (!text) throw new ApiError(422, { error: "invalid", message });
  const title = screen.query.get("title")?.slice(0, LONGEST_TITLE);
  return redirectToGame(screen, { kind: "imported", text, title });
}
