// The card that ends a game: the time, the mistakes, any record, and a line to share.

import { FINISH_ACTIONS } from "../extensions.js";
import { button } from "../lib/controls.js";
import { fill, h } from "../lib/dom.js";
import { formatDuration, formatSize, localDate, plural } from "../lib/format.js";
import { icon } from "../lib/icons.js";
import { shareText } from "../lib/share.js";
import { nextDaily } from "../menu/daily.js";
import { startGame } from "./start.js";
import { LOST_WIN } from "./sync.js";

/** @import { GameView } from "api" */
/** @import { GameContext } from "./screen.js" */
/** @import { Session } from "./session.js" */

/**
 * The win shows at once; the records follow when the server has heard of it.
 * @param {GameContext} context
 */
export function finishCard(context) {
  const { session, signal } = context;
  const heading = h("h2", { tabindex: -1 }, "Solved");
  const summary = h("div", { class: "stack" });
  const line = h("p", { class: "share-line" });
  const share = button("Share", () => shareText(line), { icon: "share" });
  /** Under the buttons, which must not move from under a finger when it comes. */
  const next = h("div", { class: "finish-next" });
  let drawn = "";

  function draw() {
    const state = JSON.stringify([session.game.result, session.trouble?.code, session.gone]);
    if (state === drawn) return;
    drawn = state;
    const { kind, result } = session.game;
    if (kind === "daily" && result && !next.firstChild) next.append(nextDaily(signal));
    fill(summary, figures(session), remarks(session));
    line.textContent = shareLine(session);
  }
  draw();
  session.on("state", draw);

  const element = h(
    "section",
    { class: "finish card stack", "aria-label": "Result" },
    h("div", { class: "row row-apart" }, heading, share),
    summary,
    h(
      "div",
      { class: "finish-actions" },
      nextButton(session.game),
      h("a", { class: "button", href: "/menu" }, "Go to the menu"),
      FINISH_ACTIONS.flatMap((actions) => actions(context)),
    ),
    next,
    line,
  );
  return { element, heading };
}

/** @param {Session} session */
function timeOf({ game, timer }) {
  return formatDuration(game.result?.elapsed_ms ?? timer.ms);
}

/** @param {Session} session */
function figures(session) {
  const { result, mistakes, date } = session.game;
  const streak = date === localDate() ? "Streak" : "Streak that day";
  /** @type {(name: string, value: string | number) => HTMLElement} */
  const figure = (name, value) => h("div", {}, h("dt", {}, name), h("dd", {}, value));
  return h(
    "dl",
    { class: "figures" },
    figure("Time", timeOf(session)),
    figure("Mistakes", mistakes),
    result?.ranked_ms ? figure("Ranked time", formatDuration(result.ranked_ms)) : null,
    result?.streak ? figure(streak, plural(result.streak, "day")) : null,
  );
}

/** @param {Session} session */
function remarks({ game, trouble, gone }) {
  const { result } = game;
  /** @type {(text: string) => HTMLElement} */
  const remark = (text) => h("p", { class: "muted" }, text);
  /** @type {(text: string) => HTMLElement} */
  const record = (text) => h("p", { class: "record" }, icon("star"), text);
  if (!result) {
    if (gone) return [remark(LOST_WIN)];
    if (!trouble) return [];
    if (!trouble.passing) return [remark(trouble.message)];
    return [
      remark("This win is kept on this device, and will count as soon as the server hears of it."),
      game.ranked && remark("The ranked time runs until then."),
    ];
  }
  const previous = result.previous_best_ms === null ? "" : formatDuration(result.previous_best_ms);
  const best = previous ? `New personal best! It was ${previous}.` : "Your first personal best!";
  return [
    result.best ? record(best) : previous && remark(`Your best is ${previous}.`),
    result.rank !== null && record(`Number ${result.rank} on the time board.`),
    game.kind === "daily" && !result.streak && remark("A past daily does not add to a streak."),
    result.too_fast && remark("That was too fast to count on the leaderboards."),
    game.hinted && remark("With hints, so it sets no time record."),
  ];
}

/**
 * Says how it went, and nothing about where anything is.
 * @param {Session} session
 */
function shareLine(session) {
  const { game } = session;
  const puzzle = game.date ? `daily ${game.date}` : `${formatSize(game)} ${game.grade ?? ""}`;
  const parts = [
    `Nurikabe ${puzzle.trim()}`,
    timeOf(session),
    game.mistakes ? plural(game.mistakes, "mistake") : "no mistakes",
    game.hinted && "with hints",
    game.result?.streak && `${game.result.streak}-day streak`,
  ];
  return parts.filter(Boolean).join(" · ");
}

/** @param {GameView} game */
function nextButton({ kind, preset, rows, cols, grade, technique }) {
  const request = {
    preset: { kind, preset },
    daily: { kind: "preset", preset: grade },
    custom: { kind, rows, cols, grade },
    practice: { kind, technique },
    imported: null,
  }[kind];
  return request && button("Play another", () => startGame(request), { kind: "primary" });
}
