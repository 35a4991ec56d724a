// Fetches the engine's files, once, and keeps them for the times without a connection.

import { HOME } from "../lib/addresses.js";
import { ApiError } from "../lib/errors.js";

/** @typedef {"loader" | "glue" | "runtime" | "library" | "game"} PartName */
/** @typedef {{ info: object, parts: Record<PartName, { file: string, bytes: number }> }} Manifest */
/** @typedef {{ loader: string, glue: string, runtime: Blob, library: Blob, game: Blob, info: object }} Parts */

export const ENGINE_FOLDER = new URL(`${HOME}engine/`, location.origin);

const CACHE = `nurikabe.engine:${HOME}`;
const STALLED_MS = 30_000;
const NOT_HERE = {
  error: "offline",
  message: "The game needs a connection until it has finished loading, this once.",
};

/** @type {Map<string, Blob>} Also for a browser that keeps no cache. */
const fetched = new Map();

/**
 * @param {Manifest} manifest
 * @param {(share: number) => void} [onProgress]
 * @returns {Promise<Parts>} The two scripts by their addresses, as only those can be imported.
 * @throws {ApiError}
 */
export async function download({ info, parts }, onProgress) {
  const total = Object.values(parts).reduce((sum, { bytes }) => sum + bytes, 0);
  let arrived = 0;
  /** @param {number} bytes */
  const count = (bytes) => {
    arrived += bytes;
    onProgress?.(arrived / total);
  };
  /** @param {PartName} name */
  const address = (name) => new URL(parts[name].file, ENGINE_FOLDER).href;
  /** @param {PartName} name */
  const get = (name) => part(address(name), parts[name].bytes, count);
  count(0);
  try {
    const [runtime, library, game] = [
      await get("runtime"),
      await get("library"),
      await get("game"),
    ];
    await Promise.all([get("loader"), get("glue")]);
    await forgetAllBut([...fetched.keys()]);
    return { loader: address("loader"), glue: address("glue"), runtime, library, game, info };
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
  const response = await fetch(address, { signal: stalled.signal });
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
