// The switches for the assists, in a game and in Settings.

import { toggle } from "../lib/controls.js";
import { confirmDialog } from "../lib/dialog.js";
import { h } from "../lib/dom.js";
import { preferences, setPreferences } from "../lib/preferences.js";
import { say } from "../lib/words.js";

const COST = {
  title: say("Let the game shade for you?"),
  text: say(
    "Once it makes a move in a game, that game is off the time board and can set no personal best. It still counts as solved.",
  ),
  action: say("Turn it on"),
};

export function assistSwitches() {
  /** @type {(name: "reach" | "tints" | "count", label: string) => HTMLElement} */
  const switchFor = (name, label) =>
    toggle(label, preferences[name], (checked) => setPreferences({ [name]: checked }));
  const shore = toggle(
    say("Shade around a finished island"),
    preferences.shore,
    async (checked) => {
      const agreed = checked && (await confirmDialog(COST));
      setPreferences({ shore: agreed });
      /** @type {HTMLInputElement} */ (shore.control).checked = agreed;
    },
  );
  return h(
    "div",
    {},
    shore,
    switchFor("reach", say("Show how far a tapped clue can reach")),
    switchFor("tints", say("Tint separate pieces of sea")),
    switchFor("count", say("Count the cells while dragging")),
    h("p", { class: "muted small" }, say("Only the first makes moves. The others cost no record.")),
  );
}
