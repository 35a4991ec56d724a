// SVG paths for sets of cells: their shore, with rounded corners, or a figure on each. One unit is
// one cell.

/** @import { Puzzle, Size } from "./grid.js" */

// Headings, clockwise from east. The walk keeps the set on its right hand.
const EAST = 0;
const DX = [1, 0, -1, 0];
const DY = [0, 1, 0, -1];
const CLUE_ROOM = 0.34;

/** @typedef {{ x: number, y: number, from: number, to: number }} Corner */
/**
 * @typedef {object} Shape
 * @property {number} inset How far inside the cells' edges the line runs.
 * @property {number} radius
 * @property {boolean} [flush] Corners on the board's edge stay square, as if the set ran on.
 */

/**
 * Cells that meet only at a corner get separate outlines, as they are separate in the rules.
 * @param {Size} size
 * @param {number[]} cells
 * @param {Shape} shape
 */
export function outline(size, cells, shape) {
  return loops(size, cells)
    .map((corners) => `M${corners.map((corner) => turn(size, corner, shape)).join("L")}Z`)
    .join("");
}

/**
 * @param {Size} size
 * @param {number[]} cells
 * @param {string} figure A relative path, drawn from each cell's centre.
 */
export function stamp({ cols }, cells, figure) {
  return cells
    .map((cell) => `M${(cell % cols) + 0.5} ${Math.floor(cell / cols) + 0.5}${figure}`)
    .join("");
}

/**
 * A line through the cells' centres: out to the board's edge if both ends lie on it, or else a ring.
 * It stops short of each clue, which stays legible.
 * @param {Puzzle} puzzle
 * @param {number[]} cells
 */
export function wallLine({ rows, cols, clues }, cells) {
  const centres = cells.map((cell) => [(cell % cols) + 0.5, Math.floor(cell / cols) + 0.5]);
  /** @type {(centre: number[]) => number[][]} */
  const edgesBeside = ([x, y]) => [
    ...(cols > 1 || rows === 1 ? [0, rows] : [])
      .filter((edge) => Math.abs(edge - y) < 1)
      .map((at) => [x, at]),
    ...(rows > 1 ? [0, cols] : []).filter((edge) => Math.abs(edge - x) < 1).map((at) => [at, y]),
  ];
  const [start, end] = [edgesBeside(centres[0])[0], edgesBeside(centres.at(-1) ?? []).at(-1)];
  const points = start && end ? [start, ...centres, end] : [...centres, centres[0]];
  /** @type {(from: number[], to: number[]) => string} */
  const leaving = ([x, y], [toX, toY]) => {
    const onClue = x % 1 && y % 1 && clues[Math.floor(y) * cols + Math.floor(x)];
    const gap = onClue ? CLUE_ROOM : 0;
    return point(x + gap * Math.sign(toX - x), y + gap * Math.sign(toY - y));
  };
  return points
    .slice(1)
    .map((to, at) => `M${leaving(points[at], to)}L${leaving(to, points[at])}`)
    .join("");
}

/** @param {number} r The radius of a figure for `stamp`. */
export function disc(r) {
  return `m${-r} 0a${r} ${r} 0 1 0 ${2 * r} 0a${r} ${r} 0 1 0 ${-2 * r} 0`;
}

/**
 * @param {Size} size
 * @param {number[]} cells
 */
function loops({ rows, cols }, cells) {
  const members = new Set(cells);
  /** @type {(x: number, y: number) => boolean} */
  const has = (x, y) => x >= 0 && x < cols && y >= 0 && y < rows && members.has(y * cols + x);
  const walkedTops = new Set();
  const found = [];
  for (const start of cells) {
    if (members.has(start - cols) || walkedTops.has(start)) continue;
    /** @type {Corner[]} */
    const corners = [];
    let [x, y, from] = [start % cols, Math.floor(start / cols), EAST];
    do {
      if (from === EAST) walkedTops.add(y * cols + x);
      const left = (from + 3) % 4;
      const vertexX = x + (1 + DX[from] + DX[left]) / 2;
      const vertexY = y + (1 + DY[from] + DY[left]) / 2;
      let to = (from + 1) % 4;
      if (has(x + DX[from], y + DY[from])) {
        [x, y, to] = [x + DX[from], y + DY[from], from];
        if (has(x + DX[left], y + DY[left])) [x, y, to] = [x + DX[left], y + DY[left], left];
      }
      if (to !== from) corners.push({ x: vertexX, y: vertexY, from, to });
      from = to;
    } while (from !== EAST || y * cols + x !== start);
    found.push(corners);
  }
  return found;
}

/**
 * The point at which a corner's bend begins, and the bend.
 * @param {Size} size
 * @param {Corner} corner
 * @param {Shape} shape
 */
function turn({ rows, cols }, { x, y, from, to }, { inset, radius, flush }) {
  const tipX = x - inset * (DY[from] + DY[to]);
  const tipY = y + inset * (DX[from] + DX[to]);
  if (flush && (x % cols === 0 || y % rows === 0)) return point(tipX, tipY);
  const outward = to === (from + 1) % 4;
  const begin = point(tipX - radius * DX[from], tipY - radius * DY[from]);
  const end = point(tipX + radius * DX[to], tipY + radius * DY[to]);
  return `${begin}A${radius} ${radius} 0 0 ${Number(outward)} ${end}`;
}

/** @type {(x: number, y: number) => string} */
const point = (x, y) => `${Math.round(x * 100) / 100} ${Math.round(y * 100) / 100}`;
