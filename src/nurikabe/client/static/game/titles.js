// What a game is called.

import { capitalise, formatDate, formatSize } from "../lib/format.js";

/** @import { GameSummary } from "api" */

/**
 * A name, such as "Hard", and what goes under it, such as "10×10".
 * @param {GameSummary} game
 */
export function gameTitle(game) {
  const size = formatSize(game);
  const graded = game.grade ? `${size} ${game.grade}` : size;
  switch (game.kind) {
    case "preset":
      return { name: capitalise(game.grade ?? ""), detail: size };
    case "daily":
      return { name: "Daily", detail: formatDate(game.date ?? "") };
    case "custom":
      return { name: "Custom", detail: graded };
    case "practice":
      return { name: "Practice", detail: game.title ?? graded };
    case "imported":
      return { name: game.title ?? "Your puzzle", detail: graded };
  }
}
