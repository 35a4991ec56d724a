// Steps through a won game's longest pauses: the board as it stood, and what there was to find.

import { DOT, EMPTY, readGrid, SEA, withChanges } from "../board/grid.js";
import { Bookmark } from "../learn/bookmark.js";
import { cellsAt, drawFrame, framesOfChain, wordsOf } from "../learn/frames.js";
import { describeMove } from "../learn/replay.js";
import { Caption, listenToSteppingKeys, setUsable, slider } from "../learn/study.js";
import { namesOf } from "../learn/words.js";
import { button, iconButton } from "../lib/controls.js";
import { h } from "../lib/dom.js";
import { formatDuration } from "../lib/format.js";
import { paragraph, say, sayFor } from "../lib/words.js";
import { fetchPauses } from "./offers.js";

/** @import { GameView, Pause } from "api" */
/** @import { Board } from "../board/board.js" */
/** @import { Change, Marks, Size } from "../board/grid.js" */
/** @import { Frame, Place } from "../learn/frames.js" */
/** @typedef {Frame & { marks: Marks, pause: number, link?: HTMLElement }} Scene */

/**
 * @param {Board} board
 * @param {GameView} game
 * @param {AbortSignal} signal
 * @param {URLSearchParams} query Its `pause` is the one to start at, from 1.
 */
export async function pausesCard(board, game, signal, query) {
  const pauses = await fetchPauses(game.id, signal);
  if (!pauses.length) {
    board.setMarks(readGrid(game.marks.join("/")).marks);
    board.setSolved(true);
    return h(
      "p",
      { class: "caption card row muted" },
      say("You never paused for as long as a second."),
    );
  }
  const scenes = pauses.flatMap((pause, at) => scenesOf(board.puzzle, pause, at + 1));
  const last = scenes.length - 1;
  /** @type {Bookmark<number>} */
  const bookmark = new Bookmark("pauses", game.id);
  let shown = 0;

  const back = iconButton("back", say("Previous"), () => go(shown - 1));
  const next = button(say("Next"), () => go(shown + 1), { kind: "primary" });
  const track = slider(say("Step"), last, go);
  const caption = new Caption(back, track, next);

  /** @param {number} wanted */
  function go(wanted) {
    shown = Math.max(0, Math.min(last, wanted));
    bookmark.write(shown);
    const scene = scenes[shown];
    const place = say("Pause {number} of {count}", { number: scene.pause, count: pauses.length });
    board.setMarks(scene.marks);
    drawFrame(board, scene);
    caption.show(scene.title, place, ...wordsOf(board, scene), scene.link ?? "");
    track.value = String(shown);
    track.setAttribute("aria-valuetext", `${place} · ${scene.title}`);
    setUsable(back, shown > 0);
    setUsable(next, shown < last);
  }

  listenToSteppingKeys((direction) => go(shown + direction), signal);
  const asked = scenes.findIndex(({ pause }) => pause === Number(query.get("pause")));
  go((bookmark.returning ? bookmark.read() : null) ?? asked);
  return caption.element;
}

/**
 * @param {Size} size
 * @param {Pause} pause
 * @param {number} number
 * @returns {Scene[]}
 */
function scenesOf(size, pause, number) {
  const { marks } = readGrid(pause.marks.join("/"));
  /** @type {(places: Place[], mark: number) => Change[]} */
  const marking = (places, mark) => cellsAt(size, places).map((cell) => [cell, mark]);
  const ghosts = marking(pause.recalled, DOT);
  const { kind, sea, dot, empty } = pause.move;
  const changes = [...marking(sea, SEA), ...marking(dot, DOT), ...marking(empty, EMPTY)];
  const mistake = cellsAt(size, pause.wrong);
  const opening = {
    title: say("You thought for {time}", { time: formatDuration(pause.ms) }),
    text: challenge(size, pause),
    note: ghosts.length
      ? say("A dashed dot is land that your earlier moves had proved.")
      : undefined,
    lit: { mistake },
    ghosts,
  };
  const reason = framesOfChain(size, pause.steps, ghosts, true).flat();
  const advice = say("Take the lesson “{title}”.", { title: pause.title ?? "" });
  const lesson = h("a", { href: `/learn/${pause.technique}` }, advice);
  const ending = {
    title: say("What you did next"),
    text: describeMove(size, { kind, changes }),
    lit: { look: changes.map(([cell]) => cell) },
    marks: withChanges(marks, changes),
    link: pause.technique ? h("p", {}, lesson) : undefined,
  };
  return [opening, ...reason, ending].map((frame) => ({ marks, pause: number, ...frame }));
}

/**
 * @param {Size} size
 * @param {Pause} pause
 */
function challenge(size, { from_ms, title, wrong }) {
  const board = say("This was your board at {time}.", { time: formatDuration(from_ms) });
  if (wrong.length) {
    const cells = namesOf(size, cellsAt(size, wrong));
    return paragraph(
      board,
      sayFor(wrong.length, "The mark at {cells} was wrong.", "The marks at {cells} were wrong.", {
        cells,
      }),
    );
  }
  if (!title) return paragraph(board, say("No step from here was found."));
  return paragraph(board, say("“{title}” was there to find. Can you see it?", { title }));
}
