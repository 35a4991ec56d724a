// The menu's ways into a game: the presets, a custom size, and the games left unfinished.

import { readGrid } from "../board/grid.js";
import { picture } from "../board/picture.js";
import { removeSave } from "../game/saves.js";
import { startGame } from "../game/start.js";
import { settleUnsent } from "../game/sync.js";
import { gameTitle } from "../game/titles.js";
import { api, pressOnce } from "../lib/api.js";
import { button, iconButton } from "../lib/controls.js";
import { confirmDialog } from "../lib/dialog.js";
import { h } from "../lib/dom.js";
import { ApiError } from "../lib/errors.js";
import { formatDuration, formatSize } from "../lib/format.js";
import { icon } from "../lib/icons.js";
import { gradeName } from "../lib/names.js";
import { toast } from "../lib/toast.js";
import { say, sayAs } from "../lib/words.js";
import { progressLink } from "../progress/offers.js";
import { annotateRules } from "../rules/annotate.js";
import { chart } from "./art.js";
import { askCustom } from "./custom.js";

/** @import { GameSummary, Menu, PresetView } from "api" */

const GAMES_SHOWN_AT_FIRST = 3;
const LARGEST_THUMBNAIL = 2500;

/** @param {Menu} menu */
export function newGames({ presets, custom }) {
  const customise = button(say("Custom size"), () => askCustom(custom), {
    kind: "quiet",
    icon: "sliders",
  });
  return h(
    "section",
    { class: "stack" },
    h("div", { class: "row row-apart" }, h("h2", {}, say("New puzzle")), customise),
    h("div", { class: "presets" }, presets.map(presetCard)),
  );
}

/** One quiet line, which a newcomer is spared. */
export function moreToPlay() {
  const link = { class: "button quiet", href: "/more" };
  const more = h("a", link, say("Weekly giant and packs"), icon("forward"));
  return h("div", { class: "menu-more row" }, progressLink(), more);
}

/** @param {PresetView} preset */
function presetCard(preset) {
  const onclick = () => startGame({ kind: "preset", preset: preset.id });
  const best =
    preset.best_ms === null
      ? say("No time yet")
      : say("Best {time}", { time: formatDuration(preset.best_ms) });
  return h(
    "button",
    { type: "button", class: "preset", onclick },
    chart(preset.id),
    h("span", { class: "preset-name" }, `${formatSize(preset)} ${gradeName(preset.grade)}`),
    h("span", { class: "muted small" }, best),
  );
}

/**
 * @param {GameSummary[]} games
 * @param {(() => void) | null} onDiscard Null where games cannot be discarded.
 */
export function unfinishedGames(games, onDiscard) {
  if (!games.length) return null;
  /** @type {(some: GameSummary[]) => HTMLElement[]} */
  const entries = (some) => some.map((game) => resumeEntry(game, onDiscard));
  const list = h("ul", { class: "resume" }, entries(games.slice(0, GAMES_SHOWN_AT_FIRST)));
  function showAll() {
    const rest = entries(games.slice(GAMES_SHOWN_AT_FIRST));
    list.append(...rest);
    rest[0].querySelector("a")?.focus();
    all.remove();
  }
  const all = button(say("Show all {count}", { count: games.length }), showAll, { kind: "quiet" });
  const header = [
    h("h2", {}, sayAs("the unfinished games", "Resume")),
    games.length > GAMES_SHOWN_AT_FIRST && all,
  ];
  return h("section", { class: "stack" }, h("div", { class: "row row-apart" }, header), list);
}

/**
 * @param {GameSummary} game
 * @param {(() => void) | null} onDiscard
 */
function resumeEntry(game, onDiscard) {
  const { name, detail } = gameTitle(game);

  async function discard() {
    const text =
      game.kind === "daily"
        ? say(
            "{name}, {detail}: its marks will be gone for good. Its time, mistakes and hints still count if you play it again.",
            { name, detail },
          )
        : say("{name}, {detail}: its marks and its time will be gone for good.", { name, detail });
    const question = {
      title: say("Discard this game?"),
      text,
      action: sayAs("a game", "Discard"),
      danger: true,
    };
    if (!(await confirmDialog(question))) return;
    try {
      await settleUnsent();
      await api("DELETE", `/api/games/${game.id}`);
    } catch (error) {
      if (!(error instanceof ApiError) || error.passing) throw error;
      if (error.status !== 404) toast(error.message); // it was won or discarded elsewhere
    }
    removeSave(game.id);
    onDiscard?.();
  }

  return h(
    "li",
    {},
    h(
      "a",
      { href: `/game/${game.id}` },
      h("span", { class: "resume-thumbnail" }, thumbnail(game)),
      h("strong", {}, name),
      h("span", { class: "muted small" }, `${detail} · ${formatDuration(game.elapsed_ms)}`),
    ),
    onDiscard &&
      iconButton("trash", say("Discard {name}, {detail}", { name, detail }), pressOnce(discard)),
  );
}

/** @param {GameSummary} game */
export function thumbnail({ rows, cols, grid, marks }, { solved = false } = {}) {
  if (rows * cols > LARGEST_THUMBNAIL) return chart("expert");
  const position = { puzzle: readGrid(grid).puzzle, marks: readGrid(marks.join("/")).marks };
  return picture(position, {
    solved,
    annotate: (...board) => annotateRules(...board, { breaks: false }),
  });
}
