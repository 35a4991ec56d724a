// Fails if the browser's code uses what the oldest supported browsers lack, by MDN's tables.
// Usage: node tools/baseline/check.js FOLDER

import { readdirSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { scriptFeatures } from "./scripts.js";
import { styleFeatures } from "./styles.js";

const OLDEST = { safari: 16.4, safari_ios: 16.4, chrome: 111, firefox: 121 };

/** What a browser may lack, with all its values, and what it then does. */
const OPTIONAL = {
  "api.Element.contextmenu_event": "has no menu to hold back",
  "api.Element.touchstart_event": "has no touch screen",
  "api.Element.wheel_event": "has no wheel",
  "api.Navigator.share": "copies to the clipboard",
  "api.PointerEvent.getCoalescedEvents": "follows a drag frame by frame",
  "css.properties.-webkit-tap-highlight-color": "has no such highlight",
  "css.properties.-webkit-text-size-adjust": "does not enlarge text",
  "css.properties.-webkit-touch-callout": "has no such menu",
  "css.properties.content-visibility": "lays out all rows of a huge board",
  "css.properties.cursor": "has no cursor",
  "css.properties.font-family": "takes the next font",
  "css.properties.forced-color-adjust": "forces no colours",
  "css.properties.hyphenate-limit-chars": "hyphenates shorter words too",
  "css.properties.hyphens": "takes the prefixed one beside it",
  "css.properties.resize": "keeps a field's size",
  "css.properties.scrollbar-width": "shows its usual scroll bars",
  "css.properties.text-wrap": "breaks lines as usual",
  "css.properties.user-select": "takes the prefixed one beside it",
  "css.properties.word-break.auto-phrase": "breaks Japanese between any two characters",
  "html.global_attributes.autocapitalize": "has no keyboard on its screen",
};

const tables = createRequire(import.meta.url)("@mdn/browser-compat-data");

function lacking({ support }) {
  return Object.keys(OLDEST).filter(
    (browser) =>
      ![support[browser]].flat().some((entry) => {
        const since = Number.parseFloat(String(entry.version_added).replace("≤", ""));
        const until = Number.parseFloat(entry.version_removed ?? "Infinity");
        const plain = !entry.prefix && !entry.alternative_name && !entry.flags;
        return plain && since <= OLDEST[browser] && OLDEST[browser] < until;
      }),
  );
}

function isOptional(name) {
  return Object.keys(OPTIONAL).some((optional) => `${name}.`.startsWith(`${optional}.`));
}

const folder = process.argv[2];
const files = readdirSync(folder, { recursive: true }).map((name) => join(folder, name));
const uses = [
  ...files.filter((name) => name.endsWith(".css")).flatMap((name) => [...styleFeatures(name)]),
  ...scriptFeatures(files.filter((name) => name.endsWith(".js"))),
];
// A use has the names that it may stand under in the tables, the likeliest first.
for (const { place, names } of uses) {
  const entry = (name) => name.split(".").reduce((table, key) => table?.[key], tables)?.__compat;
  const name = names.find(entry);
  const browsers = name && !isOptional(name) ? lacking(entry(name)) : [];
  if (!browsers.length) continue;
  const list = browsers.map((browser) => `${browser} ${OLDEST[browser]}`).join(", ");
  console.error(`${place}: ${name} is not in ${list}`);
  process.exitCode = 1;
}
