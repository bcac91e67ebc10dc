// The field for the learner's code. It is a plain one until the editor has come, or if it never does.
/** @import { Settings } from "./page.js" */
import { openEditor } from "./editor.js";
import { byId, kept } from "./page.js";

export class Field {
  /** @type {Awaited<ReturnType<typeof openEditor>> | undefined} */
  editor;
  /** @type {(() => void)[]} */
  listeners = [];
  language = "";
  markedLine = 0;

  /** @param {Settings} settings */
  constructor({ editor, task }) {
    // Whatever was pasted before this script came is newer than what was kept.
    if (this.value) kept.set("code", this.value);
    else this.textarea.value = kept.get("code") ?? "";
    this.textarea.addEventListener("input", () => this.changed());

    openEditor(editor, task.limits.code_characters, () => this.changed()).then(
      (opened) => {
        this.editor = opened;
        opened.colourAs(this.language);
        opened.mark(this.markedLine);
      },
      () => {}, // The plain field stays.
    );
    // Back can revive a page whose code has been changed on a later one.
    addEventListener("pageshow", ({ persisted }) => {
      const code = kept.get("code") ?? this.value;
      if (persisted && code !== this.value) this.replace(code);
    });
  }

  get textarea() {
    return /** @type {HTMLTextAreaElement} */ (byId("code"));
  }

  get value() {
    return this.textarea.value;
  }

  changed() {
    kept.set("code", this.value);
    for (const listener of this.listeners) listener();
  }

  /** @param {string} text */
  replace(text, caret = 0) {
    if (this.editor) return this.editor.replace(text, caret);
    this.textarea.value = text;
    this.textarea.focus();
    this.textarea.setSelectionRange(caret, caret);
    this.changed();
  }

  /** @param {string} language */
  colourAs(language) {
    this.language = language;
    this.editor?.colourAs(language);
  }

  /** Marks one line, or with 0 none. @param {number} line */
  mark(line) {
    this.markedLine = line;
    this.editor?.mark(line);
  }
}
