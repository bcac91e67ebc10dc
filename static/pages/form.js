// Makes a page follow its forms, by asking the server for the page of what they hold.
import { ownAddress, showAddress } from "./address.js";
import { all, byId, targetOf } from "./dom.js";
import { swallow } from "./presses.js";
import { dropRequests, swapIn } from "./swap.js";

const PAUSE = 200; // Milliseconds without a key.
const RETRY = 2000;

const liveForms = () => /** @type {HTMLFormElement[]} */ (all("form[data-live]"));

/** A page with a link of its own sends that too, as `was`: see webapp/inputs/link.py. */
function urlOfFields() {
  const fields = liveForms().flatMap((form) => [...new FormData(form)]);
  const params = new URLSearchParams(/** @type {string[][]} */ (fields));
  const [path, query] = (ownAddress() ?? location.pathname).split("?");
  if (ownAddress()) params.set("was", new URLSearchParams(query).get("was") ?? query ?? "");
  return `${path}?${params}`;
}

/** @param {Element} field */
function isChanged(field) {
  if (field instanceof HTMLSelectElement) return !field.selectedOptions[0].defaultSelected;
  const { value, defaultValue, checked, defaultChecked } = /** @type {HTMLInputElement} */ (field);
  return defaultValue !== undefined && (value !== defaultValue || checked !== defaultChecked);
}

export class LiveForm {
  isBehind = false; // Whether the page has yet to show what the fields hold.
  timer = 0;
  /** @type {(() => void)[]} */
  presses = [];

  /** @param {{ onChange?: () => void, onShown?: () => void }} listeners */
  constructor(listeners = {}) {
    this.listeners = listeners;
    document.addEventListener("input", (event) => {
      const { form, type } = targetOf(event);
      if (form?.matches("[data-live]")) this.change(type === "text" ? PAUSE : 0);
    });
    document.addEventListener("click", (event) => this.holdBack(event), { capture: true });
    addEventListener("submit", (event) => {
      if (!event.defaultPrevented) clearTimeout(this.timer);
    });
    // Back can revive a page with the numbers that were typed to leave it.
    addEventListener("pageshow", ({ persisted }) => {
      if (!persisted || !this.isBehind) return;
      if (ownAddress()) liveForms().forEach((form) => form.reset());
      this.change(0);
    });
    // Somebody may have typed before this script came.
    if (liveForms().some((form) => [...form.elements].some(isChanged))) this.change(0);
  }

  /** @param {boolean} isBehind */
  setBehind(isBehind) {
    this.isBehind = isBehind;
    document.documentElement.classList.toggle("is-behind", isBehind);
  }

  /** @param {number} pause */
  change(pause) {
    dropRequests();
    this.setBehind(true);
    this.listeners.onChange?.();
    // Where the fields are the link, a reload must not lose them, even before the reply.
    if (!ownAddress()) showAddress(urlOfFields());
    clearTimeout(this.timer);
    this.timer = setTimeout(() => this.catchUp(), pause);
  }

  async catchUp() {
    const focused = document.activeElement?.closest("input, select");
    const top = focused?.getBoundingClientRect().top ?? 0;
    const scrolled = scrollY;
    const { isShown, hasFailed } = await swapIn(urlOfFields(), { failure: "behind" });
    if (hasFailed) {
      this.presses = [];
      this.timer = setTimeout(() => this.catchUp(), RETRY);
    }
    if (!isShown) return;
    this.setBehind(false);
    // What stands above the field may have grown. The field stays where the user has it.
    if (focused && scrollY === scrolled) scrollBy(0, focused.getBoundingClientRect().top - top);
    if (ownAddress()) showAddress();
    byId("announcer").textContent = document.title.split(" · ")[0];
    this.listeners.onShown?.();
    for (const press of this.presses.splice(0)) press();
  }

  /**
   * A link or a button of a page that is behind would act on the old game. So its press waits.
   * @param {MouseEvent} event
   */
  holdBack(event) {
    const control = /** @type {HTMLButtonElement} */ (targetOf(event).closest("a, button"));
    if (!this.isBehind || !control || event.ctrlKey || event.metaKey) return;
    if (control.form?.matches("[data-live]") || control.closest("[data-own]")) return;
    swallow(event);
    const words = control.textContent;
    this.presses.push(
      () => control.isConnected && control.textContent === words && control.click(),
    );
  }
}
