// Plays a finished game back, stroke by stroke, with the marks that were wrong crossed out.

import { cellName, cellsWhere, changesBetween, EMPTY, SEA } from "../board/grid.js";
import { StrokeLog } from "../game/log.js";
import { button, iconButton } from "../lib/controls.js";
import { fill, h } from "../lib/dom.js";
import { capitalise, formatDuration, plural } from "../lib/format.js";
import { icon } from "../lib/icons.js";
import { Caption, listenToArrows, setUsable, slider } from "./study.js";

/** @import { Board } from "../board/board.js" */
/** @import { Change, Size } from "../board/grid.js" */
/** @import { Stroke } from "../lib/api.js" */

/** The game's own rhythm is kept, but faster, and with no wait too short to follow or too long. */
const SPEED = 5;
const SHORTEST_WAIT_MS = 200;
const LONGEST_WAIT_MS = 1200;
const LONG_THOUGHT_MS = 15_000;
const MOST_CELLS_NAMED = 4;
/** By mark. */
const VERBS = ["cleared", "shaded", "dotted"];

/**
 * Returns the card that tells the strokes, and has the controls.
 * @param {{ board: Board, strokes: Stroke[], signal: AbortSignal }} parts
 */
export function replay({ board, strokes, signal }) {
  const { puzzle } = board;
  const last = strokes.length;
  /** @type {(count: number) => Uint8Array} */
  const marksAfter = (count) => new StrokeLog(puzzle, strokes.slice(0, count)).marks;
  /** @type {(count: number) => number} */
  const timeAfter = (count) => strokes[count - 1]?.ms ?? 0;
  const won = marksAfter(last);
  let shown = 0;
  let timer = 0;

  const back = iconButton("back", "Previous", () => seek(shown - 1));
  const next = iconButton("forward", "Next", () => seek(shown + 1));
  const track = slider("Move", last, seek);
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
    toggle.setAttribute("aria-label", playing ? "Pause" : "Play");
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
    const marks = marksAfter(count);
    const changes = changesBetween(marksAfter(Math.max(0, count - 1)), marks);
    const wrong = cellsWhere(
      marks,
      (mark, cell) => mark !== EMPTY && (mark === SEA) !== (won[cell] === SEA),
    );
    const latest = count < last ? changes.map(([cell]) => cell) : [];
    board.setMarks(marks);
    board.setSolved(count === last);
    board.highlight("look", latest);
    board.highlight("mistake", count < last ? wrong : []);
    if (latest.length) board.reveal(latest[0]);

    const thought = timeAfter(count) - timeAfter(count - 1);
    const sentences = [
      count ? describe(puzzle, strokes[count - 1], changes) : "The board as you found it.",
      thought >= LONG_THOUGHT_MS && `You thought for ${formatDuration(thought)} first.`,
      count === last && "Solved!",
      count < last && wrong.length && `Crossed out: ${plural(wrong.length, "wrong mark")}.`,
    ];
    const place = `Move ${count} of ${last}`;
    const text = sentences.filter(Boolean).join(" ");
    caption.show(formatDuration(timeAfter(count)), place, h("p", {}, text));
    track.value = String(count);
    track.setAttribute("aria-valuetext", place);
    setUsable(back, count > 0);
    setUsable(next, count < last);
  }

  listenToArrows((direction) => seek(shown + direction), signal);
  signal.addEventListener("abort", () => clearTimeout(timer));
  draw(0);
  setPlaying(!matchMedia("(prefers-reduced-motion: reduce)").matches);
  return caption.element;
}

/**
 * @param {Size} size
 * @param {Stroke} stroke
 * @param {Change[]} changes
 */
function describe(size, { kind }, changes) {
  if (kind === "restart") return "Started again.";
  const deeds = VERBS.flatMap((verb, made) => {
    const names = changes.filter(([, mark]) => mark === made).map(([cell]) => cellName(size, cell));
    if (names.length > MOST_CELLS_NAMED) return `${verb} ${names.length} cells`;
    return names.length ? `${verb} ${new Intl.ListFormat("en-GB").format(names)}` : [];
  });
  const said = deeds.join("; ") || "nothing changed";
  return `${capitalise(kind === "paint" ? said : `${kind}: ${said}`)}.`;
}
