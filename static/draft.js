// Keeps an unsent form's answers in the address, so that a reload does not lose them.
/* global showAddress */
"use strict";

document.querySelector("form[data-draft]")?.addEventListener("input", ({ currentTarget: form }) => {
  showAddress(`?${new URLSearchParams(new FormData(form))}`);
});
