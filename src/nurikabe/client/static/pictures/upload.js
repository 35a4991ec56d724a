// Sends a picture to be read, first making it as small as the server needs.

import { exchange } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { ApiError } from "../lib/errors.js";
import { LONG_JOB_PATIENCE_MS } from "../lib/waiting.js";
import { say } from "../lib/words.js";

/** @import { PictureReading, PictureTerms } from "api" */

const SENT_AS_THEY_ARE = ["image/png", "image/gif", "image/webp", "image/jpeg"];
const LONGEST_SIDE = 2400;
const QUALITY = 0.85;
const SHRINKING = 0.8;
const UNREADABLE = say("This browser cannot open that file as a picture. Try a JPEG or a PNG.");

/**
 * @param {File} file
 * @param {PictureTerms} terms
 * @param {AbortSignal} signal
 * @returns {Promise<PictureReading>}
 */
export async function upload(file, terms, signal) {
  const body = await fitted(file, terms);
  const request = { method: "POST", body, headers: { "Content-Type": "application/octet-stream" } };
  const waiting = { signal, patience: LONG_JOB_PATIENCE_MS, quiet: true };
  return exchange("/api/pictures/read", request, (response) => response.json(), waiting);
}

/**
 * @param {File} file
 * @param {PictureTerms} terms
 * @returns {Promise<Blob>}
 */
async function fitted(file, terms) {
  const image = await decoded(file);
  const { naturalWidth: width, naturalHeight: height } = image;
  const fits = file.size <= terms.max_bytes && width * height <= terms.max_pixels;
  if (fits && SENT_AS_THEY_ARE.includes(file.type)) return file;
  for (let scale = Math.min(1, LONGEST_SIDE / Math.max(width, height)); ; scale *= SHRINKING) {
    const jpeg = await redrawn(image, Math.ceil(width * scale), Math.ceil(height * scale));
    if (jpeg.size <= terms.max_bytes) return jpeg;
  }
}

/**
 * @param {File} file
 * @returns {Promise<HTMLImageElement>} Upright, as its EXIF data says.
 */
function decoded(file) {
  const address = URL.createObjectURL(file);
  const image = new Image();
  return new Promise((resolve, reject) => {
    image.addEventListener("load", () => resolve(image));
    image.addEventListener("error", () => reject(unreadable()));
    image.src = address;
  }).finally(() => URL.revokeObjectURL(address));
}

/**
 * @param {HTMLImageElement} image
 * @param {number} width
 * @param {number} height
 * @returns {Promise<Blob>}
 */
function redrawn(image, width, height) {
  const canvas = h("canvas", { width, height });
  const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  pen.fillStyle = "white"; // or what is transparent would turn black
  pen.fillRect(0, 0, width, height);
  pen.drawImage(image, 0, 0, width, height);
  return new Promise((resolve, reject) => {
    canvas.toBlob((jpeg) => (jpeg ? resolve(jpeg) : reject(unreadable())), "image/jpeg", QUALITY);
  });
}

function unreadable() {
  return new ApiError(422, { error: "invalid", message: UNREADABLE });
}
