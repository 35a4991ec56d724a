// The workbench's requests that are not plain JSON both ways: files, and answers that stream.

import { ApiError, UNREACHABLE } from "../lib/errors.js";

/** How long the server gives a verdict, and how long a repair or a longer look. */
export const VERDICT_SECONDS = 2;
export const PATIENT_SECONDS = 30;

/**
 * @param {string} route What follows /api/editor/.
 * @param {Blob | object} content
 * @param {AbortSignal} signal Aborting it also stops the server's work.
 * @returns {Promise<Blob>}
 */
export async function postForFile(route, content, signal) {
  try {
    return await (await post(route, content, signal)).blob();
  } catch (error) {
    throw failure(error, signal);
  }
}

/**
 * Each line of the answer, as it arrives. None comes once `signal` has aborted.
 * @param {string} route
 * @param {object} content
 * @param {AbortSignal} signal
 * @returns {AsyncGenerator<any>}
 */
export async function* postForLines(route, content, signal) {
  try {
    const { body } = await post(route, content, signal);
    const text = /** @type {ReadableStream} */ (body).pipeThrough(new TextDecoderStream());
    const reader = text.getReader();
    let rest = "";
    for (let piece = await reader.read(); !piece.done; piece = await reader.read()) {
      const lines = (rest + piece.value).split("\n");
      rest = lines.pop() ?? "";
      for (const item of lines.map((line) => JSON.parse(line))) {
        signal.throwIfAborted();
        if (item.error) throw new ApiError(200, item);
        yield item;
      }
    }
    signal.throwIfAborted();
  } catch (error) {
    throw failure(error, signal);
  }
}

/**
 * @param {string} route
 * @param {Blob | object} content
 * @param {AbortSignal} signal
 */
async function post(route, content, signal) {
  const [body, type] =
    content instanceof Blob
      ? [content, "application/octet-stream"]
      : [JSON.stringify(content), "application/json"];
  const request = { method: "POST", body, headers: { "Content-Type": type }, signal };
  const response = await fetch(`/api/editor/${route}`, request);
  if (response.ok) return response;
  throw new ApiError(response.status, { ...UNREACHABLE, ...(await response.json()) });
}

/**
 * @param {unknown} error
 * @param {AbortSignal} signal
 */
function failure(error, signal) {
  if (signal.aborted) return signal.reason;
  return error instanceof ApiError ? error : new ApiError(0, UNREACHABLE);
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
