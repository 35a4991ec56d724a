// Looking back on a finished game: its replay, its pauses, or the walk-through of its puzzle.

import { readGrid } from "../board/grid.js";
import { StrokeLog } from "../game/log.js";
import { readSave } from "../game/saves.js";
import { fetchGame, sendUnsent } from "../game/sync.js";
import { gameTitle } from "../game/titles.js";
import { api } from "../lib/api.js";
import { fill, h } from "../lib/dom.js";
import { ApiError } from "../lib/errors.js";
import { JOB_PATIENCE_MS } from "../lib/waiting.js";
import { say } from "../lib/words.js";
import { pausesCard } from "../progress/pauses.js";
import { survey } from "../rules/check.js";
import { navigate } from "../shell/router.js";
import { Bookmark } from "./bookmark.js";
import { replay } from "./replay.js";
import { studyBoard, studyPage } from "./study.js";
import { walkthrough } from "./walkthrough.js";

/** @import { Board } from "../board/board.js" */
/** @import { GameView } from "api" */
/** @import { Screen } from "../shell/router.js" */
/**
 * @typedef {object} View
 * @property {string} name
 * @property {string} other The view that its header links to.
 * @property {(board: Board, game: GameView, signal: AbortSignal, query: URLSearchParams) => Promise<HTMLElement>} card
 */

/** @type {Record<string, View>} */
const VIEWS = {
  replay: {
    name: say("Replay"),
    other: "walkthrough",
    card: async (board, { strokes }, signal) => replay({ board, strokes, signal }),
  },
  pauses: { name: say("Longest pauses"), other: "replay", card: pausesCard },
  walkthrough: {
    name: say("Walk-through"),
    other: "replay",
    async card(board, { id }, signal) {
      const explanation = await api("GET", `/api/games/${id}/walkthrough`, undefined, {
        signal,
        patience: JOB_PATIENCE_MS,
        quiet: true,
      });
      return walkthrough({ board, explanation, signal, bookmark: new Bookmark("walkthrough", id) });
    },
  },
};

/** @param {Screen} screen */
export async function show({ root, params, query, signal, setTitle }) {
  if (!Object.hasOwn(VIEWS, params.view)) {
    throw new ApiError(404, { error: "not-found", message: say("There is no such page.") });
  }
  const { name, other, card } = VIEWS[params.view];
  const game = await loadGame(params.id);
  signal.throwIfAborted();
  const back = { href: `/game/${game.id}`, label: say("Back to the result") };
  const { puzzle } = readGrid(game.grid);
  if (!survey(puzzle, new StrokeLog(puzzle, game.strokes).marks).solved) {
    return navigate(back.href, { replace: true });
  }
  const board = studyBoard(puzzle);
  const detail = Object.values(gameTitle(game)).join(" ");
  const aside = h("a", { class: "button quiet", href: `${back.href}/${other}` }, VIEWS[other].name);
  const spinner = h("span", { class: "spinner" });
  const wait = h("p", { class: "caption card row muted late" }, spinner, say("Working it out…"));
  setTitle(name);
  fill(root, studyPage({ name, detail, back, board, aside }, wait));
  wait.replaceWith(await card(board, game, signal, query));
}

/**
 * From the server, or while that is away, from this browser's copy.
 * @param {string} id
 */
async function loadGame(id) {
  try {
    await sendUnsent();
    return await fetchGame(id);
  } catch (error) {
    const save = error instanceof ApiError && error.passing && readSave(id);
    if (!save) throw error;
    return save.game;
  }
}
