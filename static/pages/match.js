// A match's page. htmx makes each move, and this keeps the taps that come while one is on its way.
import { showAddress } from "./address.js";
import { all, byId, fieldOf } from "./dom.js";
import { aimOf, ignoreDoubleClicks, isTouching } from "./presses.js";
import { onHtmx, onReply } from "./requests.js";
import { putBack, tap } from "./taps.js";

/** How the page stood when the move on its way was asked for. @type {{ board: Element, wasChoosing: boolean } | undefined} */
let waiting;
/** What was tapped meanwhile. Each tap is made on the board that follows. @type {string[]} */
const queue = [];

/** @param {MouseEvent} event */
function press(event) {
  const part = aimOf(event).closest(".open .pile, a[hx-get], #put-back");
  if (!part || event.ctrlKey || event.metaKey || event.shiftKey) return;
  const pile = part.matches(".pile-0") ? 0 : 1;
  if (waiting) {
    if (isTouching()) queue.push(part.id ? `#${part.id}` : `.pile-${pile}`);
  } else if (part.matches(".pile")) tap(pile);
  else if (part.id === "put-back") putBack();
}
ignoreDoubleClicks(".wallet, #choices, #verdict, #take-row, .notice");
document.addEventListener("click", press, { capture: true });

onHtmx("before:request", () => {
  putBack();
  const wasChoosing = Boolean(document.activeElement?.matches("[data-choice]"));
  waiting = { board: all("#board svg")[0], wasChoosing };
});

onReply((_, isShown) => {
  const [before, taps] = [waiting, queue.splice(0)];
  waiting = undefined;
  if (!isShown) return;
  const news = all("#take-error, #story, #side .notice").map((each) => each.textContent);
  byId("announcer").textContent = news.join(" ");
  // Only a move hands the focus to a move. On the heading, one more Enter does nothing.
  const [next] = [...(before?.wasChoosing ? all("#choice-1") : []), ...all("h1")];
  if (document.activeElement === document.body) next.focus({ preventScroll: true });
  if (!before?.board.isConnected) showNewBoard();
  queueMicrotask(() => taps.forEach(tapAgain)); // By then htmx takes a new request.
});

function showNewBoard() {
  fieldOf("take")?.setSelectionRange(0, 99); // The next number takes its place.
  const { top, height } = byId("board").getBoundingClientRect();
  if (top + height / 4 < 0) byId("verdict").scrollIntoView();
}

/** @param {string} selector */
function tapAgain(selector) {
  all(selector)[0]?.dispatchEvent(new MouseEvent("click", { bubbles: true, cancelable: true }));
}

// A held key would go on to choose whatever takes the focus next.
document.addEventListener("keydown", (event) => {
  if (event.repeat && event.key === "Enter") event.preventDefault();
});

showAddress();
