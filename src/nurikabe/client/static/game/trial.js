// Trial mode: marks in another colour, kept or discarded together. They are ordinary strokes, so
// they are saved like any other; the session only remembers where the trial began.

import { button } from "../lib/controls.js";
import { h } from "../lib/dom.js";
import { plural } from "../lib/format.js";

/** @import { GameContext } from "./screen.js" */

/** @param {GameContext} game */
export function trialTool({ session, board, addTool, addNotice, say }) {
  const trying = () => session.trialDepth !== null;

  /** @param {boolean} keep */
  function end(keep) {
    const marks = plural(session.trialCells.length, "trial mark");
    if (keep) session.setTrial(false);
    else session.rewind(session.trialDepth ?? 0);
    say(`${keep ? "Kept" : "Discarded"} ${marks}.`);
    board.focus();
  }

  const keep = button("Keep", () => end(true), { kind: "primary" });
  const discard = button("Discard", () => end(false));
  const text = h("p", {}, "Trying an idea");
  addNotice(h("div", { class: "notice notice-trial" }, text, keep, discard), trying);

  addTool({
    label: "Trial",
    icon: "trial",
    key: "t",
    pressed: trying,
    run() {
      if (!trying()) {
        session.setTrial(true);
        say("New marks are on trial until you keep or discard them.");
      } else if (session.trialCells.length) keep.focus();
      else session.setTrial(false);
    },
  });
}
