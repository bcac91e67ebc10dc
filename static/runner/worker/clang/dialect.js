// Where the judges' C and C++ differ from ours, and whose fault an error therefore is.
/* global IS_CPP, SOURCE, language, task, Fault, reachableParts */
/* exported asJudgeReadsIt, withArraysZeroedByHand, faultIn, warningsIn */

// An error is the learner's only if any compiler would give it. All others may be ours.
const PLAIN_SLIPS = [
  /^expected |^missing terminating|^extraneous |^unexpected character|^unterminated /,
  /^(use of undeclared identifier|unknown type name|no template named|no member named) /,
  /^redefinition of|^too (few|many) arguments|^expression is not assignable|is a private member/,
  /^invalid operands|^no viable conversion|^cannot initialize|^called object type|^cannot assign/,
  /^subscripted value|^member reference|statement not in loop|function .* should (not )?return/,
  /^'\w+(\.h)?' file not found|^invalid preprocessing directive|^multi-character|^invalid suffix/,
  /^no matching function[^]*(conflicting types(?!.*long)|not viable: requires)/,
];
// A name that a judge's compiler, library or system may have.
const FOREIGN_NAME = new RegExp(
  `'(_\\w*|\\w*_(unlocked|s|tag|t|update)|\\w*(thread|rlimit|rope|mmap|jmp)\\w*|gets|getch|itoa|str(rev|lwr|upr)|Sleep|trie|tr[12])'`,
);
// These name a slip. The compiler has many others, which would only distract.
const SLIPS =
  /empty-body|parentheses|unused-comparison|unused-value|constant-logical-operand|self-assign|misleading-indentation|return-type|format|string-compare/;
// Code with one of these warnings may get other answers on the judge.
const UNSAFE = /uninitialized|return-stack-address|unicode-whitespace|unsequenced/;

/** The same program in words that our compiler takes. Every line keeps its number. */
function asJudgeReadsIt(code) {
  const text = code
    .replaceAll("%I64", "%ll") // Codeforces knows Windows' format for long long.
    .replace(/(?<!(int|signed|_t|void)\s*)^main *\(/m, "signed main("); // GCC needs no type there.
  return task.isMethod ? withLongOf64Bits(text).trimEnd() : text;
}

/** GCC takes `int a[n] = {0};` for any n. clang takes it only for a constant. */
function withArraysZeroedByHand(code) {
  const ZEROED = /^([ \t].*\b(\w+) *(?:\[[^\]\n]*[a-z][^\]\n]*\])+) *=? *\{ *(?:0|false)? *\} *;/gm;
  return code.replace(ZEROED, "$1; __builtin_memset($2, 0, sizeof $2);");
}

/** On LeetCode `long` has 64 bits. Here, as on Codeforces, it has 32. */
function withLongOf64Bits(code) {
  const LONG = /\blong\b(\s+(long|double)\b)?/;
  const pattern = new RegExp(`${LONG.source}|${language.tokens.source}`, "g");
  return code.replace(pattern, (text) => {
    if (text === "long") return "long long";
    if (/^U?LONG_(MAX|MIN)$/.test(text)) return text.replace("LONG", "LLONG");
    if (text.startsWith('"')) return text.replace(/%l([diu])/g, "%ll$1");
    return text.replace(/^(\d[\d']*u?)l(u?)$/i, "$1LL$2");
  });
}

/** The first error, with the learner's line if the compiler names one. */
function faultIn(errors, code) {
  const first = /^(.*)error: (.*)((?:\n.*note: .*)*)/m.exec(errors);
  if (!first) return new Fault("unsupported", errors);
  const [, where, message, notes] = first;
  if (/initial memory too small|maximum memory too small|array is too large/.test(message)) {
    return new Fault("memory", message);
  }
  const place = new RegExp(`${SOURCE}:(\\d+):\\d+: `);
  const line = Number((place.exec(where) ?? place.exec(errors))?.[1] ?? 0);
  const isSlip =
    (PLAIN_SLIPS.some((slip) => slip.test(message + notes)) ||
      (IS_CPP && /^function definition is not/.test(message))) &&
    place.test(where) &&
    !FOREIGN_NAME.test(message) &&
    !/'(std|__gnu\w+|windows\.h)'|std::ranges|'tree</.test(
      message.replace(/; did you mean.*/, ""),
    ) &&
    !/\b(__\w+|asm)\b/.test(code.split("\n")[line - 1]) &&
    !(/^redefinition/.test(message) && !place.test(notes));
  return new Fault(isSlip ? "compile" : "unsupported", message, line);
}

/** `warning` is about code that may be right by luck, and `slip` names a likely mistake. */
function warningsIn(messages, code) {
  const lines = new Set(
    reachableParts(code).flatMap(({ tokens }) => tokens.map(({ line }) => line)),
  );
  const found = [...messages.matchAll(/code\.\w+:(\d+):\d+: warning: (.*) \[-W([\w-]+)\]/g)]
    .map(([, line, text, flag]) => ({ line: Number(line), text, flag }))
    .filter(({ line }) => lines.has(line));
  const unsafe = found.find(({ flag }) => UNSAFE.test(flag));
  const slip = found.find(({ flag }) => SLIPS.test(flag) && !flag.startsWith("logical-op"));
  const said = (each) => each && `The compiler warns about line ${each.line}: ${each.text}.`;
  return { warning: said(unsafe), slip: said(slip), slipLine: slip?.line };
}
