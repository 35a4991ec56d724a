// Moves the game screen between playing, paused and solved.

import { button } from "../lib/controls.js";
import { fill, h } from "../lib/dom.js";
import { finishCard } from "./finish.js";
import { RANKED_TERMS } from "./notices.js";

/**
 * @param {import("./screen.js").GameContext} context
 * @param {Record<"game" | "stage" | "ending", HTMLElement>} parts
 */
export function followPhases(context, { game, stage, ending }) {
  const { session, board, panel } = context;
  const resume = button("Resume", () => session.setPaused(false), {
    kind: "primary",
    icon: "play",
  });
  const curtain = stage.appendChild(h("div", { class: "game-pause" }));

  function draw() {
    const phase = session.solved ? "solved" : session.paused ? "paused" : "playing";
    if (game.dataset.phase === phase) return;
    game.dataset.phase = phase;
    board.setReadOnly(phase !== "playing");
    board.setSolved(phase === "solved");
    board.element.hidden = phase === "paused";
    curtain.hidden = phase !== "paused";
    fill(ending);
    if (phase === "playing") board.focus();
    else if (phase === "paused") {
      fill(curtain, h("h2", {}, "Paused"), session.game.ranked && h("p", {}, RANKED_TERMS), resume);
      resume.focus();
    } else {
      panel.close();
      const { element, heading } = finishCard(context);
      fill(ending, element);
      heading.focus({ preventScroll: true });
    }
  }
  session.on("state", draw);
  draw();
}
