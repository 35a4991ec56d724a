// What the game has to tell the player without being asked.

import { button } from "../lib/controls.js";
import { announce } from "../lib/dialog.js";
import { h } from "../lib/dom.js";
import { preferences, watchPreferences } from "../lib/preferences.js";
import { describeViolation } from "../rules/annotate.js";
import { survey } from "../rules/check.js";

/** @import { GameContext } from "./screen.js" */

export const RANKED_TERMS =
  "The ranked time runs from first showing to finish, and pausing does not stop it. " +
  "Each mistake that Check finds adds 20 s.";

/**
 * Names each rule as it is broken, and for as long as it stays broken.
 * @param {GameContext} game
 */
export function ruleNotices({ session, say, signal }) {
  /** @type {string[]} Newest first. */
  let broken = [];
  let finished = Infinity;

  function review() {
    const found = survey(session.puzzle, session.marks);
    const now = preferences.breaks ? found.violations : [];
    const sentences = new Set(now.map((violation) => describeViolation(session.puzzle, violation)));
    const standing = broken.filter((sentence) => sentences.delete(sentence));
    broken = [...sentences, ...standing];
    const more = broken.length > 1 ? ` (And ${broken.length - 1} more.)` : "";
    say(broken.length ? broken[0] + more : "", "bad");
    if (found.finished.length > finished && !found.solved) announce("Island finished.");
    finished = found.finished.length;
  }

  session.on("marks", review);
  watchPreferences(review, signal);
}

/**
 * Says when strokes have not reached the server, and when strokes came from elsewhere.
 * @param {GameContext} game
 */
export function savingNotices({ session, board, addNotice, say }) {
  const text = h("p");
  addNotice(h("div", { class: "notice" }, text), () => {
    const { trouble, keptLocally, solved } = session;
    if (!trouble || solved) return false;
    let sentence = trouble.message;
    if (trouble.passing) {
      sentence = keptLocally
        ? "Offline. Play on: your game is saved on this device."
        : "Offline, and this browser cannot save. Keep this tab open.";
    }
    if (text.textContent !== sentence) text.textContent = sentence;
    return true;
  });

  /** @param {boolean} wanted */
  const settle = (wanted) => {
    session.settleSetAside(wanted);
    board.focus();
  };
  const conflict = h(
    "div",
    { class: "notice" },
    h("p", {}, "This game went on elsewhere, so your last marks here were set aside."),
    button("Add my marks", () => settle(true), { kind: "primary" }),
    button("Leave them out", () => settle(false)),
  );
  addNotice(conflict, () => session.setAside.length > 0 && session.playing);
  session.on("elsewhere", () => say("Caught up with moves from another tab or device."));
}
