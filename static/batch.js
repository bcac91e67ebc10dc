// The form for outputs and cases.
/* global byId */
"use strict";

// Selects the line that a message names, and brings it into view.
for (const field of document.querySelectorAll("textarea[aria-invalid]")) {
  const number = Number(/^Line (\d+)/.exec(byId(`${field.id}-error`).textContent)?.[1]);
  if (!number) continue;
  const lines = field.value.split("\n");
  const end = lines.slice(0, number).join("\n").length;
  field.setSelectionRange(end - (lines[number - 1] ?? "").length, end);
  field.scrollTop = (field.scrollHeight * (number - 0.5)) / lines.length - field.clientHeight / 2;
}

// Of a text and its file, the newer one counts. Typing drops the file, so any file is the newer.
for (const field of document.querySelectorAll("textarea")) {
  const { [`${field.name}_file`]: file, [`${field.name}_served`]: served } = field.form.elements;
  field.addEventListener("input", () => (file.value = ""));
  served.disabled = true;
}

// A whole new output takes the place of the one that was checked, and does not join it.
byId("answers").addEventListener("paste", ({ target: field, clipboardData }) => {
  const isWhole = clipboardData.getData("text").trim().includes("\n");
  const isUnchanged = field.value === field.defaultValue;
  if (isWhole && isUnchanged && document.querySelector(".report")) field.select();
});
