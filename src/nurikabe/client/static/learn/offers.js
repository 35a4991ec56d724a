// Ways into learning, from a newcomer's welcome and from the card that ends a game.

import { button } from "../lib/controls.js";
import { fill, h } from "../lib/dom.js";
import { ApiError } from "../lib/errors.js";
import { icon } from "../lib/icons.js";
import { say } from "../lib/words.js";
import { fetchTechniques, finishedLessons, practise } from "./techniques.js";

/** @import { GameContext } from "../game/screen.js" */

export function tutorialLink() {
  const link = { class: "button", href: "/learn/tutorial" };
  return (
    !finishedLessons().has("tutorial") && h("a", link, icon("book"), say("Two-minute tutorial"))
  );
}

/** @param {GameContext} game */
export function reviewActions(game) {
  const address = `/game/${game.session.game.id}`;
  const offer = h("div", { class: "practice-offer", hidden: true });
  const { kind, techniques_hinted } = game.session.game;
  if (techniques_hinted.length) offerPractice(game, offer);
  return [
    h(
      "div",
      { class: "review-links" },
      h("a", { class: "button", href: `${address}/replay` }, say("Replay")),
      h("a", { class: "button", href: `${address}/walkthrough` }, say("Walk-through")),
      kind === "practice" && h("a", { class: "button", href: "/learn" }, say("Lessons")),
    ),
    offer,
  ];
}

/**
 * Offers the hardest technique that a hint was needed for.
 * @param {GameContext} game
 * @param {HTMLElement} offer
 */
async function offerPractice({ session, signal }, offer) {
  const techniques = await fetchTechniques(signal).catch((error) => {
    if (error instanceof ApiError || signal.aborted) return []; // practice needs the server too
    throw error;
  });
  const hardest = techniques.findLast(({ name }) => session.game.techniques_hinted.includes(name));
  if (!hardest) return;
  fill(
    offer,
    h("p", {}, say("You needed a hint for “{title}”.", { title: hardest.title })),
    button(say("Practise it"), () => practise(hardest)),
    h("a", { class: "button quiet", href: `/learn/${hardest.name}` }, say("Lesson")),
  ).hidden = false;
}
