// The choice of the page's language, in the settings.

import { chooseLanguage, chosenLanguage, LANGUAGES } from "../lib/catalogue.js";
import { field } from "../lib/controls.js";
import { fill, h } from "../lib/dom.js";
import { language, say } from "../lib/words.js";

const TROUBLES = {
  offline: say("That language could not be loaded. Try again when you have a connection."),
  "no-storage": say("This browser cannot save the choice, so the language stays as it is."),
};
/** The history's state across the reload, after which the focus returns to the choice. */
const JUST_CHOSEN = "language-chosen";

export function languageChoice() {
  const chosen = chosenLanguage() ?? "";
  const following = h("option", { value: "" }, say("Follow the browser"));
  const select = h("select", { onchange: choose }, following, LANGUAGES.map(optionFor));
  const status = h("p", { class: "notice", role: "alert", hidden: true });
  select.value = chosen;
  if (chosen && chosen !== language) report("offline");

  /** @param {keyof typeof TROUBLES} trouble */
  function report(trouble) {
    fill(status, TROUBLES[trouble]).hidden = false;
  }

  async function choose() {
    select.disabled = true; // or a slow choice could overtake a later one
    const outcome = await chooseLanguage(select.value || null);
    if (outcome === "chosen") {
      history.replaceState(JUST_CHOSEN, "");
      return location.reload();
    }
    report(outcome);
    Object.assign(select, { value: chosen, disabled: false }).focus();
  }

  if (history.state === JUST_CHOSEN) {
    history.replaceState(null, "");
    requestAnimationFrame(() => select.focus());
  }
  return h("div", { class: "stack" }, field(say("Language"), select), status);
}

/** @param {string} code Under its own name, for one who cannot read the present language. */
function optionFor(code) {
  const name = new Intl.DisplayNames(code, { type: "language" }).of(code);
  return h("option", { value: code, lang: code, translate: "no" }, name);
}
