// Which edits are worth trying, and in what order. No edit holds more text than it changes.
/** @import { Edit, Job, Syntax, Token } from "../language.js" */
import { editsOf } from "./edits.js";
import { reachableParts } from "../tokens.js";

// What nobody means to write, such as max(a, a), a - a, a = a or x * 0.
const ODD = [
  /\b([A-Za-z_]\w*)\s*(?:[-+*/%&|^,<>]|[<>=!]=|===|=)\s*\1\b(?=\s*(?:[;:,)?]|$))/gm,
  /[*%]\s*[01]\b(?!\s*\.)|[-+/]\s*0\b|\/\s*1\b/g,
  /[-+*/%^|&]=[-+]/g,
  /(?:&&|\|\||\band|\bor)\s*\d+\s*[):?]/g,
];
// A function's own parameters say what it means. Whoever calls it must fit them.
const IN_SIGNATURE = /\b(def +\w+|function *\w*|(bool|int|string|void|char ?\*) *\w+) *\([^)\n]*$/;
const ODD_COST = 20; // More than the rank of any kind of edit.
const UNUSED_COST = 6; // For a line that did not run on the shown case, or is far from the answer.
const NEARBY = 80; // Characters on each side of an edit that tell how it reads.
const LONGEST_LIST = 20; // More plain values in a row are a table, and are left alone.

/** @param {string} text */
function oddness(text) {
  return ODD.reduce((count, pattern) => count + (text.match(pattern)?.length ?? 0), 0);
}

/** @param {Token[]} tokens */
function withoutTables(tokens) {
  /** @type {Token[][]} */
  const runs = [];
  for (const token of tokens) {
    const run = runs.at(-1);
    const isPlain = /^[\d,"']/.test(token.text);
    if (run && isPlain && /^[\d,"']/.test(run[0].text)) run.push(token);
    else runs.push([token]);
  }
  return runs.filter((run) => run.length <= 2 * LONGEST_LIST).flat();
}

/** An assert says what the learner believes, so changing it mends nothing. @param {Token[]} tokens */
function withoutAsserts(tokens) {
  const lines = new Set(tokens.filter(({ text }) => text === "assert").map(({ line }) => line));
  return tokens.filter(({ line }) => !lines.has(line));
}

/**
 * The edits of the code that can run, with those that a person would make first.
 * @param {Job} job
 * @param {Syntax} syntax
 * @param {number[]} linesThatRan None if the language cannot tell.
 */
export function likelyEdits(job, syntax, linesThatRan, slipLine = 0) {
  const { code } = job;
  const ran = new Set(linesThatRan);
  const parts = reachableParts(job, syntax).filter(({ tokens, answers }) => {
    const isShort = tokens[tokens.length - 1].line - tokens[0].line <= 2;
    return !ran.size || answers || isShort || tokens.some(({ line }) => ran.has(line));
  });
  const answering = parts.filter(({ answers }) => answers).flatMap(({ tokens }) => tokens);
  const nearLines = ran.size ? ran : new Set(answering.map(({ line }) => line));
  const tokens = withoutAsserts(withoutTables(parts.flatMap((part) => part.tokens)));

  /** @type {Map<string, { edit: Edit, cost: number }>} */
  const ranked = new Map();
  const kinds = editsOf(job, syntax, syntax.editable?.(tokens, code) ?? tokens);
  for (const [rank, edits] of kinds.entries()) {
    for (const edit of edits) {
      const { start, end, line, text } = edit;
      const key = `${start} ${end} ${text}`;
      const old = code.slice(start, end);
      const before = code.slice(Math.max(0, start - NEARBY), start);
      const after = code.slice(end, end + NEARBY);
      if (ranked.has(key) || old === text || old.includes("\n")) continue;
      if (IN_SIGNATURE.test(before)) continue;
      let cost = rank + ODD_COST * (oddness(before + text + after) - oddness(before + old + after));
      if (!nearLines.has(line)) cost += UNUSED_COST;
      if (line === slipLine) cost -= UNUSED_COST;
      ranked.set(key, { edit, cost });
    }
  }
  return [...ranked.values()].sort((one, other) => one.cost - other.cost).map(({ edit }) => edit);
}
