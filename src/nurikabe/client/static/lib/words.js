// Looks a message up by its English, and fills its named slots. See docs/translating.md.
// A message is a literal and a whole sentence or label, as `tools.words` reads it from the source.

import { catalogue, language } from "./catalogue.js";

/** @typedef {Record<string, string | number>} Slots A number is written as the language does. */
/** @typedef {Record<string, string | number | Node | ((text: string) => Node)>} RichSlots */

export { language };
/** For `Intl`: the language, as the browser's own region writes it. */
export const locale =
  navigator.languages.find((tag) => new RegExp(`^${language}-[A-Z]{2}$`).test(tag)) ??
  (language.startsWith("en") ? "en-GB" : language);

const plurals = new Intl.PluralRules(language);
const numbers = new Intl.NumberFormat(locale);

/** @type {(message: string, slots?: Slots) => string} */
export function say(message, slots) {
  return filled(lookUp(message), slots);
}

/**
 * The form that the language has for `count`, which is a slot too.
 * @type {(count: number, one: string, more: string, slots?: Slots) => string}
 */
export function sayFor(count, one, more, slots) {
  const forms = catalogue[one];
  const form = typeof forms === "object" ? forms[plurals.select(count)] : undefined;
  return filled(form ?? (count === 1 ? one : more), { ...slots, count });
}

/**
 * For English that means two things. `context` tells the translator which.
 * @type {(context: string, message: string, slots?: Slots) => string}
 */
export function sayAs(context, message, slots) {
  return filled(lookUp(message, `${context}\x04${message}`), slots);
}

/**
 * A sentence that holds elements, as children for `h`. A slot may be an element. Words within
 * `<name>` and `</name>` are given to that slot's function, and nothing is ever read as HTML.
 * @type {(message: string, slots: RichSlots) => (string | Node)[]}
 */
export function sayWith(message, slots) {
  const pieces = lookUp(message).split(/(<\w+>.*?<\/\w+>|\{\w+\})/);
  return pieces.filter(Boolean).map((piece) => {
    const [, name, inside = ""] =
      piece.match(/^<(\w+)>(.*)<\//) ?? piece.match(/^\{(\w+)\}$/) ?? [];
    const slot = name === undefined ? piece : slots[name];
    if (typeof slot === "function") return slot(filled(inside, /** @type {Slots} */ (slots)));
    return typeof slot === "number" ? numbers.format(slot) : slot;
  });
}

/** @param {string} name One that Python marks with `stored_name`, and keeps and sends in English. */
export function sayStored(name) {
  return lookUp(name);
}

/**
 * Empty ones are left out. Japanese has no space between the others.
 * @param {...(string | false | null | undefined)} sentences
 */
export function paragraph(...sentences) {
  const gap = sayAs("two sentences in a row", "{first} {second}", { first: "", second: "" });
  return sentences.filter(Boolean).join(gap);
}

/**
 * "A, B and C".
 * @param {string[]} items
 * @param {"and" | "or" | "comma"} [joint]
 */
export function listed(items, joint = "and") {
  if (joint === "comma") {
    return items.join(sayAs("two items in a list", "{first}, {second}", { first: "", second: "" }));
  }
  const type = joint === "and" ? "conjunction" : "disjunction";
  // American English would set a comma before the last, and the engine's sentences do not.
  return new Intl.ListFormat(language.startsWith("en") ? "en-GB" : locale, { type }).format(items);
}

/** @type {(message: string, key?: string) => string} */
function lookUp(message, key = message) {
  const found = catalogue[key];
  return typeof found === "string" ? found : message;
}

/** @type {(pattern: string, slots?: Slots) => string} */
function filled(pattern, slots = {}) {
  return pattern.replace(/\{(\w+)\}/g, (_, name) => {
    const value = slots[name];
    return typeof value === "number" ? numbers.format(value) : value;
  });
}
