// The same program in words that our compiler takes as the judge's does. Every line keeps its number.
/** @import { Job } from "../../language.js" */
import { syntax } from "./syntax.js";

/** @param {Job} job */
export function asJudgeReadsIt({ code, task: { judge } }) {
  const text = code
    .replaceAll("%I64", "%ll") // Codeforces knows Windows' format for long long.
    // GCC needs no type before main.
    .replace(/((?:int|signed|_t|void)\s*)?^main *\(/m, (all, type) =>
      type ? all : "signed main(",
    );
  return judge.long_bits === 64 ? withLongOf64Bits(text).trimEnd() : text;
}

/** GCC takes `int a[n] = {0};` for any n. clang takes it only for a constant. @param {string} code */
export function withArraysZeroedByHand(code) {
  const ZEROED = /^([ \t].*\b(\w+) *(?:\[[^\]\n]*[a-z][^\]\n]*\])+) *=? *\{ *(?:0|false)? *\} *;/gm;
  return code.replace(ZEROED, "$1; __builtin_memset($2, 0, sizeof $2);");
}

/** Here `long` has 32 bits. @param {string} code */
function withLongOf64Bits(code) {
  const LONG = /\blong\b(\s+(long|double)\b)?/;
  const pattern = new RegExp(`${LONG.source}|${syntax.tokens.source}`, "g");
  return code.replace(pattern, (text) => {
    if (text === "long") return "long long";
    if (/^U?LONG_(MAX|MIN)$/.test(text)) return text.replace("LONG", "LLONG");
    if (text.startsWith('"')) return text.replace(/%l([diu])/g, "%ll$1");
    return text.replace(/^(\d[\d']*u?)l(u?)$/i, "$1LL$2");
  });
}

/** So has `size_t`. The library's own stays so, and this code may therefore not compile. @param {string} code */
export function withWideSizes(code) {
  return code.replace(syntax.tokens, (text) => {
    if (/^(size|uintptr)_t$/.test(text)) return "uint64_t";
    if (/^(ssize|ptrdiff|intptr)_t$/.test(text)) return "int64_t";
    if (text === "SIZE_MAX") return "UINT64_MAX";
    return text.startsWith('"') ? text.replace(/%z([diu])/g, "%ll$1") : text;
  });
}
