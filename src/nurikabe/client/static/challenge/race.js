// The time to beat, and the race against it. Both bars count shaded cells, right or wrong, against
// what the clues leave for the sea, so neither says anything about any cell.

import { SEA } from "../board/grid.js";
import { progressBar, toggle } from "../lib/controls.js";
import { h } from "../lib/dom.js";
import { formatDuration } from "../lib/format.js";
import { preferences, setPreferences, watchPreferences } from "../lib/preferences.js";
import { say, sayAs } from "../lib/words.js";
import { formatShare } from "../progress/words.js";
import { rivalName } from "./words.js";

/** @import { RivalView } from "api" */
/** @import { GameContext } from "../game/screen.js" */

const TICK_MS = 500;

export function raceSwitch() {
  return toggle(say("Race their progress as a bar"), preferences.race, (race) =>
    setPreferences({ race }),
  );
}

/** @param {GameContext} game */
export function raceTool({ session, addNotice, addTool, signal }) {
  const { rival } = session.game;
  if (!rival) return;
  const { clues } = session.puzzle;
  const sea = Math.max(1, clues.length - clues.reduce((sum, clue) => sum + Math.abs(clue), 0));
  const [own, theirs] = [lane(say("You")), lane(rivalName(rival))];
  const lanes = h("div", { class: "race-lanes" }, own.parts, theirs.parts);
  const goal = h("p", {}, say("Time to beat: {time}", { time: formatDuration(rival.elapsed_ms) }));
  // It is among the notices, which a screen reader would otherwise read out at each tick.
  addNotice(h("div", { class: "race", "aria-live": "off" }, goal, lanes), () => true);
  addTool({
    label: () => (preferences.race ? say("Hide the race") : say("Show the race")),
    icon: "podium",
    place: "more",
    run: () => setPreferences({ race: !preferences.race }),
  });

  const draw = () => {
    lanes.hidden = !preferences.race;
    const shaded = session.marks.filter((mark) => mark === SEA).length;
    own.show(Math.min(99, Math.floor((100 * shaded) / sea)));
    theirs.show(paceAt(rival, session.timer.ms));
  };
  const ticking = setInterval(draw, TICK_MS);
  signal.addEventListener("abort", () => clearInterval(ticking));
  session.on("marks", draw);
  watchPreferences(draw, signal);
}

/**
 * How far the rival had come, in hundredths.
 * @param {RivalView} rival
 * @param {number} ms
 */
function paceAt({ pace, elapsed_ms }, ms) {
  if (ms >= elapsed_ms) return 100;
  const place = (ms / elapsed_ms) * pace.length;
  const [from, to] = [pace[Math.floor(place)], pace[Math.floor(place) + 1] ?? 100];
  return Math.floor(from + (to - from) * (place % 1));
}

/** @param {string} name */
function lane(name) {
  const bar = progressBar(name);
  const reading = h("span", { "aria-hidden": "true" });
  return {
    parts: [h("bdi", { "aria-hidden": "true" }, name), bar.element, reading],
    /** @param {number} percent */
    show(percent) {
      const text =
        percent === 100
          ? sayAs("a race's bar, when it is full", "Done")
          : formatShare(percent / 100);
      if (reading.textContent === text) return;
      reading.textContent = text;
      bar.show(percent);
    },
  };
}
