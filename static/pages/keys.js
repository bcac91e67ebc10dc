// The replay's keys press its buttons, unless they belong to something else on the page.
import { byId, targetOf } from "./dom.js";

/** @type {Record<string, string>} */
const BUTTONS = {
  Home: "first",
  ArrowLeft: "previous",
  " ": "play",
  ArrowRight: "next",
  End: "last",
};

/** @type {Element | null} */
let clicked = null; // A control that has the focus only because it was clicked.

function isBoardInSight() {
  const { top, height } = byId("board").getBoundingClientRect();
  return top + height * 0.75 > 0 && top + height * 0.25 < innerHeight;
}

/**
 * @param {HTMLInputElement} target
 * @param {string} key
 */
function belongsTo(target, key) {
  // A number that has been sent stays there, selected.
  const isAllSelected = !target.selectionStart && target.selectionEnd === target.value?.length;
  if (target.id === "go-to") return !isAllSelected || target.matches("[aria-invalid]");
  if (target.matches("#speed, #slider")) return false;
  if (target.matches("input:not(#hide), pre, select")) return true;
  // Space presses a button that was reached with Tab. A list hands its focus on at each move.
  return key === " " && target.matches("button, summary, input") && !clicked?.contains(target);
}

document.addEventListener("pointerdown", (event) => {
  const target = targetOf(event);
  clicked = target.closest("#strip, #move-list") ?? target.closest("button, summary, .tick");
});
document.addEventListener("keydown", (event) => {
  const { key } = event;
  if (key === "Tab") clicked = null;
  if (!BUTTONS[key] || event.altKey || event.ctrlKey || event.metaKey || event.shiftKey) return;
  if (!key.startsWith("Arrow") && !isBoardInSight()) return; // The others scroll the page.
  if (belongsTo(targetOf(event), key)) return;
  event.preventDefault();
  if (key !== " " || !event.repeat) byId(BUTTONS[key]).click();
});
