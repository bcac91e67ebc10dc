// What every page shares: copying, forms, the address bar and waiting for htmx.
"use strict";

const byId = (id) => document.getElementById(id);
const FAILURE = "That move could not be loaded. Check your connection and try again.";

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

/** Puts `url` in the address bar. Browsers ration that, so past a burst it is four a second. */
const showAddress = (() => {
  const GAP = 250, BURST = 20;
  let due = -Infinity, timer;
  return (url) => {
    const now = performance.now();
    const write = () => {
      due += GAP;
      history.replaceState(null, "", url);
    };
    clearTimeout(timer);
    due = Math.max(due, now - BURST * GAP);
    if (due <= now) write();
    else timer = setTimeout(write, due - now);
  };
})();

async function copy(button) {
  const source = byId(button.dataset.copy), status = button.nextElementSibling;
  try {
    await navigator.clipboard.writeText(source.value ?? source.textContent);
    status.textContent = "Copied";
  } catch {
    // There is no clipboard on plain HTTP, and a browser may refuse it anywhere.
    if (source.select) {
      source.focus();
      source.select();
    } else getSelection().selectAllChildren(source);
    status.textContent = "Selected: now copy it";
  }
  clearTimeout(button.timer);
  button.timer = setTimeout(() => (status.textContent = ""), 3000);
}

document.addEventListener("click", ({ target }) => {
  if (target.matches("[data-copy]")) copy(target);
  if (target.matches("input[readonly]")) target.select();
});

/** A label that names a coin's value follows the field where that value is typed. */
function echo(form) {
  for (const label of form.querySelectorAll("[data-echo]")) {
    const typed = form.elements[label.dataset.echo].value;
    if (/^\d{1,4}$/.test(typed)) label.textContent = typed;
  }
}

for (const form of document.querySelectorAll("form.solve")) {
  form.addEventListener("input", () => echo(form));
  // Back can revive a result with the numbers that were typed to leave it.
  addEventListener("pageshow", ({ persisted }) => {
    if (!persisted || !byId("replay")) return;
    form.reset();
    echo(form);
  });
}
