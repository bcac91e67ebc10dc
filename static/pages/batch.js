// The form for outputs and cases.
import { withOwnOrigin } from "./copy.js";
import { all, byId } from "./dom.js";

byId("curl").textContent = withOwnOrigin(byId("curl").textContent);

for (const field of /** @type {HTMLTextAreaElement[]} */ (all("textarea"))) {
  // Of a text and its file, the newer one counts. Typing drops the file, so any file is the newer.
  const inputs = all(`[name="${field.name}_served"], [name="${field.name}_file"]`);
  const [served, file] = /** @type {HTMLInputElement[]} */ (inputs);
  field.addEventListener("input", () => (file.value = ""));
  served.disabled = true;

  // Selects the line that a message names, and brings it into view.
  const number = Number(/^Line (\d+)/.exec(byId(`${field.id}-error`).textContent)?.[1]);
  if (!number) continue;
  const lines = field.value.split("\n");
  const end = lines.slice(0, number).join("\n").length;
  field.setSelectionRange(end - (lines[number - 1] ?? "").length, end);
  field.scrollTop = (field.scrollHeight * (number - 0.5)) / lines.length - field.clientHeight / 2;
}

// A whole new output takes the place of the one that was checked, and does not join it.
const answers = /** @type {HTMLTextAreaElement} */ (byId("answers"));
answers.addEventListener("paste", ({ clipboardData }) => {
  const isWhole = clipboardData?.getData("text").trim().includes("\n");
  if (isWhole && answers.value === answers.defaultValue && all(".report").length) answers.select();
});
