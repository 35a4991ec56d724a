// Where a challenge's link leads: who set which time, and a button that starts the clock.

import { startGame } from "../game/start.js";
import { sendUnsent } from "../game/sync.js";
import { sizeAndGrade } from "../game/titles.js";
import { api } from "../lib/api.js";
import { button } from "../lib/controls.js";
import { fill, h } from "../lib/dom.js";
import { formatDuration } from "../lib/format.js";
import { say } from "../lib/words.js";
import { chart } from "../menu/art.js";
import { raceSwitch } from "./race.js";
import { bothResults } from "./results.js";
import { invitation } from "./words.js";

/** @import { ChallengeView, OwnWin } from "api" */

/** @param {import("../shell/router.js").Screen} screen */
export async function show({ root, query, signal, setTitle }) {
  setTitle(say("Beat my time"));
  const code = query.get("c") ?? "";
  await sendUnsent();
  /** @type {ChallengeView} */
  const challenge = await api("POST", "/api/challenges/read", { code }, { signal });
  const { rival, grade, state, own_win } = challenge;
  const start = () => startGame({ kind: "challenge", code });
  const known = state === "new" && own_win;
  const card = h(
    "section",
    { class: "card stack challenge-card" },
    chart(grade === "easy" || grade === "medium" || grade === "hard" ? grade : "expert"),
    h("p", { class: "eyebrow muted" }, sizeAndGrade(challenge)),
    h("h1", {}, invitation(rival)),
    known ? comparison(challenge, known, start) : dare(challenge, start),
  );
  const link = { class: "button quiet", href: "/how-to-play" };
  const rules = state === "new" && !known && h("a", link, say("New to Nurikabe? Read the rules"));
  fill(root, h("div", { class: "page stack challenge" }, card, rules));
}

/**
 * @param {ChallengeView} challenge
 * @param {() => unknown} start
 */
function dare({ rival, state, game_id }, start) {
  /** @type {(name: string, value: string | number) => HTMLElement} */
  const figure = (name, value) => h("div", {}, h("dt", {}, name), h("dd", {}, value));
  const onward = { class: "button primary", href: `/game/${game_id}` };
  const way = {
    new: button(say("Start the clock"), start, { kind: "primary", icon: "play" }),
    open: h("a", onward, say("Resume your game")),
    solved: h("a", onward, say("See both results")),
  };
  return [
    h(
      "dl",
      { class: "figures" },
      figure(say("Time to beat"), formatDuration(rival.elapsed_ms)),
      figure(say("Mistakes"), rival.mistakes),
    ),
    rival.helped && h("p", { class: "muted" }, say("That time was set with help.")),
    state !== "solved" && raceSwitch(),
    way[state],
    state === "new" &&
      h("p", { class: "muted small" }, say("You get the same puzzle, and need no account.")),
  ];
}

/**
 * For a time that is sent back, or a daily that both have done: a second try would be no contest.
 * @param {ChallengeView} challenge
 * @param {OwnWin} own
 * @param {() => unknown} start
 */
function comparison({ rival }, own, start) {
  return [
    h("p", { class: "muted" }, say("You have solved this puzzle already.")),
    ...bothResults(own, rival),
    h("a", { class: "button primary", href: `/game/${own.game_id}` }, say("See your result")),
    button(say("Solve it again"), start, { kind: "quiet" }),
  ];
}
