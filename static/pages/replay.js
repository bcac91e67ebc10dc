// The replay's presses, its Play timer, and fetching ahead. htmx asks for one move at a time.
import { all, byId, fieldOf, fieldsOf, targetOf } from "./dom.js";
import { follow, retryNow } from "./form.js";
import {
  ahead,
  dropRequests,
  hasHtmx,
  onceHtmxHasCome,
  onHtmx,
  onReply,
  underWay,
} from "./requests.js";

/** @typedef {(from: number) => number | string} Press Text is for the server to read. */

const PAGE_BEAT = 1000; // Milliseconds. With quicker pages, a press on Pause could fall between two.
const steps = /** @type {HTMLFormElement} */ (byId("steps"));
const settings = /** @type {HTMLFormElement} */ (fieldOf("speed")?.form);

let shown = 0; // The move on the page.
let last = 0; // While the result is hidden, only a number that leads to the end.
/** Where the presses so far lead. Play's own moves are no presses. @type {number | string} */
let wanted = 0;
let before = 0; // Where the replay stays if `wanted` cannot be read.
/** The move that htmx last asked for. @type {number | string} */
let asked = 0;
let askedAt = performance.now();
/** Those that wait until we know the move that they go on from. @type {Press[]} */
let presses = [];
let isPlaying = byId("frame").matches(".playing") && !document.hidden;
let isPlayAsking = false;
let timer = 0;
/** @type {string[]} */
let fetched = [];
/** The strip or the list, if it had the focus. @type {Element | null | undefined} */
let listInUse;

/** @type {Record<string, Press>} */
const BUTTONS = {
  first: () => 0,
  previous: (from) => Math.max(from - 1, 0),
  next: (from) => Math.min(from + 1, last),
  last: (from) => (from === last ? last : `${last}`),
};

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
  if (slider && !presses.length && typeof wanted === "number") slider.value = `${wanted}`;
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
  if (document.hidden || fieldOf("slider")?.matches(":active")) return;
  const step = `${steps.getAttribute("hx-get")}&${fieldsOf(steps)}`;
  const urlOf = (/** @type {number} */ move) => `${step}&move=${move}`;
  const moves = offsets.map((offset) => shown + offset).filter((move) => move >= 0 && move <= last);
  for (const url of moves.map(urlOf).filter((each) => !fetched.includes(each))) {
    fetch(url, { priority: "low" })
      .then((reply) => reply.blob())
      .catch(() => {}); // If it is still failing when it is needed, the user is told then.
  }
  fetched = [shown, ...moves].map(urlOf);
}

/** @param {number | string} move */
function ask(move) {
  [asked, askedAt, isPlayAsking] = [move, performance.now(), move !== wanted];
  listInUse = document.activeElement?.closest("#strip, #move-list");
  if (hasHtmx()) steps.dispatchEvent(new Event("step"));
  else location.replace(byId("replay").dataset.nextPage ?? "");
}

/** Asks for the move that is wanted, or else plays on. It is called whenever anything changes. */
function goOn() {
  clearTimeout(timer);
  while (presses.length && !ahead.size && typeof wanted === "number") {
    before = wanted;
    wanted = presses.shift()?.(before) ?? before;
  }
  const isBusy = ahead.size || underWay.size;
  if (!isBusy && wanted === shown && shown === last) isPlaying = false;
  showControls();
  if (isBusy) return;
  if (wanted !== shown) return ask(wanted);
  if (!isPlaying) return;
  // Time spent fetching counts towards the pace, though a move is always seen for a while.
  const beat = hasHtmx() ? 1000 / Number(fieldOf("speed")?.value) : PAGE_BEAT;
  const wait = Math.max(beat - (performance.now() - askedAt), beat / 2);
  timer = setTimeout(ask, wait, shown + 1);
}

/** Keeps Play's next move from coming, as a step or as a page. */
function holdPlay() {
  clearTimeout(timer);
  if (isPlayAsking && hasHtmx()) dropRequests();
  else if (isPlayAsking) stop();
  isPlayAsking = false;
}

/** Stops at the move that the user sees. */
function pause() {
  holdPlay();
  isPlaying = false;
  goOn();
}

/** @param {Press} move */
function press(move) {
  presses.push(move);
  retryNow();
  pause();
}

function play() {
  press((from) => (from === last ? 0 : from));
  isPlaying = true;
  if (!ahead.size && wanted === shown && shown < last) ask(shown + 1);
  goOn();
}

document.addEventListener("submit", (event) => {
  const form = /** @type {HTMLFormElement} */ (event.target);
  const { id, name, value } = /** @type {HTMLButtonElement} */ (event.submitter ?? form);
  const isPause = id === "play" && isPlaying;
  if (!hasHtmx() && !isPause) return pause(); // It loads a page.
  if (isPause) pause();
  else if (id === "play") play();
  else if (name === "cell") follow(settings, { cell: value });
  else if (form === steps) press(BUTTONS[id] ?? (() => Number(value)));
  else if (form.id === "jump") goTo(/** @type {HTMLInputElement} */ (byId("go-to")));
  else if (form.id !== "scrub") return;
  event.preventDefault();
});

/** The text stays, selected, so the next number takes its place. @param {HTMLInputElement} field */
function goTo(field) {
  const { value } = field;
  field.setSelectionRange(0, value.length);
  press(() => value);
}

document.addEventListener("input", (event) => {
  const { id, form, value, checked } = targetOf(event);
  if (!hasHtmx()) return pause(); // The next page would wipe whatever is typed.
  if (id === "slider") press(() => Number(value));
  else if (id === "hide" && checked) {
    // The last move would show the result that is now to be hidden.
    presses = presses.map((each) => (each === BUTTONS.last ? BUTTONS.first : each));
  } else if (form === settings && id !== "speed" && id !== "hide") {
    presses = []; // They were meant for the game before.
    pause();
  }
});

// The page that is asked for takes the place of any step.
settings.addEventListener("follow", holdPlay);

// A move that came between the press and the release could take the button away.
document.addEventListener(
  "pointerdown",
  (event) => targetOf(event).closest("button, #slider") && holdPlay(),
);
for (const name of ["pointerup", "pointercancel"]) document.addEventListener(name, goOn);

/** @param {FormData} fields @param {number | string} move */
function addMove(fields, move) {
  fields.set("move", `${move}`);
  if (typeof move === "string") fields.set("from", `${before}`);
}
onHtmx("config:request", ({ request }) => request.form === steps && addMove(request.body, asked));
settings.addEventListener("formdata", ({ formData }) => hasHtmx() && addMove(formData, wanted));

// Without htmx a press loads a page, which must keep what the user has set.
document.addEventListener("formdata", (event) => {
  if (hasHtmx() || !ahead.size || !targetOf(event).matches(".steps")) return;
  event.formData.delete("hide");
  for (const [name, text] of fieldsOf(settings)) event.formData.set(name, text);
});

onReply(({ request: { form }, response }, isShown) => {
  readPage();
  const isLatest = form === steps ? isPlayAsking || asked === wanted : isShown;
  if (isLatest) wanted = shown;
  if (!isShown) isPlaying = false;
  isPlayAsking = false;
  if (form === steps) {
    /** @type {HTMLElement | undefined} */ (listInUse?.querySelector("[aria-current]"))?.focus();
    if (!response?.raw.ok && isShown) byId("go-to-error").scrollIntoView({ block: "nearest" });
  }
  if (isShown && isLatest && !presses.length) fetchAround([1, 2, 3, 4, -1]);
  queueMicrotask(goOn); // By then htmx takes a new request.
});

document.addEventListener("visibilitychange", () => document.hidden && pause());
addEventListener("pageshow", ({ persisted }) => persisted && goOn());

readPage();
wanted = shown;
goOn();
onceHtmxHasCome(() => fetchAround([1, 2, -1])); // A visitor who never steps should not pay for more.
