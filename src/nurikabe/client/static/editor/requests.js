// The editor's requests that are not plain JSON both ways: files, and answers that stream.

import { exchange } from "../lib/api.js";
import { ApiError } from "../lib/errors.js";
import { JOB_PATIENCE_MS } from "../lib/waiting.js";
import { say } from "../lib/words.js";

/** How long the server gives a verdict, and how long a repair or a longer look. */
export const VERDICT_SECONDS = 2;
export const PATIENT_SECONDS = 30;
export const LOOKING = say("Looking for up to {seconds} seconds…", { seconds: PATIENT_SECONDS });

/**
 * @param {string} route What follows /api/editor/.
 * @param {Blob | object} content
 * @param {AbortSignal} signal Aborting it also stops the server's work.
 * @returns {Promise<{ file: Blob, note: string }>} The note tells what the file lacks.
 */
export function postForFile(route, content, signal) {
  return post(route, content, { signal, patience: JOB_PATIENCE_MS }, async (response) => ({
    file: await response.blob(),
    note: decodeURIComponent(response.headers.get("X-Note") ?? ""),
  }));
}

/**
 * @param {string} route
 * @param {object} content
 * @param {{ signal: AbortSignal, patience: number }} limits
 * @param {(item: any) => void} onLine Given each line as it arrives, until `signal` aborts.
 */
export function postForLines(route, content, limits, onLine) {
  return post(route, content, limits, async ({ body }) => {
    const text = /** @type {ReadableStream} */ (body).pipeThrough(new TextDecoderStream());
    const reader = text.getReader();
    let rest = "";
    for (let piece = await reader.read(); !piece.done; piece = await reader.read()) {
      const lines = (rest + piece.value).split("\n");
      rest = lines.pop() ?? "";
      for (const item of lines.map((line) => JSON.parse(line))) {
        limits.signal.throwIfAborted();
        if (item.error) throw new ApiError(200, item);
        onLine(item);
      }
    }
  });
}

/**
 * Each of the editor's waits shows where its answer will, so none needs the page's sign.
 * @template T
 * @param {string} route
 * @param {Blob | object} content
 * @param {{ signal: AbortSignal, patience: number }} limits
 * @param {(response: Response) => Promise<T>} read
 */
function post(route, content, limits, read) {
  const [body, type] =
    content instanceof Blob
      ? [content, "application/octet-stream"]
      : [JSON.stringify(content), "application/json"];
  const request = { method: "POST", body, headers: { "Content-Type": type } };
  return exchange(`/api/editor/${route}`, request, read, { ...limits, quiet: true });
}

/**
 * For a `catch`: the sentence to show, or nothing if the request was called off.
 * @param {unknown} error
 */
export function messageOf(error) {
  if (error instanceof ApiError) return error.message;
  if (error instanceof DOMException && error.name === "AbortError") return "";
  throw error;
}
