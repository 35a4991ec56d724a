// The look of the game, the player's name, and their data.

import { assistSwitches } from "../assists/switches.js";
import { engineProgress } from "../engine/progress.js";
import { removeAllSaves } from "../game/saves.js";
import { SERVERLESS } from "../lib/addresses.js";
import { api, pressOnce } from "../lib/api.js";
import { button, field, form } from "../lib/controls.js";
import { confirmDialog, openDialog } from "../lib/dialog.js";
import { fill, h } from "../lib/dom.js";
import { ApiError } from "../lib/errors.js";
import { capitalise, plural } from "../lib/format.js";
import { boardToggles, preferences, setPreferences } from "../lib/preferences.js";
import { copyText } from "../lib/share.js";
import { toast } from "../lib/toast.js";
import { watch } from "../lib/watch.js";
import { askMenu } from "../menu/watch.js";
import { navigate } from "../shell/router.js";
import { exportedFile, importFile } from "./player-data.js";

/** @import { Menu, PlayerView } from "api" */
/** @import { Child } from "../lib/dom.js" */

const THEMES = ["system", "light", "dark"];
const LONGEST_NAME = 24;

/** @param {import("../shell/router.js").Screen} screen */
export async function show({ root, signal, setTitle }) {
  setTitle("Settings");
  const display = section("Display", null, h("div", {}, themeChoice(), boardToggles()));
  const assists = section("Assists", null, assistSwitches());
  const page = h(
    "div",
    { class: "page page-narrow stack" },
    h("h1", {}, "Settings"),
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
    notice.textContent = offline ? "Your name and your data need a connection." : message;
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
  const choices = THEMES.map((theme) => {
    const onchange = () => setPreferences({ theme });
    const checked = theme === preferences.theme;
    const input = h("input", { type: "radio", name: "theme", checked, onchange });
    return h("label", {}, input, capitalise(theme));
  });
  const group = h("div", { class: "segments", role: "radiogroup", "aria-label": "Theme" }, choices);
  return h("div", { class: "row row-apart" }, "Theme", group);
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
    toast(saved.name ? "Name saved." : "You are anonymous.");
  }
  const submit = h("button", { class: "button" }, "Save name");
  return section(
    "Your name",
    "Shown on the leaderboards. Leave it empty to stay anonymous.",
    form("field-row", pressOnce(save), field("Display name", name), submit),
  );
}

/** @param {PlayerView} player */
function recoverySection(player) {
  async function makeCode() {
    const text = "The code that you made before will stop working.";
    const question = { title: "Replace your code?", text, action: "Replace" };
    if (player.has_recovery_code && !(await confirmDialog(question))) return;
    const { code } = await api("POST", "/api/player/recovery-code");
    player.has_recovery_code = true;
    const shown = h("p", { class: "recovery-code" }, code);
    openDialog(
      "Your recovery code",
      shown,
      h("p", {}, "Keep it safe: it is shown only once, and whoever has it can play as you."),
      button("Copy the code", () => copyText(shown), { kind: "primary" }),
    );
  }

  const typing = { autocomplete: "off", autocapitalize: "characters", spellcheck: "false" };
  const code = h("input", { required: true, ...typing });
  async function recover() {
    const { you } = await api("POST", "/api/player/recovery-code/owner", { code: code.value });
    if (you) return toast("That is your own code: this device is already you.");
    const text = costOfSwitching(await askMenu()); // afresh, as another tab may have played
    const question = { title: "Switch to that player?", action: "Switch", danger: true };
    if (text && !(await confirmDialog({ ...question, text }))) return;
    await api("POST", "/api/player/recover", { code: code.value });
    startAfresh("Welcome back. Your progress is here.");
  }

  const submit = h("button", { class: "button" }, "Use code");
  return section(
    "Another device",
    "There is no account. A recovery code carries your games, streak and records to another " +
      "device, or back to this one if its cookies are cleared.",
    h("div", {}, button("Make a recovery code", pressOnce(makeCode))),
    form("field-row", pressOnce(recover), field("Recovery code", code), submit),
  );
}

/**
 * @param {Menu} menu
 * @returns {string | null} Null for a player who has nothing to lose.
 */
function costOfSwitching({ player, daily, resume }) {
  const progress = [
    player.solved ? plural(player.solved, "solved puzzle") : [],
    daily.streak ? `a streak of ${plural(daily.streak, "day")}` : [],
    resume.length ? plural(resume.length, "unfinished game") : [],
    player.name ? `the name “${player.name}”` : [],
  ].flat();
  if (!progress.length) return null;
  const list = new Intl.ListFormat("en-GB").format(progress);
  const wayBack = player.has_recovery_code
    ? "The recovery code that you made for this player brings it all back."
    : "To be able to come back, cancel and make a recovery code here first.";
  return `Players are not merged, so you would leave behind ${list}. ${wayBack}`;
}

function offlineSection() {
  const worker = navigator.serviceWorker;
  const state = h("p", { role: "status" });
  state.textContent = worker
    ? "This device is still fetching the game, and needs a connection until it has it."
    : "This browser cannot keep the game here, so it needs a connection to open.";
  worker?.ready.then(() => fill(state, "This device has the whole game, and needs no connection."));
  return section("Playing offline", null, state);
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
      fill(status, "Importing…", " ", engineProgress());
      const moved = await importFile(file, (done, all) => {
        fill(status, `Importing: ${done} of ${all} games…`);
      });
      fill(status, importReport(moved).join(" "));
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
      fill(status, error.message, error.passing && " Choose the file again to import the rest.");
    }
  }

  async function deleteData() {
    const text = SERVERLESS
      ? "Your games, streak and records will be gone for good."
      : "Your games, streak, records and name will be gone for good, on every device.";
    const question = { title: "Delete your data?", text, action: "Delete", danger: true };
    if (!(await confirmDialog(question))) return;
    await api("DELETE", "/api/player");
    startAfresh("Your data has been deleted.");
  }

  const accept = ".json,application/json";
  const picker = h("input", {
    type: "file",
    accept,
    hidden: true,
    onchange: pressOnce(importData),
  });
  return section(
    "Your data",
    SERVERLESS
      ? "Your games are kept in this browser alone. Export them as a backup, or to import them on another device or site."
      : "The server keeps your games and your name, under one anonymous cookie. Games that you import from another site count in your own records, but not on the leaderboards.",
    h(
      "div",
      { class: "row" },
      button("Export my data", pressOnce(exportData), { icon: "download" }),
      button("Import my data", () => picker.click()),
      button("Delete my data", pressOnce(deleteData), { kind: "danger", icon: "trash" }),
      picker,
    ),
    status,
  );
}

/** @param {import("api").Moved} moved */
function importReport({ taken, known, faults }) {
  /** @type {(count: number, one: string, many: string) => string[]} */
  const counted = (count, one, many) => (count ? [count === 1 ? one : many] : []);
  const left = faults.length;
  const report = [
    ...counted(taken, "1 game was imported.", `${taken} games were imported.`),
    ...counted(known, "1 game was here already.", `${known} games were here already.`),
    ...counted(left, "1 game was left out.", `${left} games were left out.`),
    ...faults.slice(0, 1),
  ];
  return report.length ? report : ["The file holds no games."];
}

/** @param {string} message */
function startAfresh(message) {
  removeAllSaves();
  navigate("/menu");
  toast(message);
}
