// Requests to the back end: a server, or on the static site the engine. The types of the answers,
// "api", are generated from the server's schemas.

import { standIn } from "../engine/offer.js";
import { SERVERLESS } from "./addresses.js";
import { ApiError, FAULTY, UNREACHABLE } from "./errors.js";
import { toast } from "./toast.js";
import { waitFor } from "./waiting.js";
import { language } from "./words.js";

/** @typedef {import("./waiting.js").WaitOptions & { keepalive?: boolean }} RequestOptions */

const NEEDS_NO_RECORDS = /^\/api\/(techniques|editor\/)/;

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
 * @throws {ApiError} Or the signal's reason, once it aborts.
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
function send(method, path, data, { keepalive, ...options }) {
  const query = method === "GET" && data ? `?${new URLSearchParams(Object.entries(data))}` : "";
  const body = method !== "GET" && data ? JSON.stringify(data) : undefined;
  const headers = body ? { "Content-Type": "application/json" } : undefined;
  /** @param {Response} response */
  const read = async (response) => (response.status === 204 ? null : response.json());
  return exchange(path + query, { method, body, headers, keepalive }, read, options);
}

/**
 * Sends any request, and reads its answer, within one time limit.
 * @template T
 * @param {string} path
 * @param {RequestInit} request
 * @param {(response: Response) => Promise<T>} read Given an answer that is no refusal.
 * @param {import("./waiting.js").WaitOptions} [options]
 * @returns {Promise<T>}
 * @throws {ApiError} Or the signal's reason, once it aborts.
 */
export function exchange(path, request, read, options) {
  return waitFor(async (signal) => {
    try {
      const headers = { ...request.headers, "Accept-Language": language };
      const response = await reach(path, { ...request, headers, signal });
      if (!response.ok) throw await refusal(response);
      return await read(response);
    } catch (error) {
      // No answer, half of one, or a hotspot's page in place of one.
      throw error instanceof ApiError ? error : new ApiError(0, UNREACHABLE);
    }
  }, options);
}

/** @type {(path: string, request: RequestInit) => Promise<Response>} */
async function reach(path, request) {
  if (SERVERLESS) return (await import("../engine/site.js")).fetchFromEngine(path, request);
  return fetch(path, request).catch(async (error) => {
    if (request.signal?.aborted || !NEEDS_NO_RECORDS.test(path)) throw error;
    return (await standIn(new ApiError(0, UNREACHABLE))).fetchFromEngine(path, request);
  });
}

/** @param {Response} response */
async function refusal(response) {
  const body = await response.json().catch(() => null);
  if (body?.error && body.message) return new ApiError(response.status, body);
  // Not the game's words, but a crash's or a proxy's: its 404 must not be taken for a lost game.
  return new ApiError(Math.max(500, response.status), FAULTY);
}

function utcOffset() {
  const east = -new Date().getTimezoneOffset();
  const parts = [Math.floor(Math.abs(east) / 60), Math.abs(east) % 60];
  return (east < 0 ? "-" : "+") + parts.map((part) => String(part).padStart(2, "0")).join(":");
}

/**
 * A button's listener, which ignores a second press while the first is under way, and says so if
 * the server refuses or is away.
 * @param {() => Promise<unknown>} action
 */
export function pressOnce(action) {
  let busy = false;
  return async () => {
    if (busy) return;
    busy = true;
    try {
      await action();
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
      toast(error.message);
    } finally {
      busy = false;
    }
  };
}
