// Plain words for an everyday slip: the name that is not there, and what may have been meant.
/** @import { Cause } from "../../protocol.js" */
/** @import { Job, Language, Syntax } from "../language.js" */
import { bareCode, tokensOf } from "../tokens.js";

/** 0 if they differ only in letter case, and 1 for one letter or two that are swapped. */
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

/** @param {Cause} fault It is changed. @param {Job} job @param {Language} language */
export function advise(fault, { code }, { syntax, namesIn }) {
  const line = bareCode(code, syntax).split("\n")[fault.line - 1] ?? "";
  const odd = syntax.oddCharacters.exec(line)?.[0]; // A compiler has only a number for it.
  if (odd && ["compile", "unsupported"].includes(fault.kind)) {
    const kind = /[\s\p{Cf}]/u.test(odd) ? "odd-space" : "odd-character";
    Object.assign(fault, { kind: /[‘-‟′″]/.test(odd) ? "curly-quote" : kind, text: odd });
  }
  if (!["compile", "crash"].includes(fault.kind)) return void delete fault.advice;

  const { name = "", owner } = unknownIn(fault.text, syntax);
  const [habit, meant] = syntax.habits.find(([each]) => each.exec(line)?.[0].includes(name)) ?? [];
  if (habit) {
    const typed = code.split("\n")[fault.line - 1].slice(line.search(habit));
    const found = typed.slice(0, habit.exec(line)?.[0].length);
    const filled = meant?.replace("…", found.replaceAll("'", ""));
    fault.advice = { kind: "instead", found, meant: filled };
  } else if (name) fault.advice ??= { kind: owner ? "no-member" : "no-name", found: name, owner };
  if (!fault.advice) return;

  const { found, kind } = fault.advice;
  const own = owner ? [] : tokensOf(code, syntax).map(({ text }) => text);
  const names = [...own.filter((text) => text !== "main"), ...namesIn(owner)];
  const near = names.filter((each) => distance(found, each) < Math.min(2, found.length));
  fault.advice.meant ??= near.find((each) => !distance(found, each)) ?? near[0];
  if (kind === "instead" && !fault.advice.meant) delete fault.advice;
}
