// What the card that ends a game offers for learning from it.

import { h } from "../lib/dom.js";

/** @param {import("../game/screen.js").GameContext} game */
export function reviewActions({ session }) {
  const address = `/game/${session.game.id}`;
  return [
    h("a", { class: "button", href: `${address}/replay` }, "Replay"),
    h("a", { class: "button", href: `${address}/walkthrough` }, "Walk-through"),
  ];
}
