// A form that the page follows. htmx asks for the page, and this looks after the time until it comes.
import { all, byId, targetOf } from "./dom.js";
import { swallow } from "./presses.js";
import { dropRequests, hasHtmx, onceHtmxHasCome, onHtmx, onReply } from "./requests.js";

const RETRY = 2000; // Milliseconds.

/** Whether a whole page is on its way, or soon will be. */
export let isPageComing = false;
/** Those that wait for it. @type {(() => void)[]} */
const presses = [];
let retry = 0;

/** @param {Element} field */
function isChanged(field) {
  if (field instanceof HTMLSelectElement) return !field.selectedOptions[0].defaultSelected;
  const { value, defaultValue, checked, defaultChecked } = /** @type {HTMLInputElement} */ (field);
  return defaultValue !== undefined && (value !== defaultValue || checked !== defaultChecked);
}

/** Whether it holds anything other than what the server wrote. @param {HTMLFormElement} form */
const isAhead = (form) => [...form.elements].some(isChanged);

function askAgain() {
  for (const form of /** @type {HTMLFormElement[]} */ (all("form[data-live]"))) {
    if (isAhead(form)) form.dispatchEvent(new Event("input", { bubbles: true }));
  }
}

// A reply to older text would undo what has been typed since.
document.addEventListener("input", (event) => {
  const target = targetOf(event);
  if (!(target.form ?? target).matches("[data-live]")) return;
  clearTimeout(retry);
  dropRequests();
  isPageComing = hasHtmx();
});

// A pasted case must not join the number that is there, as 7 and “83 91” would.
document.addEventListener("paste", (event) => {
  const isCase = /\d\D+\d/.test(event.clipboardData?.getData("text") ?? "");
  if (isCase && targetOf(event).matches(".counts input")) targetOf(event).select();
});

// The browser is leaving. The address stays at the game that Back should return to.
document.addEventListener("submit", (event) => {
  if (!event.defaultPrevented && targetOf(event).matches("[data-live]")) isPageComing = false;
});

onHtmx("config:request", ({ sourceElement, sourceEvent, target, request }, event) => {
  if (sourceElement.matches("[data-live]") && !isPageComing) return event.preventDefault();
  if (target === document.body) isPageComing = true;
  const { data, isComposing } = /** @type {InputEvent} */ (sourceEvent);
  if (data && data.length > 1 && !isComposing) request.body.set("pasted", "1");
});

onReply(({ target, request }, isShown) => {
  if (target !== document.body) return;
  isPageComing = false;
  if (isShown) {
    // A morph leaves alone the field that has the focus, and any box or menu that was touched.
    for (const form of document.forms) {
      const isInUse = form !== request.form && form.contains(document.activeElement);
      if (!isInUse && isAhead(form)) form.reset();
    }
    byId("announcer").textContent = document.title.split(" · ")[0];
  } else retry = setTimeout(askAgain, RETRY);
  // By then every other listener has seen the new page.
  setTimeout(() => presses.splice(0).forEach((press) => press()));
});

/**
 * A link or a button would act on the old game, so its press waits. Not while the line is down.
 * @param {MouseEvent} event
 */
function holdBack(event) {
  const control = /** @type {HTMLButtonElement} */ (targetOf(event).closest("a, button"));
  if (!isPageComing || !control || byId("failure").textContent) return;
  if (event.ctrlKey || event.metaKey || control.form?.matches("[data-live]")) return;
  if (control.closest("[hx-morph-skip], [aria-label=Pause]")) return;
  swallow(event);
  const words = control.textContent;
  presses.push(() => control.isConnected && control.textContent === words && control.click());
}
document.addEventListener("click", holdBack, { capture: true });

// Somebody may have typed before htmx came.
onceHtmxHasCome(askAgain);

// Back can revive a page with the numbers that were typed to leave it.
addEventListener("pageshow", ({ persisted }) => {
  if (!persisted) return;
  dropRequests();
  isPageComing = false;
  for (const form of document.forms) if (!form.matches("[data-answers]")) form.reset();
  askAgain();
});
