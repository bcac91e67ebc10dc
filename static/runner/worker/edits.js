// The small edits that undo the slips which people make. search.js tries them.
//
// An edit puts `text` in the place of the code from `start` to `end`, within one line. Where
// several edits work, the one with the lowest `cost` is shown.
/* global language, task, closerOf */
/* exported editsOf */

// Each token may become any other of its group.
const NEAR_MISSES = [
  ["<", "<="],
  [">", ">="],
  ["and", "or"],
  ["&&", "||"],
  ["&&", "&"],
  ["||", "|"],
  ["min", "max"],
  ["=", "=="],
];
const OPPOSITES = [
  ["==", "!="],
  ["===", "!=="],
];
const GROUPS = [
  ["<", "<=", ">", ">=", "==", "!=", "===", "!=="],
  ["floor", "ceil", "round", "trunc"],
  ["//", "%", "/", "+", "-", "*", "&", "^", "|", ">>", "<<"],
  ["-=", "+=", "=", "^=", "*=", "//=", "/=", "%=", "|=", "&="],
  ["=", "==="],
  ["and", "&"],
  ["++", "--"],
  ["True", "False"],
  ["true", "false"],
  ["break", "continue"],
  ["if", "while"],
];
const KEYWORDS = new Set(
  `if else elif while for do return in of is and or not case default typeof break continue pass def
  class struct public private lambda function let const var new this self true false True False None
  null undefined int long short float double char bool unsigned signed void auto string str cin cout
  endl std global nonlocal import from as try static switch`.split(/\s+/),
);
const BEFORE_A_TEST = /^(=|return|if|elif|while|and|or|&&|\|\|)$/;
const NEAREST_VARIABLES = 8;

const edit = (first, last, text) => ({ start: first.start, end: last.end, line: first.line, text });
const source = (code, first, last) => code.slice(first.start, last.end);
const isWord = (token) => /^[A-Za-z_$]/.test(token?.text ?? "") && !KEYWORDS.has(token.text);
const swaps = (token, texts) =>
  [...new Set(texts)].filter((text) => text !== token.text).map((text) => edit(token, token, text));

/** Every edit of these tokens. The kinds of slip are listed with the likeliest first. */
function editsOf(code, tokens) {
  const lines = new Map();
  for (const token of tokens) lines.set(token.line, [...(lines.get(token.line) ?? []), token]);
  const kinds = [
    straySemicolons(tokens),
    bracketsAndRounding(code, tokens),
    countsFromZero(tokens),
    withinGroups(tokens, NEAR_MISSES),
    language.edits?.(code, [...lines.values()]) ?? [],
    swappedWinners(code, lines.values()),
    withinGroups(tokens, OPPOSITES),
    withinGroups(tokens, GROUPS),
    numbers(tokens),
    swappedNames(code, tokens),
    otherVariables(tokens),
    negations(code, tokens),
    missingWords(lines.values()),
    offByOne(tokens),
  ];
  const all = kinds.flatMap((edits, rank) => [...edits].map((each) => ({ ...each, cost: rank })));
  return all.filter(({ start, end }) => !code.slice(start, end).includes("\n"));
}

function* straySemicolons(tokens) {
  for (const [index, token] of tokens.entries()) {
    if (token.text !== ";" || !index) continue;
    const opener = tokens[index - 1].text === ")" ? closerOf(tokens, index - 1, -1) : index;
    if (/^(if|while|for|else)$/.test(tokens[opener - 1]?.text)) yield edit(token, token, "");
  }
}

/** The index of the far end of the operand beside the sign at `index`, as in f(x).y[0]. */
function operandEnd(tokens, index, direction) {
  const text = (at) => tokens[at]?.text ?? "";
  const isValue = (at) => isWord(tokens[at]) || /^([)\]]|int|str)$/.test(text(at));
  const areJoined = (left, right) =>
    text(left) === "." || text(right) === "." || (isValue(left) && /^[([]$/.test(text(right)));
  let at = index;
  do at = closerOf(tokens, at + direction, direction);
  while (direction > 0 ? areJoined(at, at + 1) : areJoined(at - 1, at));
  return tokens[at] ? at : index;
}

/** Some of these have a `cause`, for which the report has a sentence. */
function* bracketsAndRounding(code, tokens) {
  for (const [index, sign] of tokens.entries()) {
    if (!/^[-+/&^]$/.test(sign.text) || !tokens[index - 1] || !tokens[index + 1]) continue;
    const [from, to] = [operandEnd(tokens, index, -1), operandEnd(tokens, index, 1)];
    const [first, last, next] = [tokens[from], tokens[to], tokens[to + 1]?.text];
    const left = source(code, first, tokens[index - 1]);
    const right = source(code, tokens[index + 1], last);
    if (sign.text !== "/" && /^([%*/]|\/\/|[=!]==?)$/.test(next)) {
      const cause = sign.text === "+" && next === "%" ? "precedence" : undefined;
      yield { ...edit(first, last, `(${left} ${sign.text} ${right})`), cause };
    }
    const rewrite = language.rewrite?.(left, sign.text, right);
    if (rewrite) yield { ...edit(first, last, ""), ...rewrite };
  }
}

/** A count that starts at 1 is a likelier bug than the right test which it makes wrong. */
function* countsFromZero(tokens) {
  for (const [index, token] of tokens.entries()) {
    const isAssigned = token.text === "1" && tokens[index - 1]?.text === "=";
    const isCount = /count|cnt|moves|turns/i.test(tokens[index - 2]?.text);
    if (isAssigned && isCount) yield edit(token, token, "0");
  }
}

function* withinGroups(tokens, groups) {
  for (const group of groups) {
    const usable = group.filter((text) => !language.lacks.includes(text));
    for (const token of tokens) {
      if (group.includes(token.text) && !token.isFixed) yield* swaps(token, usable);
    }
  }
}

function* swappedWinners(code, lines) {
  const other = (name) => (name === "Alice" ? "Bob" : "Alice");
  for (const line of lines) {
    const names = line.filter(({ text }) => /^["'`].*(Alice|Bob)/.test(text));
    const spans = names.map((name) => [name, name]);
    if (names.length > 1) spans.unshift([names[0], names.at(-1)]);
    for (const [first, last] of spans) {
      yield edit(first, last, source(code, first, last).replace(/Alice|Bob/g, other));
    }
  }
}

function* numbers(tokens) {
  for (const [index, token] of tokens.entries()) {
    const number = Number(token.text),
      next = tokens[index + 1];
    if (/^[-+]$/.test(token.text) && next?.text === "1") yield edit(token, next, "");
    if (!/^\d+$/.test(token.text)) continue;
    const others = [...task.numbers, number - 1, number + 1].filter((each) => each >= 0);
    yield* swaps(token, others.map(String));
  }
}

/** Words that are neither called, nor a member, nor a type. */
function variablesIn(tokens) {
  return tokens.filter((token, index) => {
    const [before, after] = [tokens[index - 1], tokens[index + 1]];
    const isType = after?.line === token.line && isWord(after);
    const isMember = /^(\.|::|->)$/.test(before?.text);
    return isWord(token) && !isType && !isMember && !/^(\(|\.|::)$/.test(after?.text);
  });
}

function* swappedNames(code, tokens) {
  const variables = variablesIn(tokens);
  for (const [index, first] of variables.entries()) {
    for (const second of variables.slice(index + 1, index + 4)) {
      if (second.line !== first.line || second.text === first.text) continue;
      yield edit(first, second, second.text + code.slice(first.end, second.start) + first.text);
    }
  }
}

function* otherVariables(tokens) {
  const variables = variablesIn(tokens);
  for (const token of variables) {
    const distance = (other) => Math.abs(other.start - token.start);
    const nearest = [...variables].sort((one, other) => distance(one) - distance(other));
    const names = [...new Set(nearest.map(({ text }) => text))];
    yield* swaps(token, names.slice(0, NEAREST_VARIABLES));
  }
}

function* negations(code, tokens) {
  for (const [index, token] of tokens.entries()) {
    const [before, next] = [tokens[index - 1]?.text, tokens[index + 1]];
    if (!next) continue;
    if (/^(not|!)$/.test(token.text)) yield { ...edit(token, token, ""), end: next.start };
    const opensTest = token.text === "(" && /^(if|while)$/.test(before);
    const isFree = (BEFORE_A_TEST.test(token.text) || opensTest) && !/^["'`\d[{]/.test(next.text);
    if (isFree) yield { ...edit(next, next, language.not), end: next.start };
    if (opensTest) {
      const closer = tokens[closerOf(tokens, index)];
      yield edit(token, closer, `(${language.not}${source(code, token, closer)})`);
    }
  }
}

function* missingWords(lines) {
  for (const [first] of lines) {
    if (first.text === "if") yield edit(first, first, language.elseIf);
    else if (isWord(first) || /^["']/.test(first.text) || first.text === "self") {
      yield { ...edit(first, first, "return "), end: first.start };
    }
  }
}

/** In a range or an index. Anywhere else, it would turn any game's length from odd to even. */
function* offByOne(tokens) {
  for (const token of variablesIn(tokens)) {
    const next = tokens[tokens.indexOf(token) + 1];
    if (!/^[)\]]$/.test(next?.text)) continue;
    for (const sign of "+-") yield edit(token, token, `${token.text} ${sign} 1`);
  }
}
