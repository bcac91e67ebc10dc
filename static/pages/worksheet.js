// The worksheet. A cell has a box for W and a box for L.
import { targetOf } from "./dom.js";
import "./form.js";
import "./work.js";

/** @type {Record<string, [number, number]>} */
const ARROWS = { ArrowLeft: [0, -1], ArrowRight: [0, 1], ArrowUp: [-1, 0], ArrowDown: [1, 0] };

/** One tick takes the other away, before anything else reads the cell. @param {Event} event */
function keepOneMark(event) {
  const box = targetOf(event);
  for (const each of box.closest("td")?.querySelectorAll("input") ?? []) {
    if (each !== box) each.checked = false;
  }
}
document.addEventListener("input", keepOneMark, { capture: true });

/**
 * The next cell that can be marked, so that the arrows pass over the examples.
 * @param {HTMLTableCellElement} cell
 * @param {[number, number]} direction
 * @returns {HTMLTableCellElement | undefined}
 */
function neighbour(cell, [down, across]) {
  const row = (cell.closest("tr")?.rowIndex ?? 0) + down;
  const next = cell.closest("table")?.rows[row]?.cells[cell.cellIndex + across];
  return next?.querySelector(":disabled") ? neighbour(next, [down, across]) : next;
}

document.addEventListener("keydown", (event) => {
  const { key } = event;
  const cell = targetOf(event).closest("td");
  if (!cell || event.ctrlKey || event.metaKey || event.altKey) return;
  if (key in ARROWS) {
    event.preventDefault();
    neighbour(cell, ARROWS[key])?.querySelector("input")?.focus();
  }
  const [won, lost] = cell.querySelectorAll("input");
  const box = { w: won, l: lost }[key.toLowerCase()];
  if (box && !box.checked) box.click();
});

document.addEventListener("click", (event) => targetOf(event).matches("[data-print]") && print());
