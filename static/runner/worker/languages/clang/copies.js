// Tries many edits with one compile, since most of a compile's time does not depend on the code.
//
// The body of an edited function is written many times over, once for each edit, and a number
// picks the copy that runs. So macros and global arrays stand only once, and C needs nothing else:
//
//     void solve() { if (copy == 1) { …edit 1… } else if (copy == 2) { …edit 2… } else { …as it was… } }
/** @import { Edit, Job, Trial } from "../../language.js" */
/** @import { Compiler } from "./compiler.js" */
import { closerOf, tokensOf } from "../../tokens.js";
import { syntax } from "./syntax.js";
import { wasmProgram } from "./wasm.js";

/**
 * @typedef {{ start: number, end: number }} Body
 * @typedef {{ edit: Edit, body: Body, number: number }} Copy
 */

const FIRST_COPIES = 40; // The likeliest edits should not wait for the others.
const MOST_COPIES = 150;
const MOST_CHARACTERS = 40_000; // Of all copies. A browser limits the size of one function.
const MOST_ALONE = 12; // Edits outside a function, which each need a compile of their own.
const MOST_COMPILES = 8; // For one file. Each leaves out the copies that did not compile.
const OUTSIDE_A_FUNCTION = /expected (unqualified-id|identifier or|member name)/;

/** Where each function's body starts and ends, braces included. @param {string} code */
export function bodiesIn(code) {
  const lines = code.split("\n");
  /** @param {number} line */
  const isDirective = (line) =>
    /^\s*#/.test(lines[line - 1]) || /\\\s*$/.test(lines[line - 2] ?? "");
  const tokens = tokensOf(code, syntax).filter(({ line }) => !isDirective(line));
  /** @type {Body[]} */
  const bodies = [];
  let hasParameters = false;
  for (let at = 0; at < tokens.length; at++) {
    const { text, start } = tokens[at];
    if (text === "{" && hasParameters) {
      at = closerOf(tokens, at);
      bodies.push({ start, end: tokens[at].end });
    }
    hasParameters = text === ")" || (hasParameters && !/^[;{}]$/.test(text));
  }
  return bodies;
}

/**
 * The code with these copies. A copy's errors name it by its number.
 * @param {string} code
 * @param {Copy[]} copies
 */
function withCopies(code, copies) {
  const bodies = [...new Set(copies.map(({ body }) => body))];
  let text = code;
  for (const body of bodies.sort((one, other) => other.start - one.start)) {
    const choices = copies
      .filter((copy) => copy.body === body)
      .map(({ edit, number }) => {
        const edited =
          code.slice(body.start, edit.start) + edit.text + code.slice(edit.end, body.end);
        return `\n#line 1 "copy${number}"\nif (last_coin_copy() == ${number}) ${edited} else`;
      });
    const original = `\n#line 1 "original"\n${code.slice(body.start, body.end)}`;
    text = `${text.slice(0, body.start)}{${choices.join("")}${original}}${text.slice(body.end)}`;
  }
  return `#ifdef __cplusplus\nextern "C"\n#endif\nint last_coin_copy(void);\n${text}`;
}

/**
 * The numbers of the copies that these errors are about. After some errors the compiler ends the
 * function too soon. It then also blames all that follows, though it has not read it.
 * @param {string} messages
 */
function brokenCopies(messages) {
  const hasLostItsWay = /^original:.*error/m.test(messages);
  const errors = messages.matchAll(/^copy(\d+):\d+:\d+: (error.*|note: (in inst|while subst))/gm);
  const own = [...errors].filter(
    ([, , error], at) => !(hasLostItsWay && at > 0 && OUTSIDE_A_FUNCTION.test(error)),
  );
  return new Set(own.map(([, number]) => Number(number)));
}

/**
 * Each of these copies that compiles, in order.
 * @param {Compiler} compiler
 * @param {Job} job
 * @param {Copy[]} copies
 * @param {() => boolean} isOver
 * @returns {AsyncIterable<Trial>}
 */
async function* trialsOf(compiler, job, copies, isOver) {
  for (let tries = 0; tries < MOST_COMPILES && copies.length && !isOver(); tries++) {
    const withAll = { ...job, code: withCopies(job.code, copies) };
    const { wasm, messages } = await compiler.build(withAll, ["-w", "-g0"]);
    if (wasm) {
      const copy = { number: 0 };
      const standIn = await wasmProgram(compiler, wasm, job, { copy });
      for (const { edit, number } of copies) {
        copy.number = number;
        yield { edit, standIn };
      }
      return;
    }
    const bad = brokenCopies(messages);
    if (!bad.size) return;
    copies = copies.filter(({ number }) => !bad.has(number));
  }
}

/**
 * The copies of a body all have room on the stack, so a body with a large array gets few.
 * @param {string} code
 * @param {Body} body
 */
function weightOf(code, { start, end }) {
  const text = code.slice(start, end);
  const hasLargeArray = /\w +\w+ *\[(\d{6,}|[A-Z]\w*)/.test(text) || /, *\w+\[\d{6,}/.test(text);
  return Math.max(text.length, hasLargeArray ? MOST_CHARACTERS / 12 : 0);
}

/**
 * Each edit that compiles, in order, with a quick stand-in for its program if it has one.
 * @param {Compiler} compiler
 * @param {Job} job
 * @param {Edit[]} edits
 * @param {() => boolean} isOver
 * @returns {AsyncIterable<Trial>}
 */
export async function* copiesOf(compiler, job, edits, isOver) {
  const bodies = bodiesIn(job.code);
  /** @type {Copy[]} */
  const waiting = [];
  /** @type {Trial[]} */
  const alone = [];
  for (const edit of edits) {
    const body = bodies.find(({ start, end }) => start < edit.start && edit.end < end);
    if (body) waiting.push({ edit, body, number: waiting.length + 1 });
    else alone.push({ edit });
  }
  for (let most = FIRST_COPIES; waiting.length && !isOver(); most = MOST_COPIES) {
    let count = 0;
    for (let size = 0; count < Math.min(most, waiting.length) && size < MOST_CHARACTERS; count++) {
      size += weightOf(job.code, waiting[count].body);
    }
    yield* trialsOf(compiler, job, waiting.splice(0, count), isOver);
  }
  yield* alone.slice(0, MOST_ALONE);
}
