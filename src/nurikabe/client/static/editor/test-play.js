// The way back from a game to the draft that it tries out.

import { h } from "../lib/dom.js";
import { say } from "../lib/words.js";
import { Draft } from "./draft.js";

/** @import { GameContext } from "../game/screen.js" */

/**
 * Found by the puzzle, so that it is there after a reload, and for a game taken up from the menu.
 * @param {GameContext["session"]} session
 * @returns {{ href: string, label: string } | null}
 */
export function wayToDraft({ game, puzzle }) {
  const brought = game.kind === "imported" && !game.source;
  const drafts = brought ? Draft.all().filter((each) => each.hasHad(puzzle)) : [];
  const draft = drafts.find(({ title }) => title === (game.title ?? "")) ?? drafts[0];
  return draft ? { href: draft.address, label: say("Back to the draft") } : null;
}

/** @param {GameContext} game For the finish card. */
export function draftLink({ session }) {
  const way = wayToDraft(session);
  return way && h("a", { class: "button primary", href: way.href }, way.label);
}
