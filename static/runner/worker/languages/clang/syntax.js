/** @import { Syntax } from "../../language.js" */
import { tokenPattern } from "../../tokens.js";

/** @type {Syntax} */
export const syntax = {
  tokens: tokenPattern(
    /(?<comment>\/\/.*|\/\*[^]*?\*\/|#\s*(?:include|pragma).*)/,
    /"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'/,
    /\d[\w.']*|\w+/,
    /->|::|\+\+|--|(?:&&|\|\||<<|>>|[-+*/%&|^<>=!])=?|\S/,
  ),
  oddCharacters: /[^\t -~\p{L}]/u,
  startsPart(token, part) {
    const last = part[part.length - 1].text;
    if (part[0].text === "#") return last !== "\\";
    return token.text === "#" || /^[;}]$/.test(last);
  },
  // A macro, a class, a function or a constant. All else goes by a name that nobody uses.
  defines:
    /^#\s*define\s+(\w+)|^(?:template\s*<.*>\s*)?(?:struct|class|namespace)\s+(\w+)|^typedef\b.*?(\w+)\s*;|^using\s+(\w+)\s*=|^[^=({#]*?(\w+)\s*(?:\[.*?\]\s*)*[(=]|^(.+)/,
  lacks: ["//", "//=", "===", "!==", "True", "False"],
  not: "!",
  elseIf: "else if",
  rewrite: () => undefined,

  /** The signs of a stream, a template, a reference, a capture or a declaration are no slips. */
  editable(tokens, code) {
    const lines = code.split("\n");
    const hasStream = lines.map((line) => /\bc(in|out|err)\b/.test(line));
    const isSetUp = lines.map((line) => /^\s*#\s*(if|else|endif)|freopen/.test(line));
    for (const [index, token] of tokens.entries()) {
      const isStream = /^(<<|>>)$/.test(token.text) && hasStream[token.line - 1];
      const before = tokens[index - 1]?.text;
      const isCapture = before === "[" && /^[&=]$/.test(token.text);
      token.isFixed =
        isStream ||
        isCapture ||
        /^(vector|pair|map|set|array|function|int|char|auto)$/.test(before);
    }
    return tokens.filter(({ line }) => !isSetUp[line - 1]);
  },

  slips: {
    typeTooSmall: [/\b(short|float|char|bool)\b(?! *\*)/g, "int"],
    commaInCin: [/(\bcin *>>[^;,]*), */g, "$1 >> "],
    noAddressForScanf: [/(scanf\(".*?".*?, *)(?=[a-z])/g, "$1&"],
    aliceDoesNotStart: [/(alice_?turn *= *)false/gi, "$1true"],
  },
  unknown: [
    /(?:undeclared identifier|unknown type name|no template named) '(?<name>\w+)'/,
    /no member named '(?<name>\w+)' in (?:namespace )?'(?<owner>[^<']+)/,
    /'(?<name>.*)' file not found/,
  ],
  habits: [
    [/\bcin *<</, "cin >>"],
    [/\bcout *>>/, "cout <<"],
    [/'\s{3,}'/, '"…"'],
    [/\b(Alice|Bob)\b/, '"…"'],
    [/\belif\b/, "else if"],
    [/\b(If|Else|While|For|Return)\b/],
  ],
};
