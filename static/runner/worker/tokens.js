// A learner's code as tokens, and which parts of it a run can reach.
/** @import { Edit, Job, Syntax, Token } from "./language.js" */

/** @param {RegExp[]} parts */
export const tokenPattern = (...parts) =>
  new RegExp(parts.map((part) => part.source).join("|"), "g");

/** @param {string} text */
const breaksIn = (text) => text.split("\n").length - 1;

/**
 * The code's words, numbers, strings and signs, without its comments.
 * @param {string} code
 * @param {Syntax} syntax
 * @returns {Token[]}
 */
export function tokensOf(code, syntax, offset = 0, firstLine = 1) {
  const tokens = [];
  let line = firstLine;
  let read = 0;
  for (const { 0: text, index, groups } of code.matchAll(syntax.tokens)) {
    line += breaksIn(code.slice(read, index));
    read = index;
    const start = offset + index;
    const end = start + text.length;
    if (groups?.template) tokens.push(...templateTokens(text, syntax, start, line));
    else if (groups?.lead) {
      // The sign that shows what the rest is, such as the ( before a regular expression.
      tokens.push({ text: text[0], start, end: start + 1, line });
      tokens.push({ text: `"${text}`, start: start + 1, end, line });
    } else if (!groups?.comment) tokens.push({ text, start, end, line });
  }
  return tokens;
}

/**
 * An f-string or a template literal holds code between its braces.
 * @param {string} text
 * @param {Syntax} syntax
 * @param {number} start
 * @param {number} line
 */
function* templateTokens(text, syntax, start, line) {
  for (const [index, piece] of text.split(/(\{[^{}\n]+\})/).entries()) {
    if (index % 2) yield* tokensOf(piece, syntax, start, line);
    else yield { text: `"${piece}`, start, end: start + piece.length, line };
    start += piece.length;
    line += breaksIn(piece);
  }
}

/** @param {string} code @param {Edit} edit */
export const withEdit = (code, { start, end, text }) =>
  code.slice(0, start) + text + code.slice(end);

/** @param {Token} token */
function depthAdded({ text }) {
  if (/^[([{]$/.test(text)) return 1;
  return /^[)\]}]$/.test(text) ? -1 : 0;
}

/**
 * The index of the bracket that matches the one at `index`. Direction -1 looks back.
 * @param {Token[]} tokens
 * @param {number} index
 */
export function closerOf(tokens, index, direction = 1) {
  for (let at = index, depth = 0; tokens[at]; at += direction) {
    depth += depthAdded(tokens[at]);
    if (depth === 0) return at;
  }
  return index;
}

/**
 * The statements and definitions at the top of the code, each with the name that it defines.
 * @param {string} code
 * @param {Syntax} syntax
 */
function partsOf(code, syntax) {
  /** @type {Token[][]} */
  const parts = [];
  let depth = 0;
  for (const token of tokensOf(code, syntax)) {
    const part = parts.at(-1);
    const startsLine = part?.at(-1)?.line !== token.line;
    if (!part || (depth <= 0 && startsLine && syntax.startsPart(token, part, code))) {
      parts.push([token]);
    } else part.push(token);
    depth += depthAdded(token);
  }
  return parts.map((tokens) => {
    const text = code.slice(tokens[0].start, tokens.at(-1)?.end);
    const name = syntax.defines.exec(text)?.slice(1).find(Boolean);
    return { tokens, name, answers: /["'`](Alice|Bob)/.test(text) };
  });
}

/**
 * Most of a template is never used. A part is reached if another one that is reached names it.
 * @param {Job} job
 * @param {Syntax} syntax
 */
export function reachableParts({ code, task }, syntax) {
  const parts = partsOf(code, syntax);
  const wanted = new Set(["main", "Solution", ...task.methods]);
  const reached = new Set();
  for (let size = -1; size < reached.size;) {
    size = reached.size;
    for (const part of parts) {
      if (reached.has(part) || (part.name && !part.answers && !wanted.has(part.name))) continue;
      reached.add(part);
      for (const { text } of part.tokens) wanted.add(text);
    }
  }
  return parts.filter((part) => reached.has(part));
}

/** @param {Job} job @param {Syntax} syntax */
export const reachableTokens = (job, syntax) =>
  reachableParts(job, syntax).flatMap(({ tokens }) => tokens);

/**
 * With spaces in the place of its comments, and of what stands in its strings.
 * @param {string} code
 * @param {Syntax} syntax
 */
export function bareCode(code, syntax) {
  /** @param {string} text */
  const blank = (text) => text.replace(/[^\n]/g, " ");
  return code.replace(syntax.tokens, (text) => {
    if (/^[fF]?["'`]./s.test(text)) return text[0] + blank(text.slice(1, -1)) + text.at(-1);
    return /^(\/[/*].|#(?!\s*include\s*[<"]).)/s.test(text) ? blank(text) : text;
  });
}
