/** @import { Syntax } from "../../language.js" */
import { tokenPattern } from "../../explain/tokens.js";

/** @type {Syntax} */
export const syntax = {
  tokens: tokenPattern(
    /(?<comment>\/\/.*|\/\*[^]*?\*\/)/,
    /(?<template>`(?:\\[^]|[^`\\])*`)/,
    /"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'/,
    /(?<lead>[(,=:]) *\/(?!\*)(?:\\.|[^/\\\n])+\/\w*/, // A regular expression.
    /\d[\w.]*|[\w$]+/,
    /=>|\+\+|--|[=!]==|(?:&&|\|\||\*\*|<<|>>>?|[-+*/%&|^<>=!])=?|\S/,
  ),
  oddCharacters: /[^\s -~\p{L}]/u,
  startsPart: (token, part) =>
    /^(function|class|const|let|var)$/.test(token.text) ||
    /^[;}]$/.test(part[part.length - 1].text),
  defines:
    /^(?:async +)?(?:function|class) +([\w$]+)|^(?:const|let|var) +([\w$]+) *= *(?:function|(?:\([^()]*\)|\w+) *=>)/,
  lacks: ["//", "//=", "and", "or"],
  not: "!",
  elseIf: "else if",

  rewrite(left, sign, right) {
    if (sign === "/") return { text: `Math.floor(${left} / ${right})` };
    if (sign === "+") return { text: `Number(${left}) + Number(${right})`, cause: "joined" };
  },

  /** Text from the input may never have become numbers. */
  *edits(_, lines) {
    for (const tokens of lines) {
      const split = tokens.findIndex(({ text }) => text === "split");
      const closer = tokens[split + 3];
      if (split < 0 || closer?.text !== ")") continue;
      const { end, line } = closer;
      yield { start: end, end, line, text: ".map(Number)", cause: "joined" };
    }
  },
};
