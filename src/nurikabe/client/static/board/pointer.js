// Turns mouse, pen and touch events into presses, drags and two-finger gestures.

/**
 * @typedef {object} PointerHandlers
 * @property {(x: number, y: number) => number | null} cellAt
 * @property {(cell: number, event: PointerEvent) => void} press
 * @property {(from: number, to: number) => void} drag One straight stretch over the board.
 * @property {() => void} release
 * @property {() => void} cancel
 * @property {(cell: number | null) => void} hover
 * @property {(from: Point, to: Point, scale: number) => void} pinch
 */
/** @typedef {{ x: number, y: number }} Point */

/** A press that has moved fewer pixels than this is a tap, even if it slid over a cell's edge. */
const TAP_SLOP = 6;
/** Pixels between the points at which a move is tested for being on the board. */
const TRACE_STEP = 4;

/**
 * @param {HTMLElement} surface
 * @param {PointerHandlers} on
 */
export function listenToPointers(surface, on) {
  /** @type {Map<number, Point>} */
  const pointers = new Map();
  /** @type {Point | null} How far the stroke in progress has been followed. */
  let reached = null;
  let dragging = false;
  /** @type {Point[] | null} Where two fingers were before the moves that are yet to be reported. */
  let pinchedFrom = null;

  surface.addEventListener("pointerdown", (event) => {
    if (event.button !== 0 && event.button !== 2) return;
    pinch();
    if (event.isPrimary) pointers.clear();
    const point = pointOf(event);
    const cell = on.cellAt(point.x, point.y);
    if (cell === null && event.pointerType === "mouse") return; // on a scroll bar, perhaps
    pointers.set(event.pointerId, point);
    surface.setPointerCapture(event.pointerId);
    if (cell === null || !event.isPrimary) return;
    [reached, dragging] = [point, false];
    document.addEventListener("pointerdown", abandon, true);
    on.press(cell, event);
  });

  surface.addEventListener("pointermove", (event) => {
    const point = pointOf(event);
    if (!pointers.has(event.pointerId)) {
      if (event.pointerType !== "touch") on.hover(on.cellAt(point.x, point.y));
      return;
    }
    const before = [...pointers.values()];
    pointers.set(event.pointerId, point);
    if (pointers.size === 2) {
      if (!pinchedFrom) requestAnimationFrame(pinch);
      pinchedFrom ??= before;
    } else if (reached) {
      dragging ||= spread([reached, point]) > TAP_SLOP;
      if (!dragging) return;
      // The browser merges moves into one event a frame; a quick turn is in the merged ones.
      for (const next of [...(event.getCoalescedEvents?.() ?? []), event].map(pointOf)) {
        follow(reached, next);
        reached = next;
      }
    }
  });

  surface.addEventListener("pointerup", (event) => {
    pinch();
    if (pointers.delete(event.pointerId)) end(on.release);
  });
  surface.addEventListener("pointercancel", (event) => {
    pinch();
    if (pointers.delete(event.pointerId)) end(on.cancel);
  });
  surface.addEventListener("pointerleave", () => on.hover(null));
  surface.addEventListener("contextmenu", (event) => event.preventDefault());
  // The browser must make no gesture of a stroke. A tap's click would land on whatever the stroke
  // brought under the finger, and a flick would start an unseen fling that swallows the next tap.
  surface.addEventListener("touchstart", (event) => event.cancelable && event.preventDefault(), {
    passive: false,
  });

  /**
   * Reports the part of a move that is on the board: a fast one may begin or end well off it.
   * @param {Point} from
   * @param {Point} to
   */
  function follow(from, to) {
    const cells = trace(from, to)
      .map(({ x, y }) => on.cellAt(x, y))
      .filter((cell) => cell !== null);
    if (cells.length) on.drag(cells[0], cells[cells.length - 1]);
  }

  /**
   * Once a frame. Each finger's move is an event of its own, so a pan taken event by event would
   * zoom out and in again, and never quite reach the board's edge.
   */
  function pinch() {
    const [before, after] = [pinchedFrom, [...pointers.values()]];
    pinchedFrom = null;
    if (before) on.pinch(middle(before), middle(after), spread(after) / spread(before));
  }

  /** Two fingers never paint, wherever the second one lands. */
  function abandon() {
    end(on.cancel);
  }

  /** @param {() => void} how */
  function end(how) {
    if (!reached) return;
    reached = null;
    document.removeEventListener("pointerdown", abandon, true);
    how();
  }
}

/** @type {(from: Point, to: Point) => Point[]} */
function trace(from, to) {
  const steps = Math.ceil(spread([from, to]) / TRACE_STEP);
  return Array.from({ length: steps + 1 }, (_, step) => ({
    x: from.x + ((to.x - from.x) * step) / steps,
    y: from.y + ((to.y - from.y) * step) / steps,
  }));
}

/** @type {(event: PointerEvent) => Point} */
const pointOf = (event) => ({ x: event.clientX, y: event.clientY });
/** @type {(points: Point[]) => Point} */
const middle = ([a, b]) => ({ x: (a.x + b.x) / 2, y: (a.y + b.y) / 2 });
/** @type {(points: Point[]) => number} */
const spread = ([a, b]) => Math.max(1, Math.hypot(a.x - b.x, a.y - b.y));
