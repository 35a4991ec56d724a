// Makes the link that dares a friend to beat a win.

import { whileOpen } from "../editor/parts.js";
import { sendUnsent } from "../game/sync.js";
import { fullAddress } from "../lib/addresses.js";
import { api, pressOnce } from "../lib/api.js";
import { button, field, form } from "../lib/controls.js";
import { openDialog } from "../lib/dialog.js";
import { fill, h } from "../lib/dom.js";
import { formatDuration, formatSize } from "../lib/format.js";
import { preferences, setPreferences } from "../lib/preferences.js";
import { shareText } from "../lib/share.js";
import { JOB_PATIENCE_MS } from "../lib/waiting.js";
import { say } from "../lib/words.js";

/** @import { GameContext } from "../game/screen.js" */

const LONGEST_NAME = 24;
const MOST_CELLS = 2500;

/** @param {GameContext} game For the finish card. */
export function challengeAction(game) {
  const { marks, game: played } = game.session;
  const label = played.rival ? say("Send your time back") : say("Challenge a friend");
  const kind = played.rival ? "primary" : undefined;
  return marks.length <= MOST_CELLS && button(label, () => openOffer(game), { kind });
}

/** @param {GameContext} game */
function openOffer({ session, signal: screen }) {
  const typing = { maxlength: LONGEST_NAME, autocomplete: "nickname" };
  const name = h("input", { ...typing, value: preferences.signature });

  async function makeLink() {
    await sendUnsent();
    const path = `/api/games/${session.game.id}/challenge`;
    const { code } = await api("POST", path, { name: name.value }, { patience: JOB_PATIENCE_MS });
    setPreferences({ signature: name.value });
    if (signal.aborted) return;
    const { game, timer } = session;
    const time = formatDuration(game.result?.elapsed_ms ?? timer.ms);
    const dare = say("I solved this {size} Nurikabe in {time}. Beat my time:", {
      size: formatSize(game),
      time,
    });
    const link = h("span", { translate: "no" }, fullAddress(`/challenge?c=${code}`));
    const message = h("p", { class: "challenge-message" }, dare, " ", link);
    const send = button(say("Share the link"), () => shareText(message), {
      kind: "primary",
      icon: "share",
    });
    fill(content, message, send);
    send.focus();
  }

  const content = h(
    "div",
    { class: "stack" },
    form(
      "stack",
      pressOnce(makeLink),
      h("p", {}, say("The link opens this puzzle with your time to beat. It holds no answers.")),
      field(say("Your name, if you like"), name),
      h("button", { class: "button primary", autofocus: true }, say("Make the link")),
    ),
  );
  const signal = whileOpen(openDialog(say("Beat my time"), content), screen);
}
