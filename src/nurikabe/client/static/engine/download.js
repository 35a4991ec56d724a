// Fetches the engine's files, once, and keeps them for the times without a connection.

import { HOME } from "../lib/addresses.js";
import { ApiError } from "../lib/errors.js";
import { language, say } from "../lib/words.js";

/** @typedef {"loader" | "glue" | "runtime" | "library" | "game"} PartName */
/** @typedef {{ file: string, bytes: number }} Listed */
/** @typedef {{ info: object, parts: Record<PartName, Listed>, words?: Record<string, Listed> }} Manifest */
/**
 * @typedef {object} Parts
 * @property {string} loader The two scripts are given by address, as only those can be imported.
 * @property {string} glue
 * @property {Blob} runtime
 * @property {Blob[]} archives The standard library, the package, and any language's words.
 * @property {string} language
 * @property {object} info
 */

export const ENGINE_FOLDER = new URL(`${HOME}engine/`, location.origin);

const CACHE = `nurikabe.engine:${HOME}`;
const STALLED_MS = 30_000;
const NOT_HERE = {
  error: "offline",
  message: say("The game needs a connection until it has finished loading, this once."),
};

/** @type {Map<string, Blob>} Also for a browser that keeps no cache. */
const fetched = new Map();

/**
 * @param {Manifest} manifest
 * @param {(share: number) => void} [onProgress]
 * @returns {Promise<Parts>}
 * @throws {ApiError}
 */
export async function download({ info, parts, words = {} }, onProgress) {
  const wanted = [...Object.values(parts), words[language]];
  const total = wanted.reduce((sum, listed) => sum + (listed?.bytes ?? 0), 0);
  let arrived = 0;
  /** @param {number} bytes */
  const count = (bytes) => {
    arrived += bytes;
    onProgress?.(arrived / total);
  };
  /** @param {Listed} listed */
  const address = ({ file }) => new URL(file, ENGINE_FOLDER).href;
  /** @param {Listed} listed */
  const get = (listed) => part(address(listed), listed.bytes, count);
  count(0);
  try {
    const runtime = await get(parts.runtime);
    const archives = [await get(parts.library), await get(parts.game)];
    await Promise.all([get(parts.loader), get(parts.glue)]);
    // Hints in English are better than none.
    const worded = words[language] && (await get(words[language]).catch(() => null));
    if (worded) archives.push(worded);
    await forgetAllBut([...fetched.keys()]);
    const scripts = { loader: address(parts.loader), glue: address(parts.glue) };
    return { ...scripts, runtime, archives, language: worded ? language : "en", info };
  } catch {
    throw new ApiError(0, NOT_HERE);
  }
}

/** @type {(address: string, bytes: number, count: (bytes: number) => void) => Promise<Blob>} */
async function part(address, bytes, count) {
  let file = fetched.get(address) ?? (await cached(address));
  if (file) count(bytes);
  else {
    file = await transfer(address, count);
    // Such as a hotspot's page, or a host's answer to any unknown address.
    if (file.type.startsWith("text/html")) throw new Error(`${address} is a page.`);
    if (address.endsWith(".bin") && file.size !== bytes)
      throw new Error(`${address} is cut short.`);
    const copy = new Response(file, { headers: { "Content-Type": file.type } });
    await usingCache((cache) => cache.put(address, copy));
  }
  fetched.set(address, file);
  return file;
}

/** @param {string} address The service worker's caches have it too, after the first visit. */
function cached(address) {
  return usingCache(async () => (await caches.match(address, { ignoreVary: true }))?.blob());
}

/** @type {(address: string, count: (bytes: number) => void) => Promise<Blob>} */
async function transfer(address, count) {
  const stalled = new AbortController();
  const watch = () => setTimeout(() => stalled.abort(), STALLED_MS);
  let limit = watch();
  const response = await fetch(address, { signal: stalled.signal, cache: "no-cache" });
  if (!response.ok || !response.body) throw new Error(`${address}: ${response.status}`);
  const reader = response.body.getReader();
  const pieces = [];
  for (let piece = await reader.read(); !piece.done; piece = await reader.read()) {
    clearTimeout(limit);
    limit = watch();
    pieces.push(piece.value);
    count(piece.value.length);
  }
  clearTimeout(limit);
  return new Blob(pieces, { type: response.headers.get("Content-Type") ?? "" });
}

/** @param {string[]} addresses */
function forgetAllBut(addresses) {
  return usingCache(async (cache) => {
    const stale = (await cache.keys()).filter(({ url }) => !addresses.includes(url));
    await Promise.all(stale.map((request) => cache.delete(request)));
  });
}

/**
 * Plain HTTP has no caches, and they may be full or refused. The engine runs without.
 * @template T
 * @param {(cache: Cache) => Promise<T>} use
 */
async function usingCache(use) {
  try {
    return await use(await caches.open(CACHE));
  } catch {
    return undefined;
  }
}
