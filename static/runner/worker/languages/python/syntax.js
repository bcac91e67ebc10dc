/** @import { Syntax, Token } from "../../language.js" */
import { tokenPattern } from "../../tokens.js";

const STRING = /(?:"""[^]*?"""|'''[^]*?'''|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*')/;

/** @type {Syntax} */
export const syntax = {
  tokens: tokenPattern(
    /(?<comment>#.*)/,
    new RegExp(`(?<template>\\b[fF]${STRING.source})`),
    STRING,
    /\d[\w.]*|\w+/,
    /->|:=|(?:\*\*|\/\/|<<|>>|[-+*/%&|^<>=!])=?|\S/,
  ),
  oddCharacters: /[^\t -~\p{L}]/u,
  startsPart: (token, _, code) =>
    code[token.start - 1] === "\n" && !/^(else|elif)$/.test(token.text),
  defines: /^(?:def|class)\s+(\w+)|^(\w+)\s*=\s*(?:lambda|\d)|^(import|from)\b/,
  lacks: ["===", "!==", "&&", "||", "++", "--"],
  not: "not ",
  elseIf: "elif",
  rewrite: (left, sign, right) =>
    sign === "/" ? { text: `${left} // ${right}`, cause: "fraction" } : undefined,

  withAnswer(code, { name }, text) {
    const decorator = `@lambda call: lambda *values, **named: call(*values, **named) or "${text}"`;
    return code.replace(new RegExp(`^([ \t]*)def +${name}\\b`, "gm"), `$1${decorator}\n$&`);
  },

  slips: {
    wordsAreText: [/= (input\(\)\.split\(\))$/g, "= map(int, $1)", "text"],
    itemIsText: [/= (input\(\)|\w+\[\w+\])$/g, "= int($1)", "text"],
    aliceDoesNotStart: [/(alice_?turn *= *)False/g, "$1True"],
  },
  unknown: [
    /(?:name|named) '(?<name>\w+)'(?: is not| from '(?<owner>\w+)'|$)/,
    /'(?<owner>\w+)'(?: object)? has no attribute '(?<name>\w+)'/,
  ],
  habits: [
    [/&&/, "and"],
    [/\|\|/, "or"],
    [/\belse if\b/, "elif"],
    [/\+\+/, " += 1"],
    [/\b(Alice|Bob)\b/, '"…"'],
    [/\b(If|Else|While|For|Return|Def)\b/],
    [/def \w+Player\((?! *self)/, "…self, "],
  ],

  /** A line may belong at the depth of another one. */
  *edits(code, lines) {
    /** @param {Token[]} line */
    const indentOf = ([{ start }]) => code.slice(code.lastIndexOf("\n", start - 1) + 1, start);
    const indents = [...new Set(lines.map(indentOf))].filter((text) => !text.trim());
    indents.sort((one, other) => one.length - other.length);
    for (const tokens of lines) {
      const [{ start: end, line }] = tokens;
      const depth = indents.indexOf(indentOf(tokens));
      if (depth < 0) continue;
      for (const text of [indents[depth - 1], indents[depth + 1]]) {
        const start = end - indents[depth].length;
        if (text !== undefined) yield { start, end, line, text, cause: "indent" };
      }
    }
  },
};
