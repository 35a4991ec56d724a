// The switches for what a game shows.

import { toggle } from "../lib/controls.js";
import { preferences, setPreferences } from "../lib/preferences.js";
import { say } from "../lib/words.js";

export function boardToggles() {
  /** @type {(name: "breaks" | "labels" | "timer", label: string) => HTMLElement} */
  const switchFor = (name, label) =>
    toggle(label, preferences[name], (checked) => setPreferences({ [name]: checked }));
  return [
    switchFor("breaks", say("Light up broken rules")),
    switchFor("labels", say("Label rows and columns")),
    switchFor("timer", say("Show the timer")),
  ];
}
