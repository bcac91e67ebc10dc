// A match's page.
import { showAddress } from "./address.js";
import { byId } from "./dom.js";
import { Match } from "./match.js";
import { aimOf, ignoreDoubleClicks, isTouching } from "./presses.js";

const match = new Match();

document.addEventListener("click", (event) => {
  const part = aimOf(event).closest(".open .pile, [data-in-place], #put-back");
  if (!part || event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  const pile = part.matches(".pile-0") ? 0 : 1;
  if (match.isWaiting) {
    if (isTouching()) match.queue.push(part.id ? `#${part.id}` : `.pile-${pile}`);
  } else if (part instanceof HTMLAnchorElement) match.load(part.href);
  else if (part === byId("put-back")) match.putBack();
  else match.tap(pile);
});

document.addEventListener("submit", (event) => {
  const form = /** @type {HTMLFormElement} */ (event.target);
  const fields = /** @type {string[][]} */ ([...new FormData(form)]);
  event.preventDefault();
  if (!match.isWaiting) match.load(`${form.action}?${new URLSearchParams(fields)}`);
});

// A held key would go on to choose whatever takes the focus next.
document.addEventListener("keydown", (event) => {
  if (event.repeat && event.key === "Enter") event.preventDefault();
});

ignoreDoubleClicks(".wallet, #choices, #verdict, #take-row, .notice");
showAddress();
