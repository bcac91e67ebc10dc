// Plain words for an everyday slip: the name that is not there, and what may have been meant.
/** @import { Advice, Cause } from "../../protocol.js" */
/** @import { Job, Language, Syntax } from "../language.js" */
import { Fault, isMethod } from "../language.js";
import { bareCode, tokensOf } from "../tokens.js";

/** How many letters in a row differ. Letter case counts 0, and two that are swapped count 1. */
function distance(first = "", second = "") {
  const [one, other] = [[...first.toLowerCase()], [...second.toLowerCase()]];
  if (first === second || one[0] !== other[0]) return Infinity;
  while (one.length && one[0] === other[0]) [one, other].forEach((each) => each.shift());
  while (one.length && one.at(-1) === other.at(-1)) [one, other].forEach((each) => each.pop());
  const isSwap = one.length === 2 && String(one) === String(other.reverse());
  return isSwap ? 1 : Math.max(one.length, other.length);
}

/** @param {string} message @param {Syntax} syntax @returns {{ name?: string, owner?: string }} */
export const unknownIn = (message, syntax) =>
  syntax.unknown.map((pattern) => pattern.exec(message)?.groups).find(Boolean) ?? {};

/**
 * There is nothing to call. A definition with nearly the right name is pointed at.
 * @param {Job} job
 * @param {Syntax} syntax
 */
export function noMethod({ code, task }, syntax, message = "") {
  const tokens = tokensOf(code, syntax);
  const defined = tokens.filter((_, at) => /^(?!return)[\w*]/.test(tokens[at - 1]?.text ?? ""));
  for (const names of isMethod(task) ? [task.methods, ["Solution"]] : [["main"]]) {
    if (tokens.some(({ text }) => names.includes(text))) continue;
    for (const meant of names) {
      const near = defined.find(({ text }) => distance(text, meant) <= meant.length / 4);
      if (!near) continue;
      return new Fault("no-method", "", near.line, { kind: "must-be", found: near.text, meant });
    }
  }
  return new Fault("no-method", message);
}

/** @param {Cause} fault @param {Job} job @param {Language} language @returns {Advice | undefined} */
export function adviceOn(fault, { code }, { syntax, namesIn }) {
  if (!["compile", "crash"].includes(fault.kind)) return fault.advice;
  const [typed = "", bare = ""] = [code, bareCode(code, syntax)].map(
    (text) => text.split("\n")[fault.line - 1],
  );
  const badCharacter = fault.kind === "compile" && onCharacters(bare, syntax);
  if (badCharacter) return badCharacter;

  const { name = "", owner } = unknownIn(fault.text, syntax);
  /** @type {Advice | undefined} */
  const unknown = name ? { kind: owner ? "no-member" : "no-name", found: name, owner } : undefined;
  const advice = onHabits(typed, bare, name, syntax) ?? fault.advice ?? unknown;
  /** @type {Advice | undefined} */
  const lacking = syntax.lacking?.test(fault.text) ? { kind: "lacking", found: "" } : undefined;
  if (!advice || advice.meant) return advice ?? lacking;

  const { found, kind } = advice;
  const isVariable = !owner && !/^ModuleNotFound/.test(fault.text);
  const own = isVariable ? tokensOf(code, syntax).map(({ text }) => text) : [];
  const names = [...own.filter((text) => text !== "main"), ...namesIn(owner)];
  const near = names.filter((each) => distance(found, each) < Math.min(2, found.length));
  const meant = near.find((each) => !distance(found, each)) ?? near[0];
  // With no near name, the member may well exist where the judge runs.
  return meant || !["instead", "no-member"].includes(kind) ? { ...advice, meant } : lacking;
}

/**
 * A compiler has only a number for an odd character.
 * @param {string} line With nothing in its strings and comments.
 * @param {Syntax} syntax
 * @returns {Advice | undefined}
 */
function onCharacters(line, syntax) {
  const found = syntax.oddCharacters.exec(line)?.[0];
  if (found && /[‘-‟′″]/.test(found)) return { kind: "curly-quote", found };
  if (found) return { kind: /[\s\p{Cf}]/u.test(found) ? "odd-space" : "odd-character", found };
  const quote = /["']/.exec(line.replace(/[fF]?(["'])\s*\1/g, ""))?.[0];
  return quote ? { kind: "open-quote", found: quote } : undefined;
}

/**
 * @param {string} typed The line,
 * @param {string} bare and the same with nothing in its strings and comments.
 * @param {string} name The one that the error is about, if any.
 * @param {Syntax} syntax
 * @returns {Advice | undefined}
 */
function onHabits(typed, bare, name, syntax) {
  for (const [pattern, meant] of syntax.habits) {
    const match = pattern.exec(bare);
    if (!match?.[0].includes(name)) continue;
    const found = typed.slice(match.index, match.index + match[0].length);
    return { kind: "instead", found, meant: meant?.replace("…", found.replaceAll("'", "")) };
  }
}
