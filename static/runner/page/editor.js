// The field for the learner's code: its keys, its line numbers, the marked line, and keeping it.
/* global byId, kept */
/* exported editor */
"use strict";

const editor = (() => {
  const MOST_NUMBERED = 5000;
  const INDENT = "    ";
  const field = byId("code"),
    lines = byId("lines");
  let mayLeave = false; // Escape has just been pressed.

  function numberLines() {
    const count = Math.min(field.value.split("\n").length, MOST_NUMBERED);
    lines.replaceChildren(...Array.from({ length: count }, () => document.createElement("div")));
    field.rows = count + 1;
    lines.scrollTop = field.scrollTop;
  }

  function restore() {
    field.value = kept.get("code") ?? field.value;
    numberLines();
  }

  /** Types over a part of the field. Only this old command keeps the browser's undo working. */
  function type(text, start = field.selectionStart, end = field.selectionEnd) {
    field.focus();
    field.setSelectionRange(start, end);
    document.execCommand(text ? "insertText" : "delete", false, text);
  }

  const lineStart = (place) => (place ? field.value.lastIndexOf("\n", place - 1) + 1 : 0);
  const indentStep = () => (/^\t/m.test(field.value) ? "\t" : INDENT);

  function newLine() {
    const before = field.value.slice(lineStart(field.selectionStart), field.selectionStart);
    const opensBlock = /[:{]\s*$/.test(before);
    type(`\n${/^[ \t]*/.exec(before)[0]}${opensBlock ? indentStep() : ""}`);
  }

  /** Moves every line that the selection touches. With no selection, Tab types at the caret. */
  function changeIndent(isLess) {
    const { selectionStart: start, selectionEnd: end, value } = field;
    if (start === end && !isLess) return type(indentStep());
    const from = lineStart(start);
    const lineEnd = value.indexOf("\n", Math.max(start, end - 1));
    const old = value.slice(from, lineEnd < 0 ? value.length : lineEnd);
    const moved = isLess
      ? old.replace(/^(\t| {1,4})/gm, "")
      : old.replace(/^(?=.)/gm, indentStep());
    if (moved === old) return;
    type(moved, from, from + old.length);
    const caret = Math.max(from, end + moved.length - old.length);
    field.setSelectionRange(start === end ? caret : from, caret);
  }

  field.addEventListener("keydown", (event) => {
    const { key } = event;
    const isPlain = !(event.ctrlKey || event.metaKey || event.altKey || event.isComposing);
    const isLeaving = mayLeave;
    mayLeave = key === "Escape" || (mayLeave && key === "Shift");
    if (isPlain && key === "Enter") newLine();
    else if (isPlain && key === "Tab" && !isLeaving) changeIndent(event.shiftKey);
    else return;
    event.preventDefault();
  });
  field.addEventListener("input", () => {
    kept.set("code", field.value);
    numberLines();
  });
  field.addEventListener("scroll", () => (lines.scrollTop = field.scrollTop));
  addEventListener("pageshow", ({ persisted }) => persisted && restore());
  if (field.value) kept.set("code", field.value); // It was pasted before this script came.
  restore();

  return {
    field,
    replace: (text) => type(text, 0, field.value.length),
    /** Marks one line, or with 0 none. */
    mark(number) {
      lines.querySelector(".marked")?.classList.remove("marked");
      const line = lines.children[number - 1];
      if (!line) return;
      line.classList.add("marked");
      field.scrollTop = line.offsetTop - field.clientHeight / 2;
    },
  };
})();
