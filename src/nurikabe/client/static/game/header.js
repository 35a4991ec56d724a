// The bar above the board: what the game is, its mistakes, its timer and the pause.

import { wayToDraft } from "../editor/test-play.js";
import { iconButton } from "../lib/controls.js";
import { h } from "../lib/dom.js";
import { formatDuration } from "../lib/format.js";
import { icon } from "../lib/icons.js";
import { preferences, watchPreferences } from "../lib/preferences.js";
import { say, sayAs, sayFor } from "../lib/words.js";
import { placeInPack } from "../more/packing.js";
import { gameTitle } from "./titles.js";

const TICK_MS = 250;
const CLEARED_WITH_TRIAL = say(
  "The trial is discarded and the board cleared. Undo brings back the rest.",
);

/** @param {import("./screen.js").GameContext} game */
export function gameHeader({ session, tell, signal }) {
  const { name, detail } = gameTitle(session.game);
  const time = h("span", { class: "game-time", role: "timer", "aria-label": say("Time") });
  const mistakes = h("span", { class: "game-mistakes" });
  const restart = iconButton("restart", say("Restart"), () => {
    if (!session.marks.some(Boolean)) return;
    const trying = session.trialCells.length > 0;
    session.restart();
    tell(trying ? CLEARED_WITH_TRIAL : say("The board is cleared. Undo brings it back."));
  });
  const pause = iconButton("pause", sayAs("the game", "Pause"), () => session.setPaused(true));
  const score = h("p", { class: "game-score" }, time, mistakes);
  restart.addEventListener("mousedown", (event) => event.preventDefault());

  function tick() {
    const reading = formatDuration(session.timer.ms);
    if (time.textContent !== reading) time.textContent = reading;
  }

  function draw() {
    tick();
    time.hidden = !preferences.timer;
    mistakes.textContent = sayFor(session.game.mistakes, "{count} mistake", "{count} mistakes");
    score.hidden = restart.hidden = pause.hidden = session.solved;
    restart.disabled = pause.disabled = !session.playing;
  }

  const ticking = setInterval(tick, TICK_MS);
  signal.addEventListener("abort", () => clearInterval(ticking));
  session.on("state", draw);
  watchPreferences(draw, signal);

  const pack = placeInPack(session.game);
  const usual = pack
    ? { href: pack.href, label: say("Back to the pack") }
    : { href: "/menu", label: say("Menu") };
  const { href, label } = wayToDraft(session) ?? usual;
  const back = { class: "icon-button", href, "aria-label": label, title: label };
  const title = h("h1", {}, h("span", {}, name), " ", h("small", {}, detail));
  return h(
    "div",
    { class: "game-header" },
    h("a", back, icon("back")),
    title,
    score,
    restart,
    pause,
  );
}
