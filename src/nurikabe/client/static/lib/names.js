// Names that several screens show.

import { say } from "./words.js";

/** @type {Record<string, string>} */
const GRADES = {
  easy: say("Easy"),
  medium: say("Medium"),
  hard: say("Hard"),
  expert: say("Expert"),
  extreme: say("Extreme"),
};

/** @param {string} grade */
export function gradeName(grade) {
  return GRADES[grade];
}
