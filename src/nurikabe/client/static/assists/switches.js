// The switches for the assists, in a game and in Settings.

import { toggle } from "../lib/controls.js";
import { confirmDialog } from "../lib/dialog.js";
import { h } from "../lib/dom.js";
import { preferences, setPreferences } from "../lib/preferences.js";

const COST = {
  title: "Let the game shade for you?",
  text: "Once it makes a move in a game, that game is off the time board and can set no personal best. It still counts as solved.",
  action: "Turn it on",
};

export function assistSwitches() {
  /** @type {(name: "reach" | "tints" | "count", label: string) => HTMLElement} */
  const switchFor = (name, label) =>
    toggle(label, preferences[name], (checked) => setPreferences({ [name]: checked }));
  const shore = toggle("Shade around a finished island", preferences.shore, async (checked) => {
    const agreed = checked && (await confirmDialog(COST));
    setPreferences({ shore: agreed });
    /** @type {HTMLInputElement} */ (shore.control).checked = agreed;
  });
  return h(
    "div",
    {},
    shore,
    switchFor("reach", "Show how far a tapped clue can reach"),
    switchFor("tints", "Tint separate pieces of sea"),
    switchFor("count", "Count the cells while dragging"),
    h("p", { class: "muted small" }, "Only the first makes moves. The others cost no record."),
  );
}
