// Takes a game's puzzle elsewhere: into a link, onto paper, or into the editor.

import { noMarks, SEA } from "../board/grid.js";
import { Draft } from "../editor/draft.js";
import { fillWhenReady, whileOpen } from "../editor/parts.js";
import { linkField, playLink } from "../editor/share.js";
import { costOfHelp } from "../learn/help.js";
import { api, pressOnce } from "../lib/api.js";
import { button } from "../lib/controls.js";
import { confirmDialog, openDialog } from "../lib/dialog.js";
import { h } from "../lib/dom.js";
import { printPuzzle } from "../lib/print.js";
import { JOB_PATIENCE_MS } from "../lib/waiting.js";
import { paragraph, say } from "../lib/words.js";
import { navigate } from "../shell/router.js";
import { puzzleTitle } from "./titles.js";

/** @import { GameContext } from "./screen.js" */

const LABEL = say("Share, print or edit");
const EDITOR_HELPS = say("The editor shows the solution, so this counts as help.");

/** @param {GameContext} game */
export function outletTool(game) {
  game.addTool({ label: LABEL, icon: "share", place: "more", run: () => openOutlets(game) });
}

/** @param {GameContext} game For the finish card. */
export function outletAction(game) {
  return button(LABEL, () => openOutlets(game), { kind: "quiet" });
}

/** @param {GameContext} game */
function openOutlets(game) {
  const { session } = game;
  const { puzzle, marks, solved } = session;
  const title = puzzleTitle(session.game);
  const links = h("div", { class: "stack outlet-links" });
  const status = h(
    "p",
    { class: "muted small", role: "status" },
    say("A link holds only the clues."),
  );
  const marked = solved
    ? {
        label: say("Print the solution"),
        solution: [...marks.keys()].filter((at) => marks[at] === SEA),
      }
    : { label: say("Print with my marks"), marks };
  const ways = h(
    "div",
    { class: "more-tools" },
    button(say("Print the puzzle"), () => printPuzzle({ puzzle, title }), { icon: "print" }),
    marks.some(Boolean) &&
      button(marked.label, () => printPuzzle({ puzzle, title, ...marked }), { icon: "print" }),
    button(
      say("Open in the editor"),
      pressOnce(() => edit(game, title)),
      { icon: "pencil" },
    ),
  );
  const signal = whileOpen(openDialog(say("This puzzle"), links, status, ways), game.signal);
  fillWhenReady(links, say("Making the links…"), async () => {
    const options = { signal, patience: JOB_PATIENCE_MS, quiet: true };
    const { url } = await api("POST", "/api/editor/link", puzzle, options);
    return [
      linkField(say("Link to play"), playLink(url, title), status),
      linkField("puzz.link", url, status),
    ];
  });
}

/**
 * An open game's marks go along, so that the editor can explain the rest from there.
 * @param {GameContext} game
 * @param {string} title
 */
async function edit({ session, signal }, title) {
  const { puzzle, solved } = session;
  if (!solved && !session.game.hinted) {
    const cost = costOfHelp(session.game);
    const question = { title: say("Open it in the editor?"), action: say("Open the editor") };
    if (cost && !(await confirmDialog({ ...question, text: paragraph(EDITOR_HELPS, cost) })))
      return;
    await session.ask("outside-help");
    session.update({ hinted: true, ranked: false });
  }
  if (signal.aborted) return;
  const position = { puzzle, marks: solved ? noMarks(puzzle) : session.marks };
  const same = Draft.all().find((draft) => draft.title === title && draft.shows(position));
  navigate((same ?? Draft.create(position, title)).address);
}
