// Tells a tap from a click, and a double click from two clicks.
import { targetOf } from "./dom.js";

const DOUBLE_CLICK = 350; // Milliseconds. A browser counts slower clicks too, but those are meant.

/** @type {PointerEvent | undefined} */
let press; // The latest one.
document.addEventListener("pointerdown", (event) => (press = event));

/** Whether the latest press was a finger's. Safari's clicks do not tell. */
export const isTouching = () => press?.pointerType === "touch";

/**
 * What a click was aimed at. A wallet can slide away between the press and the release.
 * @param {MouseEvent} click
 */
export function aimOf(click) {
  if (!click.isTrusted || !press || !targetOf(press).closest(".sliding")) return targetOf(click);
  const pixelsMoved = Math.hypot(click.x - press.x, click.y - press.y);
  return targetOf(pixelsMoved < 10 ? press : click);
}

/** @param {Event} event */
export function swallow(event) {
  event.preventDefault();
  event.stopImmediatePropagation();
}

/**
 * For parts that change under the pointer, where a double click's second half would hit something
 * else. Nobody taps twice to mean once, so every tap counts.
 * @param {string} selector
 */
export function ignoreDoubleClicks(selector) {
  let lastClick = -Infinity;
  /** @param {MouseEvent} event */
  function check(event) {
    if (!event.isTrusted || isTouching()) return;
    const isDouble = event.detail === 2 && event.timeStamp - lastClick < DOUBLE_CLICK;
    lastClick = event.timeStamp;
    if (isDouble && aimOf(event).closest(selector)) swallow(event);
  }
  document.addEventListener("click", check, { capture: true });
}
