/** How the code is indented, as the editor's options. @param {string} code */
export function indentOf(code) {
  if (/^\t/m.test(code)) return { insertSpaces: false, tabSize: 4 };
  // One space is likelier a stray than an indent.
  const widths = (code.match(/^ {2,8}(?=[^\s*])/gm) ?? []).map((spaces) => spaces.length);
  return { insertSpaces: true, tabSize: widths.length ? Math.min(...new Set(widths)) : 4 };
}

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
