// A draft's explanation, step by step.

import { studyBoard, studyPage } from "../learn/study.js";
import { walkthrough } from "../learn/walkthrough.js";
import { api } from "../lib/api.js";
import { fill, h } from "../lib/dom.js";
import { formatSize } from "../lib/format.js";
import { JOB_PATIENCE_MS } from "../lib/waiting.js";
import { Draft } from "./draft.js";
import { waiting } from "./parts.js";
import { messageOf } from "./requests.js";

/** @import { Screen } from "../shell/router.js" */

/** @param {Screen} screen */
export async function show({ root, params, signal, setTitle }) {
  const draft = Draft.open(params.id);
  const { puzzle } = draft.position;
  const board = studyBoard(puzzle);
  const [name, detail] = ["Walk-through", `${draft.name} · ${formatSize(puzzle)}`];
  const back = { href: draft.address, label: "Back to the draft" };
  const card = h("p", { class: "caption card row", role: "status" }, waiting("Working it out…"));
  setTitle(name);
  fill(root, studyPage({ name, detail, back, board }, card));
  try {
    const explanation = await api("POST", "/api/editor/walkthrough", puzzle, {
      signal,
      patience: JOB_PATIENCE_MS,
    });
    card.replaceWith(walkthrough({ board, explanation, signal }));
  } catch (error) {
    fill(card, messageOf(error));
  }
}
