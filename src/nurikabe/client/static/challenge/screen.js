// Where a challenge's link leads: who set which time, and a button that starts the clock.

import { startGame } from "../game/start.js";
import { sendUnsent } from "../game/sync.js";
import { api } from "../lib/api.js";
import { button } from "../lib/controls.js";
import { fill, h } from "../lib/dom.js";
import { formatDuration, formatSize } from "../lib/format.js";
import { chart } from "../menu/art.js";
import { raceSwitch } from "./race.js";
import { rivalName } from "./words.js";

/** @import { ChallengeView } from "api" */

/** @param {import("../shell/router.js").Screen} screen */
export async function show({ root, query, signal, setTitle }) {
  setTitle("Beat my time");
  const code = query.get("c") ?? "";
  await sendUnsent();
  /** @type {ChallengeView} */
  const challenge = await api("POST", "/api/challenges/read", { code }, { signal });
  const { rival, grade, state, game_id } = challenge;
  /** @type {(name: string, value: string | number) => HTMLElement} */
  const figure = (name, value) => h("div", {}, h("dt", {}, name), h("dd", {}, value));
  const size = formatSize(challenge);
  const onward = { class: "button primary", href: `/game/${game_id}` };
  const way = {
    new: button("Start the clock", () => startGame({ kind: "challenge", code }), {
      kind: "primary",
      icon: "play",
    }),
    open: h("a", onward, "Resume your game"),
    solved: h("a", onward, "See both results"),
  };
  const card = h(
    "section",
    { class: "card stack challenge-card" },
    chart(grade === "easy" || grade === "medium" || grade === "hard" ? grade : "expert"),
    h("p", { class: "eyebrow muted" }, grade ? `${size} ${grade}` : size),
    h("h1", {}, h("bdi", {}, rivalName(rival)), " challenges you"),
    h(
      "dl",
      { class: "figures" },
      figure("Time to beat", formatDuration(rival.elapsed_ms)),
      figure("Mistakes", rival.mistakes),
    ),
    rival.helped && h("p", { class: "muted" }, "That time was set with help."),
    state !== "solved" && raceSwitch(),
    way[state],
    state === "new" &&
      h("p", { class: "muted small" }, "You get the same puzzle, and need no account."),
  );
  const rules = h(
    "a",
    { class: "button quiet", href: "/how-to-play" },
    "New to Nurikabe? Read the rules",
  );
  fill(root, h("div", { class: "page stack challenge" }, card, state === "new" && rules));
}
