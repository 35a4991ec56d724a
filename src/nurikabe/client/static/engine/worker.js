// Runs the package's Python, under Pyodide. It works on one request at a time, and keeps nothing.

import { startPython } from "./python.js";

/** @import { Parts } from "./download.js" */

/** @type {any} `nurikabe.local.Exchange` */
let makeExchange;
/** @type {any} The request in hand. */
let exchange;
let language = "en";

export const CALLS = {
  /** @param {Parts} parts */
  async start(parts) {
    const python = await startPython(parts);
    makeExchange = python.runPython(`
from nurikabe.local import Exchange
lambda method, address, content, now, language: Exchange(
    method, address, content.to_bytes(), int(now), language)`);
    language = parts.language;
  },

  /** @type {(method: string, address: string, content: ArrayBuffer, now: number) => void} */
  open(method, address, content, now) {
    exchange?.destroy();
    exchange = makeExchange(method, address, content, now, language);
  },

  /** @type {(now: number, brought?: string) => string} */
  step: (now, brought) => exchange.step(now, brought),

  /** @returns {Uint8Array<ArrayBuffer> | undefined} */
  nextPiece() {
    const piece = exchange.next_piece();
    const bytes = piece?.toJs();
    piece?.destroy();
    return bytes;
  },
};

self.addEventListener("message", async ({ data: [name, ...given] }) => {
  try {
    const call = /** @type {(...given: unknown[]) => unknown} */ (
      CALLS[/** @type {keyof typeof CALLS} */ (name)]
    );
    self.postMessage({ value: await call(...given) });
  } catch (error) {
    self.postMessage({ fault: String(error) });
  }
});
