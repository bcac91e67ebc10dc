// What the compiler's errors and warnings mean for the learner.
/** @import { Notes, Token } from "../../language.js" */
import { Fault } from "../../language.js";

const PLACE = /code\.\w+:(\d+):\d+: /;
// An error is the learner's only if it is one of these. All others may be ours.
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
const FOREIGN_NAMES = [
  /'(_\w*|\w*_(unlocked|s|tag|t|update)|\w*(thread|rlimit|rope|mmap|jmp)\w*)'/,
  /'(gets|getch|itoa|str(rev|lwr|upr)|Sleep|trie|tr[12]|UT_\w+|HASH_\w+|hh|ListNode|TreeNode)'/,
  /'(std|__gnu\w+|(windows|uthash|omp|io|process)\.h)'|std::ranges|'tree</,
];
// These name a slip. The compiler has many others, which would only distract.
const SLIPS =
  /-W(empty-body|parentheses|unused-(comparison|value)|constant-logical-operand|self-assign|misleading-indentation|return-type|format|string-compare|int-in-bool|bitwise-op|shift-op)/;
// Code with one of these warnings may get another verdict from the judge.
const UNSAFE =
  /uninitialized\]|return-stack-address|unicode-whitespace|unsequenced|^(constant expression evaluates|type '(double|float)' cannot be narrowed)/;
const SIZES = /\b(size|length|sizeof|strlen|size_t)\b/;

/**
 * The first error, with the learner's line if the compiler names one.
 * @param {string} errors
 * @param {string} code
 * @param {boolean} isCpp
 */
export function faultIn(errors, code, isCpp) {
  const first = /^(.*)error: (.*)((?:\n.*note: .*)*)/m.exec(errors);
  if (!first) return new Fault("unsupported", errors);
  const [, where, message, notes] = first;
  if (/initial memory too small|maximum memory too small|array is too large/.test(message)) {
    return new Fault("large", message);
  }
  const line = Number((PLACE.exec(where) ?? PLACE.exec(errors))?.[1] ?? 0);
  if (/does not return a value.*-Werror/.test(message)) return new Fault("no-return", "", line);
  const isPlain =
    PLAIN_SLIPS.some((slip) => slip.test(message + notes)) ||
    (isCpp && /^function definition is not/.test(message));
  const mayBeOurs =
    !PLACE.test(where) ||
    FOREIGN_NAMES.some((name) => name.test(message.replace(/; did you mean.*/, ""))) ||
    /\b(__\w+|asm|HASH_\w+)\b/.test(code.split("\n")[line - 1]) ||
    (/^redefinition/.test(message) && !PLACE.test(notes));
  return new Fault(isPlain && !mayBeOurs ? "compile" : "unsupported", message, line);
}

/**
 * @param {string} messages
 * @param {string} code
 * @param {Token[]} tokens Those that a run can reach.
 * @returns {Notes}
 */
export function notesIn(messages, code, tokens) {
  const lines = code.split("\n");
  const reached = new Set(tokens.map(({ line }) => line));
  const warnings = [...messages.matchAll(/code\.\w+:(\d+):\d+: warning: (.*)/g)]
    .map(([, line, text]) => ({ line: Number(line), text }))
    .filter(({ line }) => reached.has(line));
  /** @param {RegExp} pattern */
  function find(pattern) {
    const found = warnings.find(({ text }) => pattern.test(text));
    return found && new Fault("warning", found.text.replace(/ \[-W.*/, ""), found.line);
  }
  const unsafe = find(UNSAFE);
  // A size and a pointer have 32 bits here.
  const shift = warnings.find(
    ({ line, text }) => /shift-count-overflow/.test(text) && SIZES.test(lines[line - 1]),
  );
  const narrow =
    shift?.line ??
    lines.findIndex((line) => /sizeof *\([\w ]+\* *\) *[-+*/=<>]=? *\d/.test(line)) + 1;
  const ifWrong = narrow ? new Fault("narrow", lines[narrow - 1].trim(), narrow) : unsafe;
  return { ifRight: unsafe, ifWrong, slip: find(SLIPS) };
}
