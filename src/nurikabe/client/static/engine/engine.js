// Answers the API's requests as `fetch` would, with the engine and some records.

import { Workers } from "./workers.js";

/** @import { Records, Texts } from "./records.js" */
/** @import { EngineWorker } from "./workers.js" */
/** @typedef {{ status: number, headers: Record<string, string>, streams: boolean, changes: Texts }} Outcome */

/** A job that is called off may run on for so long, as a verdict is over before a new worker is up. */
const GRACE_MS = 2500;

export class Engine {
  #workers;
  #records;
  /** @type {(path: string, changes: Texts) => void} */
  onChange = () => {};

  /**
   * @param {ConstructorParameters<typeof Workers>[0]} load
   * @param {Records} records
   */
  constructor(load, records) {
    this.#workers = new Workers(load);
    this.#records = records;
  }

  /**
   * @param {string} path
   * @param {RequestInit} request
   * @throws {import("../lib/errors.js").ApiError} If the engine or the storage fails.
   */
  async fetch(path, { method = "GET", body, signal }) {
    const content = await new Response(body).arrayBuffer();
    const worker = await this.#workers.take(signal);
    const giveBack = this.#loan(worker, signal);
    try {
      await worker.call("open", method, path, content, Date.now());
      const { status, headers, streams, changes } = await this.#settle(worker, signal);
      if (Object.keys(changes).length) this.onChange(path, changes);
      if (streams) return new Response(stream(worker, signal, giveBack), { status, headers });
      const whole = await worker.call("nextPiece");
      giveBack();
      return new Response(whole, { status, headers });
    } catch (error) {
      giveBack();
      throw error;
    }
  }

  /** @type {(worker: EngineWorker, signal?: AbortSignal | null) => () => void} */
  #loan(worker, signal) {
    let onLoan = true;
    signal?.addEventListener("abort", () => setTimeout(() => onLoan && worker.end(), GRACE_MS));
    return () => {
      onLoan = false;
      this.#workers.giveBack(worker);
    };
  }

  /**
   * Brings the records that the request asks for, and stores what it changes.
   * @type {(worker: EngineWorker, signal?: AbortSignal | null) => Promise<Outcome>}
   */
  async #settle(worker, signal) {
    /** @type {{ revision?: number, brought?: string }} Empty, to start afresh. */
    let seen = {};
    for (;;) {
      const step = JSON.parse(await worker.call("step", Date.now(), seen.brought));
      signal?.throwIfAborted();
      if (step.wanted) {
        const { revision, records } = await this.#records.read(step.wanted);
        const brought = JSON.stringify({ records, prefixes: step.wanted.prefixes });
        seen = revision === (seen.revision ?? revision) ? { revision, brought } : {};
      } else if (!Object.keys(step.changes).length) return step;
      else if (await this.#records.write(step.changes, seen.revision)) return step;
      else seen = {};
    }
  }
}

/** @type {(worker: EngineWorker, signal: AbortSignal | null | undefined, done: () => void) => ReadableStream} */
function stream(worker, signal, done) {
  return new ReadableStream({
    async start(controller) {
      try {
        const next = () => worker.call("nextPiece");
        for (let piece = await next(); piece && !signal?.aborted; piece = await next()) {
          controller.enqueue(piece);
        }
        controller.close();
      } finally {
        done();
      }
    },
  });
}
