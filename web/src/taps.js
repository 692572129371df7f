// A tap acts only on what the player could see when it began.

const DOUBLE_TAP_MS = 400;
const FINGER_PX = 30;

/** @param {HTMLDialogElement} dialog */
export function closeOnBackdrop(dialog) {
  /** @param {MouseEvent} event */
  const isOutside = ({ clientX: x, clientY: y, target }) => {
    const { left, right, top, bottom } = dialog.getBoundingClientRect();
    return target === dialog && (x < left || x > right || y < top || y > bottom);
  };
  // Closing any earlier than the click would pass that click on to whatever lies behind.
  let beganOutside = false;
  dialog.addEventListener("pointerdown", (event) => (beganOutside = isOutside(event)));
  dialog.addEventListener("click", (event) => beganOutside && isOutside(event) && dialog.close());
}

/** Drops the second half of a double tap if the first has put something else under the finger. */
export function guardDoubleTaps() {
  /** @type {{event: MouseEvent, control: Element, label: string | null} | undefined} */
  let first;
  let byTouch = false;

  /** @type {(event: MouseEvent, control: Element) => boolean} */
  function isStray(event, control) {
    if (!first) return false;
    const { clientX: x, clientY: y, timeStamp } = first.event;
    const isDouble = byTouch ? event.timeStamp - timeStamp < DOUBLE_TAP_MS : event.detail > 1;
    return isDouble && Math.hypot(event.clientX - x, event.clientY - y) < FINGER_PX &&
      control.textContent !== first.label &&
      !first.control.contains(document.elementFromPoint(x, y));
  }

  addEventListener("pointerdown", (event) => (byTouch = event.pointerType !== "mouse"), true);
  addEventListener("click", (event) => {
    if (!event.detail || !(event.target instanceof Element)) return;
    const control = event.target.closest("button, .cell") ?? event.target;
    if (isStray(event, control)) {
      first = undefined;
      event.preventDefault();
      event.stopPropagation();
    } else {
      first = { event, control, label: control.textContent };
    }
  }, true);
}
