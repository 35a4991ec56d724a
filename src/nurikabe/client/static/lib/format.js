// Numbers, times and dates, in words.

import { locale } from "./words.js";

/** @param {number} ms As a clock shows it: 4:07, or 1:04:07. */
export function formatDuration(ms) {
  const seconds = Math.floor(ms / 1000);
  const [hours, minutes] = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60];
  /** @type {(value: number) => string} */
  const padded = (value) => String(value).padStart(2, "0");
  return `${hours ? `${hours}:${padded(minutes)}` : minutes}:${padded(seconds % 60)}`;
}

/** @param {number} minutes Such as "3 hrs 20 mins". */
export function formatMinutes(minutes) {
  /** @type {(value: number, unit: string) => string} */
  const inUnit = (value, unit) => value.toLocaleString(locale, { style: "unit", unit });
  const rest = inUnit(minutes % 60, "minute");
  return minutes < 60 ? rest : `${inUnit(Math.floor(minutes / 60), "hour")} ${rest}`;
}

/** @param {number} number */
export function formatNumber(number) {
  return number.toLocaleString(locale);
}

/**
 * @param {string} date A calendar date, YYYY-MM-DD, which no time zone may shift.
 * @param {Intl.DateTimeFormatOptions} [parts]
 */
export function formatDate(date, parts = { day: "numeric", month: "long" }) {
  return new Date(`${date}T00:00Z`).toLocaleDateString(locale, { ...parts, timeZone: "UTC" });
}

/** Today, or another instant's day, on this device's calendar, as YYYY-MM-DD. */
export function localDate(now = new Date()) {
  return new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}

/** @param {{ rows: number, cols: number }} size Rows first, as on the command line. */
export function formatSize({ rows, cols }) {
  return `${rows}×${cols}`;
}
