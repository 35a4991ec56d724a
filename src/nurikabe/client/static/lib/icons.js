// Line icons on a 24-unit square.

import { svg } from "./dom.js";

const CIRCLE = "M3 12a9 9 0 1 0 18 0a9 9 0 1 0-18 0";
const TILE = "M8 4h8a4 4 0 0 1 4 4v8a4 4 0 0 1-4 4H8a4 4 0 0 1-4-4V8a4 4 0 0 1 4-4z";

const LINES = {
  back: "M15 5l-7 7l7 7",
  book: "M12 6.5C10 5 7 4.5 3.5 5v13c3.5-.5 6.5 0 8.5 1.5c2-1.5 5-2 8.5-1.5V5C17 4.5 14 5 12 6.5v13",
  bars: "M6 19.5V13M12 19.5V8.5M18 19.5v-15",
  bulb: "M9.5 20.5h5M9.5 17c0-3-3.5-3.5-3.5-7.5a6 6 0 0 1 12 0c0 4-3.5 4.5-3.5 7.5z",
  calendar:
    "M7 5h10a3 3 0 0 1 3 3v9a3 3 0 0 1-3 3H7a3 3 0 0 1-3-3V8a3 3 0 0 1 3-3zM4 10h16M8 3v4M16 3v4",
  camera:
    "M5 7.5h2.5L9 5h6l1.5 2.5H19a2 2 0 0 1 2 2V17a2 2 0 0 1-2 2H5a2 2 0 0 1-2-2V9.5a2 2 0 0 1 2-2zM8.8 13a3.2 3.2 0 1 0 6.4 0a3.2 3.2 0 1 0-6.4 0",
  check: "M5 12.5l4.5 4.5L19 7",
  close: "M6 6l12 12M18 6L6 18",
  dot: `${TILE}M10.5 12a1.5 1.5 0 1 0 3 0a1.5 1.5 0 1 0-3 0h2`,
  download: "M12 4v11M7.5 11l4.5 4.5l4.5-4.5M5 20h14",
  erase: "M9 5.5h9.5a2 2 0 0 1 2 2v9a2 2 0 0 1-2 2H9L3 12zM11.5 9.5l5 5M16.5 9.5l-5 5",
  flame: "M12 3c1 4 6 6 6 11.5a6 6 0 0 1-12 0c0-2 1-3.5 2-4.5c.5 1.5 1 2 2 2.5c0-4 0-6.5 2-9.5z",
  forward: "M9 5l7 7l-7 7",
  help: `${CIRCLE}M9.5 9.5a2.5 2.5 0 1 1 3.7 2.2c-.8 .5-1.2 1-1.2 1.8M12 16.8v.1`,
  lock: "M7 10.5h10a2 2 0 0 1 2 2v6a2 2 0 0 1-2 2H7a2 2 0 0 1-2-2v-6a2 2 0 0 1 2-2zM8 10.5V8a4 4 0 0 1 8 0v2.5",
  minus: "M6 12h12",
  more: "M4.5 12a1 1 0 1 0 2 0a1 1 0 1 0-2 0M11 12a1 1 0 1 0 2 0a1 1 0 1 0-2 0M17.5 12a1 1 0 1 0 2 0a1 1 0 1 0-2 0",
  pause: "M9 5.5v13M15 5.5v13",
  pencil: "M4 20l1-4.5L16.5 4L20 7.5L8.5 19zM14 6.5l3.5 3.5",
  play: "M8 5l11 7l-11 7z",
  plus: "M6 12h12M12 6v12",
  podium: "M9 20V5h6v15M9 10H3.5v10h17v-7H15",
  print: "M7 9V4h10v5M7 16.5H4V11a2 2 0 0 1 2-2h12a2 2 0 0 1 2 2v5.5h-3M7 13.5h10V20H7z",
  redo: "M15 5l4.5 4.5L15 14M19 9.5H9.5a5 5 0 0 0 0 10H13",
  restart: "M4.5 4.5v5h5M5 9.5a7.7 7.7 0 1 1-.3 4.5",
  shade: TILE,
  share: "M12 15V4M8 7.5L12 3.5l4 4M5 12v5a3 3 0 0 0 3 3h8a3 3 0 0 0 3-3v-5",
  sliders:
    "M4 7h8M17 7h3M4 17h3M12 17h8M12 7a2.5 2.5 0 1 0 5 0a2.5 2.5 0 1 0-5 0M7 17a2.5 2.5 0 1 0 5 0a2.5 2.5 0 1 0-5 0",
  star: "M12 3.5l2.6 5.5l6 .8l-4.4 4.2l1.1 6l-5.3-2.9L6.7 20l1.1-6l-4.4-4.2l6-.8z",
  trash: "M4.5 7h15M9.5 7V4h5v3M6.5 7l1 13h9l1-13",
  trial:
    "M9 3.5h6M10 3.5v6l-5 8.5a1.7 1.7 0 0 0 1.5 2.5h11A1.7 1.7 0 0 0 19 18l-5-8.5v-6M7.5 14.5h9",
  undo: "M9 5L4.5 9.5L9 14M5 9.5h9.5a5 5 0 0 1 0 10H11",
};

/** @typedef {keyof typeof LINES} IconName */

/** @param {IconName} name */
export function icon(name) {
  const attributes = { class: `icon icon-${name}`, viewBox: "0 0 24 24", "aria-hidden": "true" };
  return svg("svg", attributes, svg("path", { d: LINES[name] }));
}
