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

/** A field can be copied by hand too. */
function mendFields() {
  for (const field of /** @type {HTMLInputElement[]} */ (all("input[readonly]"))) {
    field.value = withOwnOrigin(field.defaultValue);
  }
}
mendFields();
document.addEventListener("htmx:after:swap", mendFields);

/**
 * Plain HTTP has no `navigator.clipboard`, but a selection can be copied there.
 * @param {string} text
 * @param {HTMLElement} button
 */
function copyBySelecting(text, button) {
  const field = document.createElement("textarea");
  Object.assign(field, { value: text, readOnly: true, className: "visually-hidden" });
  button.after(field);
  field.select();
  const isCopied = document.execCommand("copy");
  field.remove();
  button.focus();
  return isCopied;
}

/** @param {HTMLElement} source */
function leaveToTheUser(source) {
  document.documentElement.classList.add("copies-by-hand");
  source.closest("details")?.setAttribute("open", "");
  source.focus();
  if (source instanceof HTMLInputElement) source.select();
  else getSelection()?.selectAllChildren(source);
}

/** @param {HTMLElement} button */
async function copy(button) {
  const source = byId(button.dataset.copy ?? "");
  const text = source instanceof HTMLInputElement ? source.value : source.textContent;
  const status = /** @type {HTMLElement} */ (button.nextElementSibling);
  status.textContent = "";
  try {
    await navigator.clipboard.writeText(text);
  } catch {
    if (!copyBySelecting(text, button)) {
      leaveToTheUser(source);
      status.textContent = "Selected: copy it";
    }
  }
  status.textContent ||= "Copied";
  setTimeout(() => (status.textContent = ""), 3000);
}

document.addEventListener("click", (event) => {
  const target = targetOf(event);
  if (target.matches("[data-copy]")) copy(target);
  if (target.matches("input[readonly]")) target.select();
});
