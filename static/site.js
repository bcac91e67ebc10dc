// What every page shares: copying, forms, the address bar and waiting for htmx.
/* exported whenHtmx, showAddress, showError, moveParam, releaseOf, RELEASE, FAILURE */
"use strict";

const byId = (id) => document.getElementById(id);
const moveParam = (move) => (move ? `&move=${encodeURIComponent(move)}` : "");
const FAILURE =
  "That move could not be loaded, so it was not made. Check your connection and try again.";
const { release: RELEASE, guessedOrigin } = document.documentElement.dataset;

/** Which release sent a fetch's or XMLHttpRequest's reply; null if none of ours did. */
function releaseOf(reply) {
  const name = "Last-Coin-Release";
  return reply.headers ? reply.headers.get(name) : reply.getResponseHeader(name);
}

/** A message may be out of sight below the control that caused it. */
function showError(place, message) {
  if (place.textContent !== message) place.textContent = message;
  if (message) place.scrollIntoView({ block: "nearest" });
}

/** Runs `ready` once htmx is here, which may be now, later or never. */
function whenHtmx(ready) {
  const start = () => {
    // Arriving between DOMContentLoaded and load, htmx never starts itself or reads its settings.
    Object.assign(htmx.config, JSON.parse(document.querySelector("[name=htmx-config]").content));
    htmx.process(document.body);
    ready();
  };
  if (window.htmx) start();
  else byId("htmx-script").addEventListener("load", start);
}

/** Puts `url` in the address bar. Safari throws at 100 calls in 30 seconds, so they are rationed. */
const showAddress = (() => {
  const GAP = 400,
    BURST = 15;
  let due = -Infinity,
    timer;
  return (url) => {
    const now = performance.now();
    const write = () => {
      due += GAP;
      try {
        history.replaceState(null, "", url);
      } catch {
        // The address falls behind, and nothing else depends on it.
      }
    };
    clearTimeout(timer);
    due = Math.max(due, now - BURST * GAP);
    if (due <= now) write();
    else timer = setTimeout(write, due - now);
  };
})();

async function copy(button) {
  const source = byId(button.dataset.copy),
    status = button.nextElementSibling;
  try {
    await navigator.clipboard.writeText(source.value ?? source.textContent);
    status.textContent = "Copied";
    status.className = "copied";
  } catch {
    // There is no clipboard on plain HTTP, and a browser may refuse it anywhere.
    source.closest("details")?.setAttribute("open", "");
    if (source.select) {
      source.classList.add("by-hand");
      source.focus();
      source.select();
    } else getSelection().selectAllChildren(source);
    status.textContent = "Selected: now copy it";
    status.className = "quiet";
  }
  clearTimeout(button.timer);
  button.timer = setTimeout(() => (status.textContent = ""), 3000);
}

let press; // The latest one.
document.addEventListener("pointerdown", (event) => (press = event));

/** Whether the latest press was a finger's. Safari's clicks do not tell. */
function isTouching() {
  return press?.pointerType === "touch";
}

/** What a click was aimed at. A wallet can slide away between the press and the release. */
function aimOf(click) {
  if (!click.isTrusted || !press?.target.closest(".sliding")) return click.target;
  const pixelsMoved = Math.hypot(click.x - press.x, click.y - press.y);
  return pixelsMoved < 10 ? press.target : click.target;
}

// These change under the pointer, so the second half of a double click would hit something else.
// Nobody taps twice to mean once, so every tap counts.
const CHANGING = "#strip, #move-list, #match :is(.wallet, .choices, .tools, .inline, .notice)";
const DOUBLE_CLICK = 350; // Milliseconds. A browser counts slower clicks too, but those are meant.
let lastClick = -Infinity;
document.addEventListener(
  "click",
  (event) => {
    if (!event.isTrusted || isTouching()) return;
    const isDouble = event.detail === 2 && event.timeStamp - lastClick < DOUBLE_CLICK;
    lastClick = event.timeStamp;
    if (!isDouble || !aimOf(event).closest(CHANGING)) return;
    event.preventDefault();
    event.stopPropagation();
  },
  { capture: true },
);

/** Behind a proxy the server can only guess its own address, which the browser knows. */
const ownOrigin = (text) =>
  guessedOrigin ? text.replaceAll(guessedOrigin, location.origin) : text;
for (const field of document.querySelectorAll("input[data-pattern]")) {
  field.value = ownOrigin(field.value);
}
for (const element of document.querySelectorAll("[data-has-origin]")) {
  element.textContent = ownOrigin(element.textContent);
}

document.addEventListener("click", ({ target }) => {
  if (target.matches("[data-copy]")) copy(target);
  if (target.matches("[data-print]")) print();
  if (target.matches("input[readonly]")) target.select();
});

/** A label follows the field where its coin's value is typed, and a long number gets more room. */
function echo(form) {
  for (const label of form.querySelectorAll("[data-echo]")) {
    const field = form.elements[label.dataset.echo];
    if (field) label.textContent = field.value.trim().slice(0, 8) || "?";
  }
  for (const field of form.querySelectorAll(".counts > .field input")) {
    field.classList.toggle("long", field.value.length > 8);
  }
}

for (const form of document.querySelectorAll("form.solve")) {
  form.addEventListener("input", () => echo(form));
  form.addEventListener("formdata", ({ formData }) => {
    // The judge's own rules would only make the address long.
    const usual = JSON.parse(form.querySelector("[data-usual]")?.dataset.usual ?? "{}");
    for (const [name, value] of Object.entries(usual)) {
      if (formData.get(name) === value) formData.delete(name);
    }
  });
}
