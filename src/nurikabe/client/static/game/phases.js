// Moves the game screen between playing, paused, solved and gone.

import { button } from "../lib/controls.js";
import { fill, h } from "../lib/dom.js";
import { say, sayAs } from "../lib/words.js";
import { finishCard } from "./finish.js";
import { RANKED_TERMS } from "./notices.js";

const GONE = say("It was discarded in another tab or on another device.");

/**
 * @param {import("./screen.js").GameContext} context
 * @param {Record<"game" | "stage" | "ending", HTMLElement>} parts
 */
export function followPhases(context, { game, stage, ending }) {
  const { session, board, panel } = context;
  const resume = button(sayAs("after a pause", "Resume"), () => session.setPaused(false), {
    kind: "primary",
    icon: "play",
  });
  const curtain = stage.appendChild(h("div", { class: "game-pause" }));

  function draw() {
    const phase = phaseOf(session);
    if (game.dataset.phase === phase) return;
    game.dataset.phase = phase;
    board.setReadOnly(phase !== "playing");
    board.setSolved(phase === "solved");
    board.element.hidden = phase === "paused" || phase === "gone";
    curtain.hidden = !board.element.hidden;
    fill(ending);
    if (phase === "playing") board.focus();
    else if (phase === "paused") {
      fill(
        curtain,
        h("h2", {}, say("Paused")),
        session.game.ranked && h("p", {}, RANKED_TERMS),
        resume,
      );
      resume.focus();
    } else if (phase === "gone") {
      panel.close();
      const menu = h("a", { class: "button primary", href: "/menu" }, say("Go to the menu"));
      fill(curtain, h("h2", {}, say("This game is gone")), h("p", { role: "alert" }, GONE), menu);
      menu.focus();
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

/** @param {import("./session.js").Session} session */
function phaseOf({ solved, gone, paused }) {
  if (solved) return "solved";
  if (gone) return "gone";
  return paused ? "paused" : "playing";
}
