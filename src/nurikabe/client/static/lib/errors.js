// Why a request failed: the server's refusal, or its silence.

import { SERVERLESS } from "./addresses.js";
import { say } from "./words.js";

/** @import { GameView } from "api" */

export const UNREACHABLE = {
  error: "offline",
  message: SERVERLESS
    ? say("There is no connection just now.")
    : say("The server cannot be reached just now."),
};
export const SILENT = { error: "silent", message: say("The server is taking too long to answer.") };
export const FAULTY = {
  error: "fault",
  message: SERVERLESS
    ? say("The game had a fault. Try again in a moment.")
    : say("The server had a fault. Try again in a moment."),
};

export class ApiError extends Error {
  /**
   * @param {number} status 0 if there was no answer.
   * @param {{ error: string, message: string, game?: GameView }} body
   */
  constructor(status, body) {
    super(body.message);
    this.status = status;
    this.code = body.error;
    this.body = body;
  }

  /** Whether there is no connection. A server that is slow or faulty has one. */
  get offline() {
    return this.code === UNREACHABLE.error;
  }

  /** Whether the same request may work later. */
  get passing() {
    return this.status === 0 || this.status === 429 || this.status >= 500;
  }
}
