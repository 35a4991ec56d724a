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
      return { name: "Custom", detail: game.title ? `${graded} · ${game.title}` : graded };
    case "weekly":
      return { name: "Weekly giant", detail: game.title ?? graded };
    case "practice":
      return { name: "Practice", detail: game.title ?? graded };
    case "imported":
      if (game.rival) return { name: "Challenge", detail: game.rival.name ?? graded };
      return { name: game.title ?? "Your puzzle", detail: graded };
  }
}

/**
 * What its puzzle is called away from the game: in a link, on paper, or as a draft.
 * @param {GameSummary} game
 */
export function puzzleTitle(game) {
  const { kind, title, date, grade } = game;
  if (kind === "imported") return title ?? "";
  if (date) return `Daily, ${formatDate(date, { day: "numeric", month: "long", year: "numeric" })}`;
  if (kind === "weekly") return `Weekly giant: ${title}`;
  return `Nurikabe ${formatSize(game)} ${grade}`;
}
