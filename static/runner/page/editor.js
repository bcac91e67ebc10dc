// Puts prism-code-editor in the place of the plain field. It has a real textarea under its colours.
import { indentAtEnd, indentOf, opensBlock } from "./indent.js";
import { byId } from "./page.js";

/** @type {Record<string, string>} */
const GRAMMARS = { py: "python", cpp: "cpp", c: "c", js: "javascript" };
const MODULES = [
  "index.js",
  "utils/index.js",
  "extensions/commands/index.js",
  "extensions/matchBrackets/index.js",
  "extensions/matchBrackets/highlight.js",
  "languages/python.js",
  "languages/clike.js",
  ...Object.values(GRAMMARS).map((name) => `prism/languages/${name}.js`),
];

/** The page does not wait for this stylesheet, which may never come. @param {string} href */
function loadStyles(href) {
  const link = Object.assign(document.createElement("link"), { rel: "stylesheet", href });
  document.head.prepend(link);
  return new Promise((resolve, reject) =>
    Object.assign(link, { onload: resolve, onerror: reject }),
  );
}

/**
 * @param {string} folder
 * @param {number} mostCharacters Longer code is refused anyway, so it gets no colours.
 * @param {() => void} onChange
 */
export async function openEditor(folder, mostCharacters, onChange) {
  const [, ...modules] = await Promise.all([
    loadStyles(`${folder}dist/layout.css`),
    ...MODULES.map((path) => import(`${folder}dist/${path}`)),
  ]);
  const prism = Object.assign({}, ...modules);
  const plain = /** @type {HTMLTextAreaElement} */ (byId("code"));
  const keys = { ...prism.defaultKeymap };
  delete keys["Mod+Enter"]; // It runs the code.
  keys.Enter = keys["8+Enter"] = () => startLine(prism, editor); // 8 is Shift.
  const editor = prism.createEditor(null, { value: plain.value, wordWrap: true });
  editor.addExtensions(
    prism.editorCommands(keys, []), // No bracket closes itself, so you get what you type.
    prism.editHistory(),
    prism.matchBrackets(false),
    prism.highlightBracketPairs(),
  );
  editor.inputCommandMap["}"] = () => closeBlock(prism, editor);
  letTabLeave(prism, editor);
  // The editor calls this after its own commands. Its extension for that needs an inline style.
  editor.extensions.cursor = {
    scrollIntoView() {
      const line = editor.value.slice(0, editor.textarea.selectionEnd).split("\n").length;
      editor.lines[line].scrollIntoView({ block: "nearest" });
    },
  };
  takeOver(plain, editor);

  let grammar = "text";
  function configure() {
    const { value } = editor.textarea;
    const options = {
      language: value.length > mostCharacters ? "text" : grammar,
      ...indentOf(value),
    };
    const isNew = Object.entries(options).some(([name, each]) => editor.options[name] !== each);
    if (isNew) editor.setOptions(options);
  }
  editor.container.addEventListener("input", configure, { capture: true });
  editor.on("update", onChange);

  return {
    /** @param {string} language */
    colourAs(language) {
      grammar = GRAMMARS[language] ?? "text";
      configure();
    },
    /** @param {string} text @param {number} caret */
    replace(text, caret) {
      prism.insertText(editor, text, 0, editor.value.length);
      prism.setSelection(editor, caret);
      editor.container.scrollIntoView({ block: "nearest" });
    },
    /** @param {number} number */
    mark(number) {
      editor.wrapper.querySelector(".marked")?.classList.remove("marked");
      const line = number ? editor.lines[number] : undefined;
      if (!line) return;
      line.classList.add("marked");
      editor.container.scrollTop = line.offsetTop - editor.container.clientHeight / 2;
    },
  };
}

/** It gets the plain field's label, text, caret and focus. @param {HTMLTextAreaElement} plain @param {any} editor */
function takeOver(plain, { textarea, container, extensions }) {
  const { selectionStart, selectionEnd } = plain;
  const hadFocus = document.activeElement === plain;
  for (const name of ["id", "placeholder", "aria-describedby", "autocorrect"]) {
    textarea.setAttribute(name, plain.getAttribute(name));
  }
  plain.replaceWith(container);
  byId("keys").hidden = false;
  if (hadFocus) textarea.focus();
  textarea.setSelectionRange(selectionStart, selectionEnd);
  if (hadFocus) extensions.cursor.scrollIntoView();
  // While an input method is composing, the keys are its own. Safari tells that only by the code.
  /** @param {KeyboardEvent} event */
  const leaveAlone = (event) =>
    (event.isComposing || event.keyCode === 229) && event.stopPropagation();
  container.addEventListener("keydown", leaveAlone, { capture: true });
}

/**
 * After Escape, Tab is the browser's key again. The editor's own Escape only drops the focus, and
 * from there Chromium's next Tab may go straight back in.
 * @param {any} prism @param {any} editor
 */
function letTabLeave(prism, { keyCommandMap, textarea }) {
  keyCommandMap.Escape = () => prism.setIgnoreTab(true);
  for (const name of ["input", "blur"]) {
    textarea.addEventListener(name, () => prism.setIgnoreTab(false));
  }
}

/** @param {any} prism @param {any} editor */
function startLine(prism, editor) {
  const { language, insertSpaces, tabSize } = editor.options;
  const before = editor.value.slice(0, editor.textarea.selectionStart);
  const step = insertSpaces ? " ".repeat(tabSize) : "\t";
  const isPython = language === "python";
  const indent = indentAtEnd(before, isPython) + (opensBlock(before, isPython) ? step : "");
  if (!indent) return false; // The browser's own line break will do.
  prism.insertText(editor, `\n${indent}`);
  editor.extensions.cursor.scrollIntoView();
  return true;
}

/** A } that begins its line stands below the start of its block. @param {any} prism @param {any} editor */
function closeBlock(prism, editor) {
  const { selectionStart: start, selectionEnd: end } = editor.textarea;
  const line = prism.getLineBefore(editor.value, start);
  if (line.trim()) return false;
  const closed = `${editor.value.slice(0, start)}}`;
  const indent = indentAtEnd(closed, editor.options.language === "python");
  prism.insertText(editor, `${indent}}`, start - line.length, end);
  return true;
}
