// The card that ends a game: the time, the mistakes, any record, and a line to share.

import { challengeAction } from "../challenge/offer.js";
import { bothResults } from "../challenge/results.js";
import { FINISH_ACTIONS } from "../extensions.js";
import { SERVERLESS } from "../lib/addresses.js";
import { pressOnce } from "../lib/api.js";
import { button } from "../lib/controls.js";
import { fill, h } from "../lib/dom.js";
import { formatDuration, localDate } from "../lib/format.js";
import { icon } from "../lib/icons.js";
import { shareText } from "../lib/share.js";
import { say, sayAs, sayFor } from "../lib/words.js";
import { orderLike } from "../menu/custom.js";
import { nextDaily } from "../menu/daily.js";
import { packActions } from "../more/packing.js";
import { startGame } from "./start.js";
import { LOST_WIN, sendUnsent } from "./sync.js";
import { plainTitle } from "./titles.js";

/** @import { GameView } from "api" */
/** @import { GameContext } from "./screen.js" */
/** @import { Session } from "./session.js" */

/**
 * The win shows at once; the records follow when the server has heard of it.
 * @param {GameContext} context
 */
export function finishCard(context) {
  const { session, signal } = context;
  const heading = h("h2", { tabindex: -1 }, sayAs("the heading of a won game", "Solved"));
  const summary = h("div", { class: "stack" });
  const line = h("p", { class: "share-line" });
  const share = button(say("Share"), () => shareText(line), { icon: "share" });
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

  const onward = [harderButton(session.game), challengeAction(context)];
  const element = h(
    "section",
    { class: "finish card stack", "aria-label": say("Result") },
    h("div", { class: "row row-apart" }, heading, share),
    summary,
    h(
      "div",
      { class: "finish-actions" },
      nextButton(session.game),
      packActions(context),
      session.game.rival ? onward.reverse() : onward,
      h("a", { class: "button", href: "/menu" }, say("Go to the menu")),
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
  const { result, mistakes, date, rival, hinted, assisted } = session.game;
  if (rival) {
    const elapsed_ms = result?.elapsed_ms ?? session.timer.ms;
    return bothResults({ elapsed_ms, mistakes, helped: hinted || assisted }, rival);
  }
  const streak = date === localDate() ? say("Streak") : say("Streak that day");
  /** @type {(name: string, value: string | number) => HTMLElement} */
  const figure = (name, value) => h("div", {}, h("dt", {}, name), h("dd", {}, value));
  return h(
    "dl",
    { class: "figures" },
    figure(say("Time"), timeOf(session)),
    figure(say("Mistakes"), mistakes),
    result?.ranked_ms ? figure(say("Ranked time"), formatDuration(result.ranked_ms)) : null,
    result?.streak ? figure(streak, sayFor(result.streak, "{count} day", "{count} days")) : null,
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
    if (SERVERLESS)
      return [
        remark(trouble.message),
        remark(say("This win will count as soon as it can be saved.")),
      ];
    return [
      remark(
        say("This win is kept on this device, and will count as soon as the server hears of it."),
      ),
      game.ranked && remark(say("The ranked time runs until then.")),
    ];
  }
  const previous = result.previous_best_ms === null ? "" : formatDuration(result.previous_best_ms);
  const best = previous
    ? say("New personal best! It was {time}.", { time: previous })
    : say("Your first personal best!");
  return [
    result.best
      ? record(best)
      : previous && remark(say("Your best is {time}.", { time: previous })),
    result.rank !== null && record(say("Number {rank} on the time board.", { rank: result.rank })),
    game.kind === "daily" &&
      !result.streak &&
      remark(say("A past daily does not add to a streak.")),
    result.too_fast && remark(say("That was too fast to count on the leaderboards.")),
    game.hinted && !game.rival && remark(say("With hints, so it sets no time record.")),
    game.assisted &&
      !game.hinted &&
      game.preset &&
      remark(say("An assist made moves, so it sets no time record.")),
  ];
}

/**
 * Says how it went, and nothing about where anything is.
 * @param {Session} session
 */
function shareLine(session) {
  const { game } = session;
  const parts = [
    sharedName(game),
    timeOf(session),
    game.mistakes
      ? sayFor(game.mistakes, "{count} mistake", "{count} mistakes")
      : say("no mistakes"),
    game.hinted && say("with hints"),
    game.assisted && say("assisted"),
    game.result?.streak && sayFor(game.result.streak, "{count}-day streak", "{count}-day streak"),
  ];
  return parts.filter(Boolean).join(" · ");
}

/** @param {GameView} game Its date is in digits, for readers in any language. */
function sharedName(game) {
  if (game.date) return say("Nurikabe daily {date}", { date: game.date });
  const monday = game.kind === "weekly" && game.source?.split("/")[1];
  if (monday) return say("Nurikabe weekly {date}", { date: monday });
  return plainTitle(game);
}

/** @param {GameView} game */
function nextButton(game) {
  const { kind, preset, grade, technique } = game;
  const request = {
    preset: { kind, preset },
    daily: { kind: "preset", preset: grade },
    custom: orderLike(game),
    practice: { kind, technique },
    imported: null,
    weekly: null,
  }[kind];
  return request && button(say("Play another"), () => startGame(request), { kind: "primary" });
}

/** @param {GameView} game A pack has its own order, and a lesson's practice its own aim. */
function harderButton({ id, kind, grade, rival }) {
  if (kind === "practice" || (!grade && !rival)) return null;
  async function start() {
    await sendUnsent();
    await startGame({ kind: "harder", than: id });
  }
  return button(say("Next, a little harder"), pressOnce(start));
}
