// Trial mode: marks in another colour, kept or discarded together. They are ordinary strokes, so
// they are saved like any other; the session only remembers where the trial began.

import { button } from "../lib/controls.js";
import { h } from "../lib/dom.js";
import { say, sayAs, sayFor } from "../lib/words.js";

/** @import { GameContext } from "./screen.js" */

/** @param {GameContext} game */
export function trialTool({ session, board, addTool, addNotice, tell }) {
  const trying = () => session.trialDepth !== null;

  /** @param {boolean} keep */
  function end(keep) {
    const marks = session.trialCells.length;
    if (keep) session.setTrial(false);
    else session.rewind(session.trialDepth ?? 0);
    tell(
      keep
        ? sayFor(marks, "Kept {count} trial mark.", "Kept {count} trial marks.")
        : sayFor(marks, "Discarded {count} trial mark.", "Discarded {count} trial marks."),
    );
    board.focus();
  }

  const keep = button(sayAs("a trial's marks", "Keep"), () => end(true), { kind: "primary" });
  const discard = button(sayAs("a trial's marks", "Discard"), () => end(false));
  const text = h("p", {}, say("Trying an idea"));
  addNotice(h("div", { class: "notice notice-trial" }, text, keep, discard), trying);

  addTool({
    label: sayAs("a tool", "Trial"),
    icon: "trial",
    key: "t",
    pressed: trying,
    run() {
      if (!trying()) {
        session.setTrial(true);
        tell(say("New marks are on trial until you keep or discard them."));
      } else if (session.trialCells.length) keep.focus();
      else session.setTrial(false);
    },
  });
}
