// Keeps an unsent form's answers in the address, so that a reload or Back does not lose them.
/* global showAddress */
"use strict";

document.querySelector("form[data-draft]")?.addEventListener("input", (event) => {
  const { currentTarget: form, target: field } = event;
  const params = new URLSearchParams(new FormData(form));
  if (form.dataset.draft) params.set("check", form.dataset.draft); // A checked sheet stays checked.
  showAddress(`?${params}`);

  // A wrong cell of the worksheet is right once it is changed.
  const cell = field.closest("td");
  if (!cell?.matches(".was-wrong")) return;
  if (field.checked === field.defaultChecked) cell.dataset.wrong = field.dataset.cell;
  else delete cell.dataset.wrong;
});
