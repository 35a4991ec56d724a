// Numbers and dates, as the progress pages write them.

import { formatDate, localDate } from "../lib/format.js";
import { locale } from "../lib/words.js";

const MINUTE_MS = 60_000;
const percentages = new Intl.NumberFormat(locale, { style: "percent" });

/** @param {number} share From 0 to 1. Only all is 100%. */
export function formatShare(share) {
  return percentages.format(share < 1 ? Math.min(share, 0.99) : 1);
}

/** @param {number} ms In one unit, as it has half a phone's width. */
export function formatTimePlayed(ms) {
  const minutes = Math.floor(ms / MINUTE_MS);
  /** @type {(value: number, unit: string) => string} */
  const inUnit = (value, unit) => value.toLocaleString(locale, { style: "unit", unit });
  if (minutes >= 600) return inUnit(Math.floor(minutes / 60), "hour");
  if (minutes >= 60) return inUnit(Math.floor(minutes / 6) / 10, "hour");
  return minutes ? inUnit(minutes, "minute") : inUnit(Math.floor(ms / 1000), "second");
}

/** @param {number} instant Its day on this device's calendar. */
export function formatDay(instant) {
  const date = localDate(new Date(instant));
  return formatDate(date, { day: "numeric", month: "short", year: "numeric" });
}

/**
 * @param {string} month YYYY-MM
 * @param {"long" | "short"} [length]
 */
export function formatMonth(month, length = "long") {
  return formatDate(`${month}-01`, { month: length, year: "numeric" });
}

/**
 * The twelve months that end with one, less those before another.
 * @param {string} last YYYY-MM
 * @param {string} [earliest]
 */
export function yearOfMonths(last, earliest = "") {
  const [year, month] = last.split("-").map(Number);
  const firsts = Array.from({ length: 12 }, (_, at) => new Date(Date.UTC(year, month - 12 + at)));
  return firsts.map((first) => first.toISOString().slice(0, 7)).filter((each) => each >= earliest);
}
