// The straightened picture, with its doubtful cells ringed, and a close look at the cursor's cell.

import { placeOf } from "../board/grid.js";
import { fill, h, svg } from "../lib/dom.js";
import { say } from "../lib/words.js";

/** @import { Size } from "../board/grid.js" */

/** How many cells the close look spans. */
const CLOSE = 1.8;

export class Original {
  #size;
  #rings = svg("g", { class: "original-doubts" });
  #cursor = svg("rect", { class: "original-cursor", width: 1, height: 1, rx: 0.12 });
  #close;

  /**
   * @param {string} address
   * @param {Size} size
   * @param {(row: number, col: number) => void} onPress
   */
  constructor(address, size, onPress) {
    const { rows, cols } = size;
    const placed = { href: address, width: cols, height: rows, preserveAspectRatio: "none" };
    const image = svg("image", placed);
    const naming = { role: "img", "aria-label": say("Your picture, straightened") };
    const viewBox = `0 0 ${cols} ${rows}`;
    const whole = svg("svg", { viewBox, ...naming }, image, this.#rings, this.#cursor);
    this.#size = size;
    this.#close = svg("svg", { class: "original-close", "aria-hidden": "true" });
    this.#close.append(svg("image", placed));
    this.element = h("div", { class: "original" }, whole, this.#close);
    image.addEventListener("click", ({ clientX, clientY }) => {
      const { x, y, width, height } = image.getBoundingClientRect();
      const [down, across] = [(clientY - y) / height, (clientX - x) / width];
      onPress(Math.floor(down * rows), Math.floor(across * cols));
    });
  }

  /** @param {number[]} cells */
  ring(cells) {
    const rings = cells.map((cell) => {
      const [y, x] = placeOf(this.#size, cell);
      return svg("rect", { x, y, width: 1, height: 1, rx: 0.2 });
    });
    fill(this.#rings, rings);
  }

  /**
   * @param {number} row
   * @param {number} col
   */
  look(row, col) {
    const margin = (CLOSE - 1) / 2;
    this.#cursor.setAttribute("x", String(col));
    this.#cursor.setAttribute("y", String(row));
    this.#close.setAttribute("viewBox", `${col - margin} ${row - margin} ${CLOSE} ${CLOSE}`);
  }
}
