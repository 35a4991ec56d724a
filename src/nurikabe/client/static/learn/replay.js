// Plays a finished game back, move by move, with the marks that were wrong crossed out.

import { cellsWhere, DOT, EMPTY, noMarks, SEA, withChanges } from "../board/grid.js";
import { currentPlace } from "../lib/addresses.js";
import { button, iconButton } from "../lib/controls.js";
import { fill, h } from "../lib/dom.js";
import { formatDuration } from "../lib/format.js";
import { icon } from "../lib/icons.js";
import { paragraph, say, sayAs, sayFor } from "../lib/words.js";
import { Bookmark } from "./bookmark.js";
import { movesOf } from "./moves.js";
import { Caption, listenToSteppingKeys, setUsable, slider } from "./study.js";
import { namesOf } from "./words.js";

/** @import { Board } from "../board/board.js" */
/** @import { Size } from "../board/grid.js" */
/** @import { LoggedStroke } from "api" */
/** @import { Move } from "./moves.js" */

/** The game's own rhythm is kept, but faster, and with no wait too short to follow or too long. */
const SPEED = 5;
const SHORTEST_WAIT_MS = 200;
const LONGEST_WAIT_MS = 1200;
const LONG_THOUGHT_MS = 15_000;
const MOST_CELLS_NAMED = 4;

/**
 * Returns the card that tells the moves, and has the controls.
 * @param {{ board: Board, strokes: LoggedStroke[], signal: AbortSignal }} parts
 */
export function replay({ board, strokes, signal }) {
  const { puzzle } = board;
  const moves = movesOf(puzzle, strokes);
  const last = moves.length;
  /** @type {Bookmark<number>} */
  const bookmark = new Bookmark("replay", currentPlace().pathname);
  /** @type {(count: number) => Uint8Array} */
  const marksAfter = (count) =>
    withChanges(
      noMarks(puzzle),
      moves.slice(0, count).flatMap(({ changes }) => changes),
    );
  /** @type {(count: number) => number} */
  const timeAfter = (count) => moves[count - 1]?.ms ?? 0;
  const won = marksAfter(last);
  let shown = 0;
  let timer = 0;

  const back = iconButton("back", say("Previous"), () => seek(shown - 1));
  const next = iconButton("forward", say("Next"), () => seek(shown + 1));
  const track = slider(sayAs("one of a game's moves", "Move"), last, seek);
  const toggle = button("", () => setPlaying(!timer), { kind: "primary" });
  const caption = new Caption(back, track, next, toggle);

  /** @param {number} count */
  function seek(count) {
    setPlaying(false);
    draw(Math.max(0, Math.min(last, count)));
  }

  /** @param {boolean} playing */
  function setPlaying(playing) {
    clearTimeout(timer);
    timer = 0;
    if (playing && shown === last) draw(0);
    if (playing) waitForNext();
    caption.setSilent(playing);
    toggle.setAttribute(
      "aria-label",
      playing ? sayAs("a replay", "Pause") : sayAs("a replay", "Play"),
    );
    fill(toggle, icon(playing ? "pause" : "play"));
  }

  function waitForNext() {
    const wait = (timeAfter(shown + 1) - timeAfter(shown)) / SPEED;
    timer = setTimeout(advance, Math.max(SHORTEST_WAIT_MS, Math.min(LONGEST_WAIT_MS, wait)));
  }

  function advance() {
    draw(shown + 1);
    if (shown < last) waitForNext();
    else setPlaying(false);
  }

  /** @param {number} count */
  function draw(count) {
    shown = count;
    bookmark.write(count);
    const marks = marksAfter(count);
    const move = moves[count - 1];
    const wrong = cellsWhere(
      marks,
      (mark, cell) => mark !== EMPTY && (mark === SEA) !== (won[cell] === SEA),
    );
    const latest = move && count < last ? move.changes.map(([cell]) => cell) : [];
    board.setMarks(marks);
    board.setSolved(count === last);
    board.highlight("look", latest);
    board.highlight("mistake", count < last ? wrong : []);
    board.keepInView(latest, [...marks.keys()]);

    const thought = timeAfter(count) - timeAfter(count - 1);
    const text = paragraph(
      move ? describeMove(puzzle, move) : say("The board as you found it."),
      thought >= LONG_THOUGHT_MS &&
        say("You thought for {time} first.", { time: formatDuration(thought) }),
      count === last && say("Solved!"),
      count < last &&
        wrong.length > 0 &&
        sayFor(wrong.length, "Crossed out: 1 wrong mark.", "Crossed out: {count} wrong marks."),
    );
    const place = say("Move {number} of {total}", { number: count, total: last });
    caption.show(formatDuration(timeAfter(count)), place, h("p", {}, text));
    track.value = String(count);
    track.setAttribute("aria-valuetext", place);
    setUsable(back, count > 0);
    setUsable(next, count < last);
  }

  listenToSteppingKeys((direction) => seek(shown + direction), signal);
  signal.addEventListener("abort", () => clearTimeout(timer));
  const place = bookmark.returning ? bookmark.read() : null;
  draw(Math.min(last, place ?? 0));
  setPlaying(!place && !matchMedia("(prefers-reduced-motion: reduce)").matches);
  return caption.element;
}

/**
 * @param {Size} size
 * @param {Omit<Move, "ms">} move
 */
export function describeMove(size, { kind, changes }) {
  if (kind === "restart") return say("Started again.");
  const deeds = [EMPTY, SEA, DOT].flatMap((made) => {
    const marked = changes.filter(([, mark]) => mark === made).map(([cell]) => cell);
    const count = marked.length;
    if (count > MOST_CELLS_NAMED) {
      return [
        sayFor(count, "Cleared 1 cell.", "Cleared {count} cells."),
        sayFor(count, "Shaded 1 cell.", "Shaded {count} cells."),
        sayFor(count, "Dotted 1 cell.", "Dotted {count} cells."),
      ][made];
    }
    if (!count) return [];
    const cells = namesOf(size, marked);
    return [
      say("Cleared {cells}.", { cells }),
      say("Shaded {cells}.", { cells }),
      say("Dotted {cells}.", { cells }),
    ][made];
  });
  const opening = { paint: "", undo: say("Undo."), redo: say("Redo.") }[kind];
  return paragraph(opening, ...(deeds.length ? deeds : [say("Nothing changed.")]));
}
