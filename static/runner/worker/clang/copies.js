// Tries many edits with one compile, since most of a compile's time does not depend on the code.
//
// The body of an edited function is written many times over, once for each edit, and a number
// picks the copy that runs. So macros and global arrays stand only once, and C needs nothing else:
//
//     void solve() { if (copy == 1) { …edit 1… } else if (copy == 2) { …edit 2… } else { …as it was… } }
/* global meter, tokensOf, closerOf, build, wasmProgram */
/* exported copiesOf */

const FIRST_COPIES = 40; // The likeliest edits should not wait for the others.
const MOST_COPIES = 150;
const MOST_CHARACTERS = 40_000; // Of all copies. A browser limits the size of one function.
const MOST_ALONE = 12; // Edits outside a function, which each need a compile of their own.
const MOST_COMPILES = 4; // For one file. Each leaves out the copies that did not compile.

/** Where each function's body starts and ends, braces included. */
function bodiesIn(code) {
  const lines = code.split("\n");
  const isDirective = (line) =>
    /^\s*#/.test(lines[line - 1]) || /\\\s*$/.test(lines[line - 2] ?? "");
  const tokens = tokensOf(code).filter(({ line }) => !isDirective(line));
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

/** The code with a copy for each of these edits. A copy's errors name it by its number, from 1. */
function withCopies(code, copies) {
  const bodies = [...new Set(copies.map(({ body }) => body))];
  let text = code;
  for (const body of bodies.sort((one, other) => other.start - one.start)) {
    const choices = copies
      .filter((copy) => copy.body === body)
      .map(({ edit, number }) => {
        const edited = edit.code.slice(body.start, body.end + edit.code.length - code.length);
        return `\n#line 1 "copy${number}"\nif (last_coin_copy() == ${number}) ${edited} else`;
      });
    const original = `\n#line 1 "original"\n${code.slice(body.start, body.end)}`;
    text = `${text.slice(0, body.start)}{${choices.join("")}${original}}${text.slice(body.end)}`;
  }
  return `#ifdef __cplusplus\nextern "C"\n#endif\nint last_coin_copy(void);\n${text}`;
}

/** The program that holds the copies which compile, and those copies. */
async function compileCopies(code, copies) {
  for (let tries = 0; tries < MOST_COMPILES && copies.length && !meter.isOutOfTime; tries++) {
    const { wasm, errors } = await build(withCopies(code, copies), [
      "-w",
      "-g0",
      "-fno-spell-checking",
    ]);
    if (wasm) return { program: await wasmProgram(wasm, { findsLines: false }), copies };
    const named = errors.matchAll(/^copy(\d+):\d+:\d+: (error|note: (in inst|while subst))/gm);
    const bad = new Set([...named].map((match) => Number(match[1])));
    if (!bad.size) break;
    copies = copies.filter(({ number }) => !bad.has(number));
  }
  return { copies: [] };
}

/** The copies of a body all have room on the stack, so a body with a large array gets few. */
function weightOf(code, { start, end }) {
  const body = code.slice(start, end);
  const hasLargeArray = /\w +\w+ *\[(\d{6,}|[A-Z]\w*)/.test(body) || /, *\w+\[\d{6,}/.test(body);
  return hasLargeArray ? MOST_CHARACTERS / 12 : body.length;
}

/** Each edit that compiles, in order, with a quick stand-in for its program if it has one. */
async function* copiesOf(code, edits) {
  const bodies = bodiesIn(code);
  const placed = edits.map((edit, index) => {
    const body = bodies.find(({ start, end }) => start < edit.start && edit.end < end);
    return { edit, body, number: index + 1 };
  });
  const waiting = placed.filter(({ body }) => body);
  for (let most = FIRST_COPIES; waiting.length && !meter.isOutOfTime; most = MOST_COPIES) {
    const batch = [];
    for (let size = 0; waiting.length && batch.length < most && size < MOST_CHARACTERS;) {
      size += weightOf(code, waiting[0].body);
      batch.push(waiting.shift());
    }
    const { program, copies } = await compileCopies(code, batch);
    for (const { edit, number } of copies) yield { edit, standIn: () => program.asCopy(number) };
  }
  yield* placed.filter(({ body }) => !body).slice(0, MOST_ALONE);
}
