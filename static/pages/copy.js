// The copy buttons.
import { all, byId, targetOf } from "./dom.js";

/**
 * Behind a proxy the server can only guess its own address, which the browser knows.
 * @param {string} text
 */
export function withOwnOrigin(text) {
  const { guessedOrigin } = document.documentElement.dataset;
  return guessedOrigin ? text.replaceAll(`${guessedOrigin}/`, `${location.origin}/`) : text;
}

/** @param {HTMLElement} button */
async function copy(button) {
  const source = byId(button.dataset.copy ?? "");
  const isField = source instanceof HTMLInputElement;
  const status = /** @type {HTMLElement} */ (button.nextElementSibling);
  try {
    await navigator.clipboard.writeText(isField ? source.value : source.textContent);
    status.textContent = "Copied";
  } catch {
    // There is no clipboard on plain HTTP, and a browser may refuse it anywhere.
    document.documentElement.classList.add("copies-by-hand");
    source.closest("details")?.setAttribute("open", "");
    source.focus();
    if (isField) source.select();
    else getSelection()?.selectAllChildren(source);
    status.textContent = "Selected: copy it";
  }
  setTimeout(() => (status.textContent = ""), 3000);
}

export function listenToCopying() {
  for (const part of all("[data-has-origin]")) {
    if (part instanceof HTMLInputElement) part.defaultValue = withOwnOrigin(part.defaultValue);
    else part.textContent = withOwnOrigin(part.textContent);
  }
  document.addEventListener("click", (event) => {
    const target = targetOf(event);
    if (target.matches("[data-copy]")) copy(target);
    if (target.matches("input[readonly]")) target.select();
  });
}
