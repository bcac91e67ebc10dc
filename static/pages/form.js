// A form that the page follows. htmx asks for the page, and this looks after the time until it comes.
import { all, byId, targetOf } from "./dom.js";
import { swallow } from "./presses.js";
import { ahead, dropRequests, hasHtmx, onceHtmxHasCome, onHtmx, onReply } from "./requests.js";

const FIRST_WAIT = 2000; // Milliseconds before a retry. Each later one waits twice as long.

/** The presses that wait for the page. @type {(() => void)[]} */
const presses = [];
/** What a form sends beside its fields. @type {Map<EventTarget | null, Record<string, string>>} */
const extras = new Map();
/** The form by which the user left. @type {HTMLFormElement | undefined} */
let sent;
let clipboard = "";
let failures = 0;
let retry = 0;

/** @param {HTMLFormElement} form @param {Record<string, string>} [extra] */
export function follow(form, extra) {
  clearTimeout(retry);
  retry = 0;
  if (extra) extras.set(form, { ...extras.get(form), ...extra });
  ahead.add(form);
  dropRequests(); // A reply to older text would undo what has been typed since.
  form.dispatchEvent(new Event("follow"));
}

/** One at a time: the home page has two forms. */
function askAgain() {
  const [form] = ahead;
  if (form) follow(form);
}

// Only the server decides what a paste means. A phone's keyboard pastes with no `paste` event,
// and an old browser gives the text only there.
document.addEventListener("paste", (event) => {
  clipboard = event.clipboardData?.getData("text") ?? "";
});
document.addEventListener("input", (event) => {
  const field = targetOf(event);
  if (!field.form?.matches("[data-live]")) return;
  presses.length = 0;
  if (!field.matches(".counts input")) return follow(field.form);
  const { data, inputType, isComposing } = /** @type {InputEvent} */ (event);
  const name = `${field.name}_pasted`;
  let piece = data ?? (inputType === "insertFromPaste" ? clipboard : "");
  // A key that follows a paste, before the server has read it, adds to that paste.
  const longer = (extras.get(field.form)?.[name] ?? "") + piece;
  if (piece.length === 1 && field.value.includes(longer)) piece = longer;
  extras.delete(field.form);
  follow(field.form, piece[1] && !isComposing ? { [name]: piece.slice(0, field.maxLength) } : {});
});

document.addEventListener("formdata", ({ target, formData }) => {
  for (const [name, text] of Object.entries(extras.get(target) ?? {})) formData.set(name, text);
});

// The browser is leaving. The address stays at the game that Back should return to.
addEventListener("submit", (event) => {
  const form = /** @type {HTMLFormElement} */ (event.target);
  if (event.defaultPrevented || !ahead.delete(form)) return;
  dropRequests();
  sent = form;
});
onHtmx("config:request", ({ request: { form } }, event) => {
  if (form === sent && !ahead.has(form)) event.preventDefault();
});
addEventListener("pageshow", ({ persisted }) => {
  if (!persisted) return;
  // A replay's fields still hold the game that the user left for. Any other page follows its own.
  if (sent && document.getElementById("replay")) return location.reload();
  if (sent) ahead.add(sent);
  sent = undefined;
  askAgain();
});

onReply(({ request: { form }, response }, isShown) => {
  if (!form?.matches("[data-live]")) return;
  const { ok, redirected, headers } = response?.raw ?? {};
  if (isShown) {
    failures = 0;
    if (ok || redirected) extras.delete(form);
    // A pasted case fills both fields. A morph leaves alone the one that has the focus.
    for (const field of redirected ? form.querySelectorAll(".counts input") : []) {
      if (field instanceof HTMLInputElement) field.value = field.defaultValue;
    }
    byId("announcer").textContent = document.title.split(" · ")[0];
    askAgain();
  } else {
    const when = headers?.get("Retry-After") ?? ""; // Seconds, or a date.
    const asked = Number(when) * 1000 || Date.parse(when) - Date.now() || 0;
    retry = setTimeout(askAgain, Math.max(FIRST_WAIT * 2 ** failures++, asked));
  }
  // By then every other listener has seen the new page.
  if (!isShown || !ahead.size) setTimeout(() => presses.splice(0).forEach((press) => press()));
});
addEventListener("online", askAgain);

/**
 * A link or a button would act on the old game, so its press waits. Not while the line is down.
 * @param {MouseEvent} event
 */
function holdBack(event) {
  const control = /** @type {HTMLButtonElement} */ (targetOf(event).closest("a, button"));
  if (!control || !ahead.size || !hasHtmx() || event.ctrlKey || event.metaKey) return;
  if (control.form?.matches("[data-live], .steps") || control.closest("[hx-morph-skip]")) return;
  if (byId("failure").textContent) return;
  swallow(event);
  const words = control.textContent;
  presses.push(() => control.isConnected && control.textContent === words && control.click());
}
document.addEventListener("click", holdBack, { capture: true });

/** Somebody who presses does not wait for the retry. */
export const retryNow = () => retry && askAgain();

/** @param {Element} field */
function isChanged(field) {
  if (field instanceof HTMLSelectElement) return !field.selectedOptions[0].defaultSelected;
  const { value, defaultValue, checked, defaultChecked } = /** @type {HTMLInputElement} */ (field);
  return defaultValue !== undefined && (value !== defaultValue || checked !== defaultChecked);
}

// Somebody may have typed before this script came, or before htmx.
for (const form of /** @type {HTMLFormElement[]} */ (all("form[data-live]"))) {
  if ([...form.elements].some(isChanged)) ahead.add(form);
}
onceHtmxHasCome(askAgain);
