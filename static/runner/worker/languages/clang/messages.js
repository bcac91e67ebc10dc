// What the compiler's errors and warnings mean for the learner.
/** @import { Advice } from "../../../protocol.js" */
/** @import { Job, Notes } from "../../language.js" */
import { unknownIn } from "../../explain/advice.js";
import { Fault } from "../../language.js";
import { bareCode, reachableTokens, tokensOf } from "../../tokens.js";
import { syntax } from "./syntax.js";

const PLACE = /code\.\w+:(\d+):(\d+): /;
// These name a slip. The compiler has many others, which would only distract.
const SLIPS =
  /-W(empty-body|parentheses|unused-(comparison|value)|constant-logical-operand|self-assign|misleading-indentation|return-type|format|string-compare|int-in-bool|bitwise-op|shift-op|multichar)/;
// Code with one of these warnings is right only by luck.
const UNSAFE =
  /uninitialized\]|return-stack-address|unicode-whitespace|unsequenced|^(constant expression evaluates|type '(double|float)' cannot be narrowed)/;
const SIZES = /\b(size|length|sizeof|strlen|size_t)\b/;
const POINTER_SIZE = /sizeof *\([\w ]+\* *\) *[-+*/=<>]=? *\d/;

/**
 * The first error, in the compiler's own words. The linker's would only confuse.
 * @param {string} errors
 * @param {Job} job
 * @param {{ isCpp: boolean, usualNames: Map<string, string[]> }} compiler
 */
export function faultIn(errors, { code, task }, { isCpp, usualNames }) {
  const [, message = errors, notes] = /^.*error: (.*)((?:\n.*note: .*)*)/m.exec(errors) ?? [];
  if (/memory too small|array is too large/.test(message)) return new Fault("large", message);
  const unlinked = /undefined symbol: (\w+)/.exec(message)?.[1];
  const firstUse = tokensOf(code, syntax).find(({ text }) => text === unlinked);
  const [line = firstUse?.line ?? 0, column = 1] = PLACE.exec(errors)?.slice(1).map(Number) ?? [];
  if (unlinked) return new Fault("compile", "", line, { kind: "no-name", found: unlinked });
  if (/does not return a value.*-Werror/.test(message)) return new Fault("no-return", "", line);

  const bare = bareCode(code, syntax);
  const { name = "", owner } = unknownIn(message, syntax);
  const hasStd = !isCpp || task.judge.provides_headers || /using\s+namespace\s+std/.test(bare);
  if (!hasStd && !owner && usualNames.has(name)) {
    return new Fault("compile", message, line, { kind: "needs-std", found: name });
  }
  const why = /deduced conflicting types.*/.exec(notes)?.[0];
  const rest = bare.split("\n")[line - 1]?.slice(column - 1) ?? "";
  return new Fault("compile", why ? `${message}: ${why}` : message, line, adviceOn(message, rest));
}

/**
 * For the errors whose own words do not name the slip.
 * @param {string} message
 * @param {string} rest The line, from where the error is.
 * @returns {Advice | undefined}
 */
function adviceOn(message, rest) {
  const found = /\w+|= /.exec(rest)?.[0].trim() ?? "";
  let meant = { and: "&&", or: "||" }[found];
  if (/must be called/.test(message)) meant = `${found}()`;
  if (/not assignable/.test(message) && found === "=") meant = "==";
  if (meant || /overloaded function/.test(message)) return { kind: "instead", found, meant };
}

/** @param {string} messages @param {Job} job @returns {Notes} */
export function notesIn(messages, job) {
  const reached = new Set(reachableTokens(job, syntax).map(({ line }) => line));
  const lines = bareCode(job.code, syntax).split("\n");
  const warnings = [...messages.matchAll(/code\.\w+:(\d+):\d+: warning: (.*?)( \[-W.*)?$/gm)]
    .map(([, line, text, flag]) => ({ line: Number(line), text, whole: text + flag }))
    .filter(({ line }) => reached.has(line));
  /** @param {RegExp} pattern */
  const find = (pattern) => warnings.find(({ whole }) => pattern.test(whole));
  const unsafe = find(UNSAFE);
  /** @type {Notes} */
  const notes = { slip: find(SLIPS) ?? unsafe };
  if (unsafe) notes.ifRight = { ...unsafe, kind: "warning" };
  const shift = find(/shift-count-overflow/);
  for (const line of reached) {
    const text = lines[line - 1];
    const found = /\bcin *>>[^;,()]*, *([\w[\]]+) *[;,]/.exec(text)?.[1];
    if (found) notes.slip = { text: "", line, advice: { kind: "never-read", found } };
    // A size and a pointer have 32 bits here.
    const isShifted = shift?.line === line && SIZES.test(text);
    if (isShifted || POINTER_SIZE.test(text)) notes.ifWrong = { kind: "narrow", text: text.trim() };
  }
  return notes;
}
