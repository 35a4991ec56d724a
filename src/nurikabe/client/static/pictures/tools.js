// The buttons under a picture's reading: to go on with it, and to mend its marks.

import { DOT, EMPTY, noMarks, SEA, withChanges } from "../board/grid.js";
import { withClue } from "../editor/edits.js";
import { play } from "../editor/tools.js";
import { historyTools } from "../game/controls.js";
import { wishForHint } from "../learn/tools.js";
import { say, sayAs } from "../lib/words.js";
import { navigate } from "../shell/router.js";

/** @import { Tool } from "../game/toolbar.js" */
/** @import { Review } from "./review.js" */

/**
 * @param {Review} review
 * @returns {Tool[]}
 */
export function tools({ draft, board, typing, verdict }) {
  const playable = () => board.puzzle.clues.some(Boolean) && verdict.finding?.status !== "none";
  const [undo, redo] = historyTools(draft, () => typing.endNumber());

  /** @param {number} mark Laid at the cursor in place of any clue, or taken off if it is there. */
  function toggle(mark) {
    const { puzzle, marks } = withClue(draft.position, board.cursor, 0);
    const wanted = marks[board.cursor] === mark ? EMPTY : mark;
    draft.edit({ puzzle, marks: withChanges(marks, [[board.cursor, wanted]]) });
  }

  return [
    {
      label: sayAs("a verb", "Play"),
      icon: "play",
      key: "p",
      enabled: playable,
      run: () => play(draft),
    },
    {
      label: say("Hint"),
      icon: "bulb",
      key: "h",
      enabled: playable,
      run: () => {
        wishForHint(board.puzzle);
        play(draft);
      },
    },
    { label: say("Sea"), icon: "shade", key: "s", run: () => toggle(SEA) },
    { label: say("Dot"), icon: "dot", key: "d", run: () => toggle(DOT) },
    undo,
    { ...redo, place: "more" },
    {
      label: say("Clear my marks"),
      icon: "erase",
      place: "more",
      enabled: () => draft.position.marks.some(Boolean),
      run: () => draft.edit({ puzzle: board.puzzle, marks: noMarks(board.puzzle) }),
    },
    {
      label: say("Open in the editor"),
      icon: "pencil",
      place: "more",
      run: () => navigate(draft.address),
    },
  ];
}
