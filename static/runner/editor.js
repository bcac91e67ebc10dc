// The field for the learner's code: line numbers, the marked line, and keeping the code.
/* global byId */
/* exported editor, kept */
"use strict";

/** What a reload or Back would lose. It stays in this tab, and no worker can read it. */
const kept = {
  key: (name) => `${location.pathname.split("/")[1]} ${name}`,
  get(name) {
    try {
      return sessionStorage.getItem(this.key(name));
    } catch {
      return null; // The browser's settings forbid storage.
    }
  },
  set(name, text) {
    try {
      sessionStorage.setItem(this.key(name), text);
    } catch {
      // Storage is full or forbidden. The code is still in its field.
    }
  },
};

const editor = (() => {
  const MOST_NUMBERED = 5000;
  const field = byId("code"),
    lines = byId("lines");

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
