// The ways to the screen that reads a picture: a link, or one that is chosen, pasted or dropped.
// Only a server reads pictures, so the static site has neither.

import { SERVERLESS } from "../lib/addresses.js";
import { h } from "../lib/dom.js";
import { icon } from "../lib/icons.js";
import { say } from "../lib/words.js";
import { navigate } from "../shell/router.js";

export const PICTURE_ADDRESS = "/editor/picture";
/** @type {import("../shell/router.js").Route[]} */
export const PICTURE_SCREENS = SERVERLESS
  ? []
  : [
      { path: PICTURE_ADDRESS, load: () => import("./start.js") },
      { path: "/editor/:id/picture", load: () => import("./review.js") },
    ];

/** For a picture that comes where only text is read. */
export const NOT_READ_HERE = SERVERLESS
  ? say("This site cannot read pictures. Type the puzzle in, or paste its link or text.")
  : say("This is a picture. To have it read, open it by itself in the editor.");

/** @type {File | undefined} */
let arrived;

export function pictureLink() {
  const link = h(
    "a",
    { class: "button", href: PICTURE_ADDRESS },
    icon("camera"),
    say("Read a picture"),
  );
  return !SERVERLESS && h("div", {}, link);
}

/**
 * @param {(File | string)[]} sources
 * @returns {boolean} Whether they were pictures. The first is then being read.
 */
export function openPicture(sources) {
  const pictures = sources.filter((source) => source instanceof File).filter(isPicture);
  if (SERVERLESS || !pictures.length || pictures.length < sources.length) return false;
  [arrived] = pictures;
  navigate(PICTURE_ADDRESS);
  return true;
}

/** @param {string} text A copied picture may come with its file's name, or its address. */
export function namesPicture(text) {
  return /^.*\.(png|jpe?g|gif|webp|hei[cf])(\?.*)?$/i.test(text.trim());
}

export function takePicture() {
  const file = arrived;
  arrived = undefined;
  return file;
}

/** @param {File} file Windows gives no type to an iPhone's photos. */
export function isPicture({ type, name }) {
  return type.startsWith("image/") || /\.hei[cf]$/i.test(name);
}
