// What a game is called.

import { formatDate, formatSize } from "../lib/format.js";
import { gradeName } from "../lib/names.js";
import { say, sayAs, sayStored } from "../lib/words.js";

/** @import { GameSummary } from "api" */

/**
 * A name, such as "Hard", and what goes under it, such as "10×10".
 * @param {GameSummary} game
 */
export function gameTitle(game) {
  const size = formatSize(game);
  const graded = sizeAndGrade(game);
  const made = game.title && sayStored(game.title);
  switch (game.kind) {
    case "preset":
      return { name: gradeName(game.grade ?? ""), detail: size };
    case "daily":
      return { name: sayAs("a kind of game", "Daily"), detail: formatDate(game.date ?? "") };
    case "custom":
      return {
        name: sayAs("a kind of game", "Custom"),
        detail: made ? `${graded} · ${made}` : graded,
      };
    case "weekly":
      return { name: sayAs("a kind of game", "Weekly giant"), detail: made ?? graded };
    case "practice":
      return { name: sayAs("a kind of game", "Practice"), detail: made ?? graded };
    case "imported":
      if (game.rival)
        return { name: sayAs("a kind of game", "Challenge"), detail: game.rival.name ?? graded };
      return { name: game.title ?? say("Your puzzle"), detail: graded };
  }
}

/**
 * What its puzzle is called away from the game: in a link, on paper, or as a draft.
 * @param {GameSummary} game
 */
export function puzzleTitle(game) {
  const { kind, title, date } = game;
  if (kind === "imported") return title ?? "";
  if (date) {
    const day = formatDate(date, { day: "numeric", month: "long", year: "numeric" });
    return say("Daily, {date}", { date: day });
  }
  if (kind === "weekly") return say("Weekly giant: {theme}", { theme: sayStored(title ?? "") });
  return plainTitle(game);
}

/** @param {GameSummary} game */
export function plainTitle(game) {
  return `${say("Nurikabe")} ${sizeAndGrade(game)}`;
}

/** @param {{ rows: number, cols: number, grade: string | null }} game Such as "9×9 medium". */
export function sizeAndGrade(game) {
  const size = formatSize(game);
  /** @type {Record<string, string>} */
  const graded = {
    easy: say("{size} easy", { size }),
    medium: say("{size} medium", { size }),
    hard: say("{size} hard", { size }),
    expert: say("{size} expert", { size }),
    extreme: say("{size} extreme", { size }),
  };
  return graded[game.grade ?? ""] ?? size;
}
