// Looks for one small edit of the learner's own code that makes every case right.
/* global language, meter, Fault, nextTask, callMethod, callProgram, marksOf */
/* exported findFix, tokensOf, closerOf */

// Each token may become any other of its group. Where several edits work, the first is shown.
const COMPARISONS = [
  ["<", "<="],
  [">", ">="],
  ["==", "!="],
  ["===", "!=="],
];
const GROUPS = [
  COMPARISONS.flat(),
  ["and", "or"],
  ["&&", "||"],
  ["min", "max"],
  ["floor", "ceil", "round", "trunc"],
  ["//", "%", "/", "+", "-", "*", "&", "^", "|", ">>", "<<"],
  ["-=", "+=", "=", "^=", "*=", "//=", "/=", "%="],
  ["++", "--"],
  ["True", "False"],
  ["true", "false"],
  ["break", "continue"],
];
const USUAL_NUMBERS = [0, 1, 2, 4, 8, 10, 40, 75, 115];
const OTHER_NAME = new Map(Object.entries({ x: "y", y: "x", a: "b", b: "a" }));
const KEYWORD = /^(if|else|elif|while|for|return|in|of|and|or|not|case|typeof)$/;
const ARITHMETIC = /^([-+*/%]|\/\/)$/;

/** The code's words, numbers, strings and signs, without its comments. */
function tokensOf(code) {
  const tokens = [];
  let line = 1,
    read = 0;
  for (const { 0: text, index: start, groups } of code.matchAll(language.tokens)) {
    line += code.slice(read, start).split("\n").length - 1;
    read = start;
    if (!groups.comment) tokens.push({ text, start, end: start + text.length, line });
  }
  return tokens;
}

/** The index of the bracket that matches the one at `index`. Direction -1 looks back. */
function closerOf(tokens, index, direction = 1) {
  for (let at = index, depth = 0; tokens[at]; at += direction) {
    if (/^[([{]$/.test(tokens[at].text)) depth++;
    if (/^[)\]}]$/.test(tokens[at].text)) depth--;
    if (depth === 0) return at;
  }
  return index;
}

/** The index of the far end of the operand beside the sign at `index`, as in f(x).y[0]. */
function operandEnd(tokens, index, direction) {
  const text = (at) => tokens[at]?.text ?? "";
  const isValue = (at) => /^[\w$)\]]/.test(text(at)) && !KEYWORD.test(text(at));
  const areJoined = (left, right) =>
    text(left) === "." || text(right) === "." || (isValue(left) && /^[([]$/.test(text(right)));
  let at = index;
  do at = closerOf(tokens, at + direction, direction);
  while (direction > 0 ? areJoined(at, at + 1) : areJoined(at - 1, at));
  return tokens[at] ? at : index;
}

/** An edit puts `text` in the place of the tokens from `first` to `last`. */
const edit = (first, last, text) => ({ start: first.start, end: last.end, line: first.line, text });
const source = (code, first, last) => code.slice(first.start, last.end);
const swaps = (token, texts) =>
  [...new Set(texts)].filter((text) => text !== token.text).map((text) => edit(token, token, text));

/** Every edit, likeliest first. */
function* editsOf(code) {
  const tokens = tokensOf(code);
  yield* bracketsAndRounding(code, tokens);
  yield* countsFromZero(tokens);
  for (const pair of COMPARISONS) yield* withinGroup(tokens, pair);
  yield* swappedWinners(code, tokens);
  for (const group of GROUPS) yield* withinGroup(tokens, group);
  yield* numbersAndNames(tokens);
}

function* bracketsAndRounding(code, tokens) {
  for (const [index, sign] of tokens.entries()) {
    if (!ARITHMETIC.test(sign.text) || !tokens[index - 1] || !tokens[index + 1]) continue;
    const first = tokens[operandEnd(tokens, index, -1)];
    const last = tokens[operandEnd(tokens, index, 1)];
    const left = source(code, first, tokens[index - 1]);
    const right = source(code, tokens[index + 1], last);
    for (const text of language.rewrites(left, sign.text, right)) yield edit(first, last, text);
  }
}

/** A count that starts at 1 is a likelier bug than the right test which it makes wrong. */
function* countsFromZero(tokens) {
  for (const [index, token] of tokens.entries()) {
    const isAssigned = token.text === "1" && tokens[index - 1]?.text === "=";
    if (isAssigned && /count|cnt|moves|turns/i.test(tokens[index - 2]?.text))
      yield edit(token, token, "0");
  }
}

function* withinGroup(tokens, group) {
  const usable = group.filter((text) => !language.lacks.includes(text));
  for (const token of tokens) {
    if (group.includes(token.text)) yield* swaps(token, usable);
  }
}

function* swappedWinners(code, tokens) {
  const other = (name) => (name === "Alice" ? "Bob" : "Alice");
  for (const names of namesByLine(tokens).values()) {
    const first = names[0],
      last = names.at(-1);
    yield edit(first, last, source(code, first, last).replace(/Alice|Bob/g, other));
  }
}

function* numbersAndNames(tokens) {
  for (const [index, token] of tokens.entries()) {
    const number = Number(token.text),
      next = tokens[index + 1];
    if (/^\d+$/.test(token.text))
      yield* swaps(token, [number - 1, number + 1, ...USUAL_NUMBERS].map(String));
    if (OTHER_NAME.has(token.text)) yield* swaps(token, [OTHER_NAME.get(token.text)]);
    if (/^(not|!)$/.test(token.text) && next) yield edit(token, next, next.text);
    if (/^[-+]$/.test(token.text) && next?.text === "1") yield edit(token, next, "");
  }
}

function namesByLine(tokens) {
  const lines = new Map();
  for (const token of tokens.filter(({ text }) => /^["'`](Alice|Bob)/.test(text))) {
    lines.set(token.line, [...(lines.get(token.line) ?? []), token]);
  }
  return lines;
}

/** Case numbers on which a wrong edit soon fails: some that went wrong, then a spread of all. */
function tellingCases({ outcomes, expected }) {
  const all = [...expected].map((_, index) => index);
  const spread = (cases, size) =>
    cases.filter((_, at) => at % (Math.ceil(cases.length / size) | 1) === 0);
  const failed = all.filter((index) => outcomes[index]?.mark !== expected[index]);
  return [spread(failed, 8).concat(spread(all, 30)), all];
}

async function isRight(code, job, rounds) {
  try {
    const program = await language.compile(code, job.isMethod);
    meter.beginCall();
    if (job.isMethod) program.start();
    for (const round of rounds) {
      const cases = round.map((index) => job.cases[index]);
      const expected = round.map((index) => job.expected[index]).join("");
      if (job.isMethod) {
        const agrees = (position, at) => callMethod(program, position).mark === expected[at];
        if (!cases.every(agrees)) return false;
      } else {
        const { outcomes, fault } = await callProgram(program, cases);
        if (fault || marksOf(outcomes) !== expected) return false;
      }
    }
    return true;
  } catch (error) {
    if (error instanceof Fault) return false;
    throw error;
  }
}

/** Gives `fix`, a line's number and its new text, or else whether every edit was tried. */
async function findFix(job, isCancelled) {
  const rounds = tellingCases(job);
  meter.beginSearch();
  for (const { start, end, line, text } of editsOf(job.code)) {
    await nextTask();
    if (isCancelled() || meter.isOutOfTime) return { triedAll: false };
    const edited = job.code.slice(0, start) + text + job.code.slice(end);
    const isOneLine = !job.code.slice(start, end).includes("\n");
    if (isOneLine && (await isRight(edited, job, rounds))) {
      return { fix: { line, text: edited.split("\n")[line - 1] } };
    }
  }
  return { triedAll: !meter.isOutOfTime };
}
