// Requests to the server, and the shapes of its answers. /docs describes each route.

import { toast } from "./dialog.js";

/**
 * @typedef {object} Stroke
 * @property {"paint" | "undo" | "redo" | "restart"} kind
 * @property {number[]} [sea]
 * @property {number[]} [dot]
 * @property {number[]} [empty]
 * @property {number} ms The timer's reading.
 */
/**
 * @typedef {object} Result
 * @property {number} elapsed_ms
 * @property {number} mistakes
 * @property {number | null} ranked_ms
 * @property {boolean} best
 * @property {number | null} previous_best_ms
 * @property {number | null} rank
 * @property {number | null} streak
 * @property {number} solved
 */
/**
 * @typedef {object} GameSummary
 * @property {string} id
 * @property {"preset" | "daily" | "custom" | "practice" | "imported"} kind
 * @property {string | null} preset
 * @property {string | null} grade
 * @property {string | null} date
 * @property {string | null} title
 * @property {string | null} technique
 * @property {number} rows
 * @property {number} cols
 * @property {string[]} grid
 * @property {string[]} marks
 * @property {number} elapsed_ms
 * @property {number} mistakes
 * @property {number} updated_at
 */
/**
 * @typedef {GameSummary & { strokes: Stroke[], hinted: boolean, techniques_hinted: string[],
 *   ranked: boolean, unique: boolean, result: Result | null }} Game
 */
/** @typedef {{ name: string | null, solved: number, has_recovery_code: boolean }} Player */
/** @typedef {{ id: string, rows: number, cols: number, grade: string, best_ms: number | null, solved: number }} Preset */
/** @typedef {{ date: string, state: "new" | "open" | "solved", game_id: string | null, elapsed_ms: number | null }} Day */
/**
 * @typedef {object} Menu
 * @property {Player} player
 * @property {Preset[]} presets
 * @property {Day & { streak: number, best_streak: number, next_in_ms: number }} daily
 * @property {GameSummary[]} resume
 * @property {{ min_side: number, max_side: number, grades: string[] }} custom
 * @property {boolean} featured
 */
/** @typedef {{ signal?: AbortSignal, keepalive?: boolean }} RequestOptions */

export const UNREACHABLE = { error: "offline", message: "The server cannot be reached just now." };

export class ApiError extends Error {
  /**
   * @param {number} status 0 if there was no answer.
   * @param {{ error: string, message: string, game?: Game }} body
   */
  constructor(status, body) {
    super(body.message);
    this.status = status;
    this.code = body.error;
    this.body = body;
  }

  get offline() {
    return this.code === UNREACHABLE.error;
  }

  /** Whether the same request may work later. */
  get passing() {
    return this.offline || this.status === 429 || this.status >= 500;
  }
}

let useOffset = false;

/** The player's time zone, which with the server's clock decides what today is. */
function zone() {
  return useOffset ? utcOffset() : (Intl.DateTimeFormat().resolvedOptions().timeZone ?? "UTC");
}

/**
 * Sends a request. `zone`, in the query or the body, is filled in if it is given as true.
 * @param {"GET" | "POST" | "PUT" | "DELETE"} method
 * @param {string} path
 * @param {Record<string, unknown>} [data] The query of a GET, or else the body.
 * @param {RequestOptions} [options]
 * @returns {Promise<any>}
 * @throws {ApiError} Or the signal's reason, once it aborts for another cause than a timeout.
 */
export async function api(method, path, data, options = {}) {
  try {
    return await send(method, path, data?.zone ? { ...data, zone: zone() } : data, options);
  } catch (error) {
    if (!(error instanceof ApiError && error.code === "bad-zone") || useOffset) throw error;
    useOffset = true; // the server's time zone database is older than the browser's
    return api(method, path, data, options);
  }
}

/** @type {(method: string, path: string, data: object | undefined, options: RequestOptions) => Promise<unknown>} */
async function send(method, path, data, options) {
  const query = method === "GET" && data ? `?${new URLSearchParams(Object.entries(data))}` : "";
  const body = method !== "GET" && data ? JSON.stringify(data) : undefined;
  const headers = body ? { "Content-Type": "application/json" } : undefined;
  let response;
  let answer;
  try {
    response = await fetch(path + query, { method, body, headers, ...options });
    answer = response.status === 204 ? null : await response.json();
  } catch (error) {
    if (options.signal?.aborted && options.signal.reason.name !== "TimeoutError") throw error;
    throw new ApiError(0, UNREACHABLE); // no answer, or a proxy's page in place of one
  }
  if (!response.ok) throw new ApiError(response.status, { ...UNREACHABLE, ...answer });
  return answer;
}

function utcOffset() {
  const east = -new Date().getTimezoneOffset();
  const parts = [Math.floor(Math.abs(east) / 60), Math.abs(east) % 60];
  return (east < 0 ? "-" : "+") + parts.map((part) => String(part).padStart(2, "0")).join(":");
}

/**
 * Does what a button asked for, and if the server refuses or is away, says so.
 * @param {() => Promise<unknown>} action
 */
export async function toastErrors(action) {
  try {
    await action();
  } catch (error) {
    if (!(error instanceof ApiError)) throw error;
    toast(error.message);
  }
}
