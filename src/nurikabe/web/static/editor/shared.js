// The address that a shared puzzle has: it stands for a game of that puzzle.

import { redirectToGame } from "../game/start.js";
import { ApiError } from "../lib/errors.js";
import { LONGEST_TITLE } from "./parts.js";

/** @import { Screen } from "../shell/router.js" */

/** @param {Screen} screen */
export async function show(screen) {
  const text = screen.query.get("puzzle");
  if (!text) throw damaged("it holds no puzzle");
  const title = screen.query.get("title")?.slice(0, LONGEST_TITLE);
  try {
    await redirectToGame(screen, { kind: "imported", text, title });
  } catch (error) {
    if (!(error instanceof ApiError && error.code === "invalid")) throw error;
    throw damaged(error.message.replace(/^line \d+: /, ""));
  }
}

/** @param {string} cause */
function damaged(cause) {
  const message = `This link may have been changed or cut short: ${cause}.`;
  return new ApiError(422, { error: "invalid", message });
}
