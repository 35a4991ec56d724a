// Numbers and dates, as the progress pages write them.

import { formatDate, localDate } from "../lib/format.js";

const MINUTE_MS = 60_000;

/** @param {number} count */
export function formatCount(count) {
  return count.toLocaleString("en-GB");
}

/** @param {number} share From 0 to 1. Only all is 100%. */
export function formatShare(share) {
  return `${Math.min(Math.round(100 * share), share < 1 ? 99 : 100)}%`;
}

/** @param {number} ms */
export function formatTimePlayed(ms) {
  const minutes = Math.floor(ms / MINUTE_MS);
  const hours = Math.floor(minutes / 60);
  if (hours >= 10) return `${formatCount(hours)} h`;
  if (hours) return `${hours} h ${minutes % 60} min`;
  return minutes ? `${minutes} min` : `${Math.floor(ms / 1000)} s`;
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
