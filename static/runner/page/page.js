// What the parts of the page share: its elements, its settings, and what it keeps.
/** @import { Task } from "../protocol.js" */

/**
 * @typedef {object} Settings templates/code/page.html holds them.
 * @property {Task} task
 * @property {string} editor The address of the editor's folder.
 * @property {Record<string, { starter: string, search_seconds: number }>} languages
 * @property {{ cases: string, winners: string, report: string }} links
 */

/** @returns {Settings} */
export const readSettings = () => JSON.parse(byId("runner").dataset.settings ?? "");

/** Only for what the page is sure to have. @param {string} id */
export const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/** @param {string} selector @param {ParentNode} within @returns {HTMLElement[]} */
export const all = (selector, within = document) => Array.from(within.querySelectorAll(selector));

/** An optional part goes if its slot has no text. @param {ParentNode} part @param {object} texts */
export function fillSlots(part, texts) {
  for (const slot of all("[data-slot]", part)) {
    slot.textContent = Reflect.get(texts, slot.dataset.slot ?? "") ?? "";
    if (!slot.textContent) slot.closest("[data-optional]")?.remove();
  }
}

/** What a reload or Back would lose. It stays in this tab, and no worker can read it. */
export const kept = {
  /** @param {string} name */
  key: (name) => `${location.pathname.split("/")[1]} ${name}`,

  /** @param {string} name */
  get(name) {
    try {
      return sessionStorage.getItem(this.key(name));
    } catch {
      return null; // The browser's settings forbid storage.
    }
  },

  /** @param {string} name @param {string} text */
  set(name, text) {
    try {
      sessionStorage.setItem(this.key(name), text);
    } catch {
      // Storage is full or forbidden. The code is still in its field.
    }
  },
};
