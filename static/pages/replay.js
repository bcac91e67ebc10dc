// The replay's Play timer, the count of quick presses, and fetching ahead. htmx asks for each move.
import { all, byId, fieldOf, targetOf } from "./dom.js";
import { isPageComing } from "./form.js";
import { dropRequests, hasHtmx, onceHtmxHasCome, onHtmx, onReply } from "./requests.js";

const PAGE_BEAT = 1000; // Milliseconds. Without htmx, Play loads a page a second.

let shown = 0; // The move on the page.
let wanted = 0; // Where the presses so far lead, which the page may not show yet.
let last = 0; // While the result is hidden, only a number that leads to the end.
let isPlaying = byId("frame").matches(".playing") && !document.hidden;
let timer = 0;
let askedAt = performance.now();
/** @type {string[]} */
let fetched = [];
/** The strip or the list, if it had the focus. @type {Element | null | undefined} */
let listInUse;

const steps = () => /** @type {HTMLFormElement} */ (byId("steps"));

function readPage() {
  const { place, over } = byId("strip").dataset;
  shown = Number(place);
  last = over === undefined ? Number(byId("replay").dataset.last) : shown;
}

/** The controls, which a step does not send. */
function showControls() {
  byId("play").setAttribute("aria-label", isPlaying ? "Pause" : "Play");
  byId("play").setAttribute("value", isPlaying ? "0" : "1");
  for (const end of all("#first, #previous")) end.setAttribute("aria-disabled", `${!wanted}`);
  for (const end of all("#next, #last")) end.setAttribute("aria-disabled", `${wanted === last}`);
  const slider = fieldOf("slider");
  if (slider) slider.value = `${wanted}`;
  markRow();
}

/** A short game's list is whole, so it stays, and scrolls. */
function markRow() {
  const [row] = all(`.whole #m${shown}`);
  if (!row) return;
  const list = byId("move-list");
  list.querySelector("[aria-current]")?.removeAttribute("aria-current");
  row.setAttribute("aria-current", "step");
  requestAnimationFrame(() => {
    const { offsetTop: top, offsetHeight: height } = row;
    const lowest = top + 2 * height - list.clientHeight;
    list.scrollTop = Math.min(Math.max(list.scrollTop, lowest), top - height);
  });
}

/** Puts steps into the browser's cache, where htmx will find them. @param {number[]} offsets */
function fetchAround(offsets) {
  if (document.hidden || !hasHtmx() || fieldOf("slider")?.matches(":active")) return;
  const params = new URLSearchParams(/** @type {string[][]} */ ([...new FormData(steps())]));
  const urlOf = (/** @type {number} */ move) =>
    `${steps().getAttribute("hx-get")}&${params}&move=${move}`;
  const moves = offsets.map((offset) => shown + offset).filter((move) => move >= 0 && move <= last);
  for (const url of moves.map(urlOf).filter((each) => !fetched.includes(each))) {
    fetch(url, { priority: "low" })
      .then((reply) => reply.blob())
      .catch(() => {}); // If it is still failing when it is needed, the user is told then.
  }
  fetched = [shown, ...moves].map(urlOf);
}

/** A request with no button is Play's own. */
function playNext() {
  if (hasHtmx()) steps().requestSubmit();
  else location.replace(byId("replay").dataset.nextPage ?? "");
}

/** Time spent fetching counts towards the pace, though a move is always seen for a while. */
function playOn() {
  const beat = hasHtmx() ? 1000 / Number(byId("replay").dataset.speed) : PAGE_BEAT;
  clearTimeout(timer);
  timer = setTimeout(playNext, Math.max(beat - (performance.now() - askedAt), beat / 2));
}

/** Stops at the move on the page. A step that is on its way is dropped, but a new speed is not. */
function pause() {
  if (!isPlaying) return;
  clearTimeout(timer);
  if (!isPageComing) dropRequests();
  isPlaying = false;
  wanted = shown;
  showControls();
}

/** Where a press leads. @param {HTMLElement | undefined} button @param {FormData} fields */
function moveFor(button, fields) {
  if (!button && !fields.has("move")) return wanted < last ? wanted + 1 : 0;
  pause();
  /** @type {Record<string, number>} */
  const moves = { first: 0, previous: wanted - 1, next: wanted + 1, last };
  const move = moves[button?.id ?? ""] ?? Number(fields.get("move"));
  return Math.max(0, Math.min(Math.round(move), last));
}

onHtmx("config:request", ({ sourceElement: { id }, request: { body, submitter } }, event) => {
  clearTimeout(timer);
  if (id === "jump") {
    pause();
    body.set("from", `${wanted}`);
  } else if (id === "playback" || id === "method") body.set("move", `${wanted}`);
  else if (id === "steps" || id === "scrub") {
    const move = moveFor(submitter, body);
    if (isPageComing || move === wanted) return event.preventDefault();
    wanted = move;
    askedAt = performance.now();
    listInUse = document.activeElement?.closest("#strip, #move-list");
    body.set("move", `${move}`);
    showControls();
  }
});

onReply(({ target, request }, isShown) => {
  const asked = new URL(request.action, location.href).searchParams.get("move");
  const isLatest = target === document.body || asked === `${wanted}`;
  readPage();
  if (isLatest) wanted = shown;
  if (!isShown || shown === last) isPlaying = false;
  showControls();
  if (!isShown) return;
  if (target !== document.body) {
    /** @type {HTMLElement | undefined} */ (listInUse?.querySelector("[aria-current]"))?.focus();
  }
  if (request.form?.id === "jump") byId("go-to-error").scrollIntoView({ block: "nearest" });
  if (isPlaying) playOn();
  if (isLatest) fetchAround([1, 2, 3, 4, -1]);
});

document.addEventListener("submit", (event) => {
  const isPlayButton = event.submitter?.id === "play";
  if (!hasHtmx() && !(isPlayButton && isPlaying)) return clearTimeout(timer); // It loads a page.
  if (!isPlayButton) return;
  event.preventDefault();
  if (isPlaying) return pause();
  if (!last) return;
  isPlaying = true;
  showControls();
  playNext();
});

// Without htmx, the next page would wipe whatever is typed.
document.addEventListener("input", (event) => {
  if (!hasHtmx() || targetOf(event).form?.matches("[data-live]")) pause();
});
document.addEventListener("visibilitychange", () => document.hidden && pause());

readPage();
wanted = shown;
showControls();
if (isPlaying) playOn();
onceHtmxHasCome(() => fetchAround([1, 2, -1])); // A visitor who never steps should not pay for more.
