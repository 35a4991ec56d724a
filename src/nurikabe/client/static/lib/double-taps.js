// The first tap of a double tap may open or close a dialog, a panel or a screen. The second must
// not then press whatever that brought under the finger.

const DOUBLE_TAP_MS = 500;
/** How far apart, in pixels, the two may fall. */
const SLOP = { finger: 24, mouse: 5 };
const PRESSABLE = "a, button, input, label, select, summary, textarea, .board, dialog";

/** @typedef {{ element: Element | null, name: string | null }} Control */

export function guardAgainstDoubleTaps() {
  /** @type {{ x: number, y: number, time: number, control: Control } | null} */
  let first = null;
  /** @type {"finger" | "mouse" | null} What made the press in hand, if that one is stray. */
  let stray = null;

  /** @param {PointerEvent} event */
  function onPress(event) {
    const pointer = event.pointerType === "mouse" ? "mouse" : "finger";
    const again =
      first &&
      event.timeStamp - first.time < DOUBLE_TAP_MS &&
      Math.hypot(event.clientX - first.x, event.clientY - first.y) <= SLOP[pointer];
    stray = again && first && !isSame(first.control, controlAt(first.x, first.y)) ? pointer : null;
    if (stray) event.stopPropagation();
  }

  /** @param {PointerEvent} event */
  function onLift({ clientX: x, clientY: y, timeStamp: time }) {
    if (!stray) first = { x, y, time, control: controlAt(x, y) };
  }

  /** @param {MouseEvent} event Its `detail` counts a mouse's clicks, and is 0 for a key's. */
  function onClick(event) {
    if (!stray || event.detail < (stray === "mouse" ? 2 : 1)) return;
    event.preventDefault();
    event.stopPropagation();
  }

  addEventListener("pointerdown", onPress, true);
  addEventListener("pointerup", onLift, true);
  addEventListener("mousedown", onClick, true); // which would move the focus
  addEventListener("click", onClick, true);
}

/** @type {(x: number, y: number) => Control} */
function controlAt(x, y) {
  const element = document.elementFromPoint(x, y)?.closest(PRESSABLE) ?? null;
  const named = element?.matches("button") && !element.closest("dialog");
  return {
    element,
    name: named ? `${element?.getAttribute("aria-label")} ${element?.textContent}` : null,
  };
}

/**
 * A button that was drawn afresh, as a panel's Next is, may be pressed as fast as one likes.
 * @type {(before: Control, now: Control) => boolean}
 */
function isSame(before, now) {
  return before.element === now.element || (before.name !== null && before.name === now.name);
}
