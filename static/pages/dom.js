// Finding a page's elements.

/**
 * Only for what the page is sure to have.
 * @param {string} id
 */
export const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/** @param {string} id */
export const fieldOf = (id) => /** @type {HTMLInputElement | null} */ (document.getElementById(id));

/**
 * @param {string} selector
 * @returns {HTMLElement[]}
 */
export const all = (selector) => Array.from(document.querySelectorAll(selector));

/** @param {Event} event */
export const targetOf = (event) => /** @type {HTMLInputElement} */ (event.target);

/** The query that it would send. @param {HTMLFormElement} form */
export const fieldsOf = (form) =>
  new URLSearchParams(/** @type {string[][]} */ ([...new FormData(form)]));
