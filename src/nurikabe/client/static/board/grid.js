// The words that every module shares. A cell is its place in row order: row * cols + col.

/** @typedef {{ rows: number, cols: number }} Size */
/** @typedef {Size & { clues: number[] }} Puzzle One number a cell: 0, a clue, or ANY_SIZE. */
/** @typedef {Uint8Array} Marks EMPTY, SEA or DOT for each cell. A clue's cell stays EMPTY. */
/** @typedef {[cell: number, mark: number]} Change */

export const EMPTY = 0;
export const SEA = 1;
export const DOT = 2;
export const ANY_SIZE = -1;

const MARK_SYMBOLS = ".#+";

/**
 * Reads rows of space-separated cells, as records hold them, or packed rows split by "/".
 * A cell is a number, "?", "." (empty), "#" (sea) or "+" (a dot).
 * @param {string | string[]} grid
 * @returns {{ puzzle: Puzzle, marks: Marks }}
 */
export function readGrid(grid) {
  const lines = typeof grid === "string" ? grid.trim().split(/\s*[/\n]\s*/) : grid;
  const packed = typeof grid === "string" && !lines[0].includes(" ");
  const rows = lines.map((line) => (packed ? [...line] : line.trim().split(/\s+/)));
  const tokens = rows.flat();
  const clues = tokens.map((token) => (token === "?" ? ANY_SIZE : Number(token) || 0));
  return {
    puzzle: { rows: rows.length, cols: rows[0].length, clues },
    marks: Uint8Array.from(tokens, (token) => Math.max(EMPTY, MARK_SYMBOLS.indexOf(token))),
  };
}

/**
 * Rows of space-separated cells, as `readGrid` and the server read them.
 * @param {Puzzle} puzzle
 * @param {Marks} [marks]
 */
export function writeGrid({ rows, cols, clues }, marks) {
  const tokens = clues.map((clue, cell) => clueText(clue) || MARK_SYMBOLS[marks?.[cell] ?? EMPTY]);
  return Array.from({ length: rows }, (_, row) =>
    tokens.slice(row * cols, (row + 1) * cols).join(" "),
  );
}

/**
 * Packed rows of marks alone, as the server lists them.
 * @param {Size} size
 * @param {Marks} marks
 */
export function writeMarks({ rows, cols }, marks) {
  const text = Array.from(marks, (mark) => MARK_SYMBOLS[mark]).join("");
  return Array.from({ length: rows }, (_, row) => text.slice(row * cols, (row + 1) * cols));
}

/** @param {number} clue */
export function clueText(clue) {
  return clue === ANY_SIZE ? "?" : String(clue || "");
}

/**
 * @param {Size} size
 * @returns {Marks}
 */
export function noMarks({ rows, cols }) {
  return new Uint8Array(rows * cols);
}

/**
 * @param {Marks} marks
 * @param {Iterable<Change>} changes
 * @returns {Marks} A changed copy.
 */
export function withChanges(marks, changes) {
  const changed = marks.slice();
  for (const [cell, mark] of changes) changed[cell] = mark;
  return changed;
}

/**
 * @param {Marks} from
 * @param {Marks} to
 * @returns {Change[]}
 */
export function changesBetween(from, to) {
  return cellsWhere(to, (mark, cell) => mark !== from[cell]).map((cell) => [cell, to[cell]]);
}

/**
 * @param {ArrayLike<number>} values One for each cell.
 * @param {(value: number, cell: number) => unknown} wanted
 */
export function cellsWhere(values, wanted) {
  const cells = [];
  for (let cell = 0; cell < values.length; cell++) if (wanted(values[cell], cell)) cells.push(cell);
  return cells;
}

/**
 * @param {Size} size
 * @param {number} cell
 * @returns {[row: number, col: number]}
 */
export function placeOf({ cols }, cell) {
  return [Math.floor(cell / cols), cell % cols];
}

/**
 * The cells that share a side with this one.
 * @param {Size} size
 * @param {number} cell
 */
export function neighbours({ rows, cols }, cell) {
  const col = cell % cols;
  const beside = [
    cell - cols,
    col > 0 ? cell - 1 : -1,
    col < cols - 1 ? cell + 1 : -1,
    cell + cols,
  ];
  return beside.filter((other) => other >= 0 && other < rows * cols);
}

/**
 * A to Z, then AA and on.
 * @param {number} col
 * @returns {string}
 */
export function columnName(col) {
  const before = Math.floor(col / 26);
  return (before ? columnName(before - 1) : "") + String.fromCharCode(65 + (col % 26));
}

/**
 * The column's letters and the row from 1, as in C4.
 * @param {Size} size
 * @param {number} cell
 */
export function cellName(size, cell) {
  const [row, col] = placeOf(size, cell);
  return `${columnName(col)}${row + 1}`;
}

/**
 * The cells that a sentence names.
 * @param {Size} size
 * @param {string} text
 */
export function cellsNamedIn({ rows, cols }, text) {
  const columns = Array.from({ length: cols }, (_, col) => columnName(col));
  return [...text.matchAll(/\b([A-Z]+)([1-9]\d*)\b/g)].flatMap(([, letters, digits]) => {
    const [row, col] = [Number(digits) - 1, columns.indexOf(letters)];
    return row < rows && col >= 0 ? row * cols + col : [];
  });
}
