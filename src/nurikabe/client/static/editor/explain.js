// A draft's explanation, step by step.

import { studyBoard, studyPage } from "../learn/study.js";
import { walkthrough } from "../learn/walkthrough.js";
import { api } from "../lib/api.js";
import { fill, h } from "../lib/dom.js";
import { formatSize } from "../lib/format.js";
import { JOB_PATIENCE_MS } from "../lib/waiting.js";
import { say } from "../lib/words.js";
import { Draft } from "./draft.js";
import { fillWhenReady } from "./parts.js";

/** @import { Screen } from "../shell/router.js" */

/** @param {Screen} screen */
export async function show({ root, params, signal, setTitle }) {
  const draft = Draft.open(params.id);
  const { puzzle } = draft.position;
  const board = studyBoard(puzzle);
  const [name, detail] = [say("Walk-through"), `${draft.name} · ${formatSize(puzzle)}`];
  const back = { href: draft.address, label: say("Back to the draft") };
  const card = h("div", { class: "caption card row", role: "status" });
  setTitle(name);
  fill(root, studyPage({ name, detail, back, board }, card));
  await fillWhenReady(card, say("Working it out…"), async () => {
    const options = { signal, patience: JOB_PATIENCE_MS, quiet: true };
    const explanation = await api("POST", "/api/editor/walkthrough", puzzle, options);
    card.replaceWith(walkthrough({ board, explanation, signal }));
    return null;
  });
}
