// The worksheet. A cell has a box for W and a box for L.
import { targetOf } from "./dom.js";
import { LiveForm } from "./form.js";

/** @type {Record<string, [number, number]>} */
const ARROWS = { ArrowLeft: [0, -1], ArrowRight: [0, 1], ArrowUp: [-1, 0], ArrowDown: [1, 0] };

document.addEventListener("input", (event) => {
  const box = targetOf(event);
  for (const each of box.closest("td")?.querySelectorAll("input") ?? []) {
    if (each !== box) each.checked = false;
  }
});

document.addEventListener("keydown", (event) => {
  const cell = targetOf(event).closest("td");
  const row = cell?.closest("tr");
  if (!cell || !row || event.ctrlKey || event.metaKey || event.altKey) return;
  const [down, across] = ARROWS[event.key] ?? [0, 0];
  const next = row.closest("table")?.rows[row.rowIndex + down]?.cells[cell.cellIndex + across];
  const [won, lost] = next?.querySelectorAll("input") ?? [];
  const marked = { w: won, l: lost }[event.key.toLowerCase()];
  if (marked && !marked.checked) marked.click();
  if (!(event.key in ARROWS)) return;
  event.preventDefault();
  won?.focus();
});

document.addEventListener("click", (event) => targetOf(event).matches("[data-print]") && print());

new LiveForm();
