// The address that a shared puzzle has: it stands for a game of that puzzle.

import { redirectToGame } from "../game/start.js";
import { ApiError } from "../lib/errors.js";
import { paragraph, say } from "../lib/words.js";
import { asSentence, shortTitle } from "./parts.js";

/** @import { Screen } from "../shell/router.js" */

const CUT_IN_ITS_SIZE = /^[a-z]+(\/\d*\/?)?$/;

/** @param {Screen} screen */
export async function show(screen) {
  const text = screen.query.get("puzzle");
  // Anything less would be read as some other format, or refused in that format's terms.
  if (!text || CUT_IN_ITS_SIZE.test(text)) throw damaged(say("It ends early, before its puzzle."));
  const title = shortTitle(screen.query.get("title") ?? "");
  try {
    await redirectToGame(screen, { kind: "imported", text, title });
  } catch (error) {
    if (!(error instanceof ApiError && error.code === "invalid")) throw error;
    throw damaged(asSentence(error.message));
  }
}

/** @param {string} cause */
function damaged(cause) {
  const message = paragraph(
    say("This link may have been changed or cut short."),
    cause,
    say("Ask for the whole address."),
  );
  return new ApiError(422, { error: "invalid", message });
}
