// Turns mouse, pen and touch events into presses, drags and two-finger gestures.

/**
 * @typedef {object} PointerHandlers
 * @property {(x: number, y: number) => number | null} cellAt
 * @property {(cell: number, event: PointerEvent) => void} press
 * @property {(cell: number) => void} drag
 * @property {() => void} release
 * @property {() => void} cancel
 * @property {(cell: number | null) => void} hover
 * @property {(from: Point, to: Point, scale: number) => void} pinch
 */
/** @typedef {{ x: number, y: number }} Point */

/** A press that has moved fewer pixels than this is a tap, even if it slid over a cell's edge. */
const TAP_SLOP = 6;

/**
 * @param {HTMLElement} surface
 * @param {PointerHandlers} on
 */
export function listenToPointers(surface, on) {
  /** @type {Map<number, Point>} */
  const pointers = new Map();
  /** @type {Point | null} Where the stroke in progress began. */
  let origin = null;
  let dragging = false;

  surface.addEventListener("pointerdown", (event) => {
    if (event.button !== 0 && event.button !== 2) return;
    if (event.isPrimary) pointers.clear();
    const point = pointOf(event);
    const cell = on.cellAt(point.x, point.y);
    if (cell === null && event.pointerType === "mouse") return; // on a scroll bar, perhaps
    pointers.set(event.pointerId, point);
    surface.setPointerCapture(event.pointerId);
    if (pointers.size > 1) end(on.cancel);
    else if (cell !== null) {
      [origin, dragging] = [point, false];
      on.press(cell, event);
    }
  });

  surface.addEventListener("pointermove", (event) => {
    const point = pointOf(event);
    if (!pointers.has(event.pointerId)) {
      if (event.pointerType !== "touch") on.hover(on.cellAt(point.x, point.y));
      return;
    }
    const before = [...pointers.values()];
    pointers.set(event.pointerId, point);
    const after = [...pointers.values()];
    if (pointers.size === 2) {
      on.pinch(middle(before), middle(after), spread(after) / spread(before));
    } else if (origin) {
      dragging ||= spread([origin, point]) > TAP_SLOP;
      if (dragging) follow(event);
    }
  });

  surface.addEventListener("pointerup", (event) => {
    if (pointers.delete(event.pointerId)) end(on.release);
  });
  surface.addEventListener("pointercancel", (event) => {
    if (pointers.delete(event.pointerId)) end(on.cancel);
  });
  surface.addEventListener("pointerleave", () => on.hover(null));
  surface.addEventListener("contextmenu", (event) => event.preventDefault());

  /**
   * The browser merges moves into one event a frame; a quick turn is in the merged ones.
   * @param {PointerEvent} event
   */
  function follow(event) {
    for (const move of [...(event.getCoalescedEvents?.() ?? []), event]) {
      const cell = on.cellAt(move.clientX, move.clientY);
      if (cell !== null) on.drag(cell);
    }
  }

  /** @param {() => void} how */
  function end(how) {
    if (!origin) return;
    origin = null;
    how();
  }
}

/** @type {(event: PointerEvent) => Point} */
const pointOf = (event) => ({ x: event.clientX, y: event.clientY });
/** @type {(points: Point[]) => Point} */
const middle = ([a, b]) => ({ x: (a.x + b.x) / 2, y: (a.y + b.y) / 2 });
/** @type {(points: Point[]) => number} */
const spread = ([a, b]) => Math.max(1, Math.hypot(a.x - b.x, a.y - b.y));
