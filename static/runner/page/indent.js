/** How the code is indented, as the editor's options. @param {string} code */
export function indentOf(code) {
  if (/^\t/m.test(code)) return { insertSpaces: false, tabSize: 4 };
  // One space is likelier a stray than an indent.
  const widths = (code.match(/^ {2,8}(?=[^\s*])/gm) ?? []).map((spaces) => spaces.length);
  return { insertSpaces: true, tabSize: widths.length ? Math.min(...new Set(widths)) : 4 };
}

/** Without what its strings hold, and without its comments. @param {string} code @param {boolean} isPython */
function bare(code, isPython) {
  const strings = /"(\\.|[^"\\\n])*"|'(\\.|[^'\\\n])*'/g;
  return code.replace(strings, '""').replace(isPython ? /#.*/g : /\/\/.*/g, "");
}

/**
 * The indent of the last line. If brackets close in it, that of the line where they opened.
 * @param {string} code
 * @param {boolean} isPython
 */
export function indentAtEnd(code, isPython) {
  const text = bare(code, isPython);
  let at = text.length;
  for (let depth = 0; at > 0 && (depth > 0 || text[at - 1] !== "\n"); at--) {
    if (")]}".includes(text[at - 1])) depth++;
    if ("([{".includes(text[at - 1]) && depth > 0) depth--;
  }
  return /^[ \t]*/.exec(text.slice(at))?.[0] ?? "";
}

/** Whether the next line stands one indent deeper. @param {string} code @param {boolean} isPython */
export const opensBlock = (code, isPython) =>
  (isPython ? /[:([{][ \t]*$/ : /[([{][ \t]*$/).test(bare(code, isPython));

/**
 * The starter code with an empty line after its comment, and the end of that line.
 * @param {string} starter
 */
export function withRoomToWrite(starter) {
  const [comment, indent] = /^( *)(?:#|\/\/) .*\n/m.exec(starter) ?? ["", ""];
  const at = starter.indexOf(comment) + comment.length;
  return {
    text: `${starter.slice(0, at)}${indent}\n${starter.slice(at)}`,
    caret: at + indent.length,
  };
}
