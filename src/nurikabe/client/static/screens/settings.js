// The look of the game, the player's name, and their data.

import { assistSwitches } from "../assists/switches.js";
import { engineProgress } from "../engine/progress.js";
import { boardToggles } from "../game/display-switches.js";
import { removeAllSaves } from "../game/saves.js";
import { settleUnsent } from "../game/sync.js";
import { SERVERLESS } from "../lib/addresses.js";
import { api, pressOnce } from "../lib/api.js";
import { button, field, form } from "../lib/controls.js";
import { confirmDialog, openDialog } from "../lib/dialog.js";
import { fill, h } from "../lib/dom.js";
import { ApiError } from "../lib/errors.js";
import { preferences, setPreferences } from "../lib/preferences.js";
import { copyText } from "../lib/share.js";
import { toast } from "../lib/toast.js";
import { watch } from "../lib/watch.js";
import { listed, paragraph, say, sayAs, sayFor } from "../lib/words.js";
import { askMenu } from "../menu/watch.js";
import { navigate } from "../shell/router.js";
import { languageChoice } from "./language.js";
import { exportedFile, importFile } from "./player-data.js";

/** @import { Menu, PlayerView } from "api" */
/** @import { Child } from "../lib/dom.js" */

const THEMES = {
  system: sayAs("a theme", "System"),
  light: sayAs("a theme", "Light"),
  dark: sayAs("a theme", "Dark"),
};
const LONGEST_NAME = 24;

/** @param {import("../shell/router.js").Screen} screen */
export async function show({ root, signal, setTitle }) {
  setTitle(say("Settings"));
  const display = section(
    say("Display"),
    null,
    languageChoice(),
    h("div", {}, themeChoice(), boardToggles()),
  );
  const assists = section(say("Assists"), null, assistSwitches());
  const page = h(
    "div",
    { class: "page page-narrow stack" },
    h("h1", {}, say("Settings")),
    display,
    assists,
  );
  fill(root, page);
  const notice = h("p", { class: "notice" });
  let complete = false;

  /** @param {Menu} menu */
  function onAnswer({ player }) {
    notice.remove();
    if (!complete)
      page.append(
        ...(SERVERLESS ? [offlineSection()] : [nameSection(player), recoverySection(player)]),
        dataSection(),
      );
    complete = true;
  }

  /** @param {ApiError} error */
  function onTrouble({ offline, message }) {
    notice.textContent =
      offline && !SERVERLESS ? say("Your name and your data need a connection.") : message;
    if (!complete) page.append(notice);
  }

  await watch({ ask: askMenu, onAnswer, onTrouble }, signal).first;
}

/**
 * @param {string} title
 * @param {string | null} text
 * @param {...Child} content
 */
function section(title, text, ...content) {
  const explanation = text && h("p", { class: "muted" }, text);
  return h("section", { class: "card stack" }, h("h2", {}, title), explanation, content);
}

function themeChoice() {
  const choices = Object.entries(THEMES).map(([theme, name]) => {
    const onchange = () => setPreferences({ theme });
    const checked = theme === preferences.theme;
    const input = h("input", { type: "radio", name: "theme", checked, onchange });
    return h("label", {}, input, name);
  });
  const group = h(
    "div",
    { class: "segments", role: "radiogroup", "aria-label": sayAs("light or dark", "Theme") },
    choices,
  );
  return h("div", { class: "row row-apart" }, sayAs("light or dark", "Theme"), group);
}

/** @param {PlayerView} player */
function nameSection(player) {
  const name = h("input", {
    maxlength: LONGEST_NAME,
    value: player.name,
    autocomplete: "nickname",
  });
  async function save() {
    /** @type {PlayerView} */
    const saved = await api("PUT", "/api/player/name", { name: name.value });
    name.value = saved.name ?? "";
    toast(saved.name ? say("Name saved.") : say("You are anonymous."));
  }
  const submit = h("button", { class: "button" }, say("Save name"));
  return section(
    say("Your name"),
    say("Shown on the leaderboards. Leave it empty to stay anonymous."),
    form("field-row", pressOnce(save), field(say("Display name"), name), submit),
  );
}

/** @param {PlayerView} player */
function recoverySection(player) {
  async function makeCode() {
    const text = say("The code that you made before will stop working.");
    const question = { title: say("Replace your code?"), text, action: say("Replace") };
    if (player.has_recovery_code && !(await confirmDialog(question))) return;
    const { code } = await api("POST", "/api/player/recovery-code");
    player.has_recovery_code = true;
    const shown = h("p", { class: "recovery-code", translate: "no" }, code);
    openDialog(
      say("Your recovery code"),
      shown,
      h("p", {}, say("Keep it safe: it is shown only once, and whoever has it can play as you.")),
      button(say("Copy the code"), () => copyText(shown), { kind: "primary" }),
    );
  }

  const typing = { autocomplete: "off", autocapitalize: "characters", spellcheck: "false" };
  const code = h("input", { required: true, ...typing });
  async function recover() {
    const { you } = await api("POST", "/api/player/recovery-code/owner", { code: code.value });
    if (you) return toast(say("That is your own code: this device is already you."));
    const text = costOfSwitching(await askMenu()); // afresh, as another tab may have played
    const question = { title: say("Switch to that player?"), action: say("Switch"), danger: true };
    if (text && !(await confirmDialog({ ...question, text }))) return;
    await api("POST", "/api/player/recover", { code: code.value });
    startAfresh(say("Welcome back. Your progress is here."));
  }

  const submit = h("button", { class: "button" }, say("Use code"));
  return section(
    say("Another device"),
    say(
      "There is no account. A recovery code carries your games, streak and records to another " +
        "device, or back to this one if its cookies are cleared.",
    ),
    h("div", {}, button(say("Make a recovery code"), pressOnce(makeCode))),
    form("field-row", pressOnce(recover), field(say("Recovery code"), code), submit),
  );
}

/**
 * @param {Menu} menu
 * @returns {string | null} Null for a player who has nothing to lose.
 */
function costOfSwitching({ player, daily, resume }) {
  const progress = [
    player.solved ? sayFor(player.solved, "{count} solved puzzle", "{count} solved puzzles") : [],
    daily.streak ? sayFor(daily.streak, "a streak of {count} day", "a streak of {count} days") : [],
    resume.length
      ? sayFor(resume.length, "{count} unfinished game", "{count} unfinished games")
      : [],
    player.name ? say("the name “{name}”", { name: player.name }) : [],
  ].flat();
  if (!progress.length) return null;
  const cost = say("Players are not merged, so you would leave behind {list}.", {
    list: listed(progress),
  });
  const wayBack = player.has_recovery_code
    ? say("The recovery code that you made for this player brings it all back.")
    : say("To be able to come back, cancel and make a recovery code here first.");
  return paragraph(cost, wayBack);
}

function offlineSection() {
  const worker = navigator.serviceWorker;
  const state = h("p", { role: "status" });
  state.textContent = worker
    ? say("This device is still fetching the game, and needs a connection until it has it.")
    : say("This browser cannot keep the game here, so it needs a connection to open.");
  worker?.ready.then(() =>
    fill(state, say("This device has the whole game, and needs no connection.")),
  );
  return section(say("Playing offline"), null, state);
}

function dataSection() {
  const status = h("p", { role: "status" });

  async function exportData() {
    const href = URL.createObjectURL(await exportedFile());
    h("a", { href, download: "nurikabe-player.json" }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
  }

  async function importData() {
    const [file] = picker.files ?? [];
    picker.value = ""; // or the same file could not be chosen again
    if (!file) return;
    try {
      fill(status, say("Importing…"), " ", engineProgress());
      const moved = await importFile(file, (done, all) => {
        fill(
          status,
          sayFor(all, "Importing: {done} of {count} game…", "Importing: {done} of {count} games…", {
            done,
          }),
        );
      });
      fill(status, importReport(moved));
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
      const advice = error.passing && say("Choose the file again to import the rest.");
      fill(status, paragraph(error.message, advice));
    }
  }

  async function deleteData() {
    const text = SERVERLESS
      ? say("Your games, streak and records will be gone for good.")
      : say("Your games, streak, records and name will be gone for good, on every device.");
    const question = { title: say("Delete your data?"), text, action: say("Delete"), danger: true };
    if (!(await confirmDialog(question))) return;
    await settleUnsent();
    await api("DELETE", "/api/player");
    startAfresh(say("Your data has been deleted."));
  }

  const accept = ".json,application/json";
  const picker = h("input", {
    type: "file",
    accept,
    hidden: true,
    onchange: pressOnce(importData),
  });
  return section(
    say("Your data"),
    SERVERLESS
      ? say(
          "Your games are kept in this browser alone. Export them as a backup, or to import them on another device or site.",
        )
      : say(
          "The server keeps your games and your name, under one anonymous cookie. Games that you import from another site count in your own records, but not on the leaderboards.",
        ),
    h(
      "div",
      { class: "row" },
      button(say("Export my data"), pressOnce(exportData), { icon: "download" }),
      button(say("Import my data"), () => picker.click()),
      button(say("Delete my data"), pressOnce(deleteData), { kind: "danger", icon: "trash" }),
      picker,
    ),
    status,
  );
}

/** @param {import("./player-data.js").Imported} imported */
function importReport({ taken, known, left, packs, faults }) {
  const report = paragraph(
    taken > 0 && sayFor(taken, "{count} game was imported.", "{count} games were imported."),
    known > 0 &&
      sayFor(known, "{count} game was here already.", "{count} games were here already."),
    packs > 0 && sayFor(packs, "{count} pack was imported.", "{count} packs were imported."),
    left > 0 && sayFor(left, "{count} game was left out.", "{count} games were left out."),
    faults[0],
  );
  return report || say("The file holds no games.");
}

/** @param {string} message */
function startAfresh(message) {
  removeAllSaves();
  navigate("/menu");
  toast(message);
}
