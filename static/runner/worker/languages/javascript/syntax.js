/** @import { Syntax } from "../../language.js" */
import { tokenPattern } from "../../tokens.js";

const LACKING = /is not a (function|constructor)|find module '[^.]|Our runner lacks/;

/** Whether it may come from a part of Node that we lack. @param {unknown} error */
export const mayBeOurs = (error) => error instanceof Error && LACKING.test(error.message);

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
    if (sign === "/") return { text: `Math.floor(${left} / ${right})`, cause: "fraction" };
    if (sign === "+") return { text: `Number(${left}) + Number(${right})`, cause: "joined" };
  },

  withAnswer: (code, { end }, text) => `${code.slice(0, end)};return "${text}"${code.slice(end)}`,

  slips: {
    wordsAreText: [/\.split\((?:"[^"]*"|'[^']*'|\/[^/]*\/)\)(?![.[])/g, "$0.map(Number)", "text"],
    itemIsText: [/= (\w+\[\w+\])(?=;|$)/g, "= Number($1)", "text"],
  },
  unknown: [
    /ReferenceError: (?:Can't find variable: )?(?<name>[\w$]+)(?: is not|$)/,
    /Error: (?<owner>\S+)\.(?<name>[\w$]+) is not a function/,
  ],
  lacking: LACKING,
  habits: [
    [/\band\b/, "&&"],
    [/\bor\b/, "||"],
    [/\belif\b/, "else if"],
    [/\bint(?= +\w)/, "let"],
    [/\b(Alice|Bob)\b/, '"…"'],
    [/\b(If|Else|While|For|Return|Let|Const|Var|Function)\b/],
  ],
};
