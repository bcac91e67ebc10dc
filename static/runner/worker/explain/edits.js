// The small edits that undo the slips which people make. search.js tries them.
/** @import { Edit, Job, Slips, Syntax, Token } from "../language.js" */
import { closerOf } from "../tokens.js";

// Each token may become any other of its group.
const NEAR_MISSES = {
  below: ["<", "<="],
  above: [">", ">="],
  logicWords: ["and", "or"],
  logicSigns: ["&&", "||"],
  singleAnd: ["&&", "&"],
  singleOr: ["||", "|"],
  extremes: ["min", "max"],
  singleEquals: ["=", "=="],
};
// These come before a new rounding, which would only stand inside the wrong one.
const ROUNDINGS = { roundings: ["floor", "ceil", "round", "trunc"] };
const OPPOSITES = {
  equal: ["==", "!="],
  identical: ["===", "!=="],
};
const FAR_MISSES = {
  comparisons: ["<", "<=", ">", ">=", "==", "!=", "===", "!=="],
  arithmetic: ["//", "%", "/", "+", "-", "*", "&", "^", "|", ">>", "<<"],
  assignments: ["-=", "+=", "=", "^=", "*=", "//=", "/=", "%=", "|=", "&="],
  singleEquals: ["=", "==="],
  signForAnd: ["and", "&"],
  counting: ["++", "--"],
  truthInPython: ["True", "False"],
  truth: ["true", "false"],
  jumps: ["break", "continue"],
  onceOrAgain: ["if", "while"],
};
/**
 * Its own name speaks against each. Such a value is likelier the bug than the test that it spoils.
 * @type {Slips}
 */
const FIRST_VALUES = {
  countStartsAtOne: [/((?:count|cnt|move|turn|round|step)\w* *= *)1\b/gi, "$10"],
  bobStarts: [/((?:turn|player|current|next)\w* *= *["'])Bob/gi, "$1Alice"],
  winnerStartsAsAlice: [/(winner\w* *= *["'])Alice/gi, "$1Bob"],
  aliceHasWonAlready: [/([aA]lice_?[wW]\w* *= *)true/g, "$1false"],
  aliceHasWonAlreadyInPython: [/([aA]lice_?[wW]\w* *= *)True/g, "$1False"],
};
/** @type {Slips} */
const SLIPS = {
  straySemicolon: [/(\b(?:if|while|for) *\((?:[^()]|\([^()]*\))*\)|\belse) *;/g, "$1"],
  signAfterEquals: [/ =([-+]) */g, " $1= "],
  sumNeverAssigned: [/^(\s*[\w[\]]+) *([-+]) *(?=\w)/g, "$1 $2= "],
  bitsWithoutBrackets: [/(\w+ *& *\w+) *([=!]==?) *(\w+ *& *\w+)/g, "($1) $2 ($3)"],
  letterCaseOfAlice: [/(["'])(alice|ALICE)\1/g, "$1Alice$1"],
  letterCaseOfBob: [/(["'])(bob|BOB)\1/g, "$1Bob$1"],
  variableInQuotes: [/(return |print\(|log\()["'](\w+)["']/g, "$1$2"],
};
/** @type {Slips} */
const RARE_SLIPS = {
  noReturn: [/^(?=["']|[\w.]+\(|\w+;?$)/g, "return "],
  // In a range or an index. Anywhere else, it would turn any game's length from odd to even.
  oneTooFew: [/\b[A-Za-z_]\w*(?= *[)\]])/g, "$0 + 1"],
  oneTooMany: [/\b[A-Za-z_]\w*(?= *[)\]])/g, "$0 - 1"],
};
const KEYWORDS = new Set(
  `if else elif while for do return in of is and or not case default typeof break continue pass def
  class struct public private lambda function let const var new this self true false True False None
  null undefined int long short float double char bool unsigned signed void auto string str cin cout
  endl std global nonlocal import from as try static switch`.split(/\s+/),
);
const BEFORE_A_TEST = /^(=|=>|return|if|elif|while|and|or|&&|\|\|)$/;
const NEAREST_VARIABLES = 8;
const FARTHEST_VARIABLE = 50;

/** @type {(first: Token, last: Token, text: string, cause?: string) => Edit} */
const edit = ({ start, line }, { end }, text, cause) => ({ start, end, line, text, cause });
/** @param {string} code @param {Token} first @param {Token} last */
const source = (code, first, last) => code.slice(first.start, last.end);
/** @param {Token | undefined} token */
const isWord = (token) => !!token && /^[A-Za-z_$]/.test(token.text) && !KEYWORDS.has(token.text);
/** @param {Token} token @param {string[]} texts @param {string} [cause] */
const swaps = (token, texts, cause) => texts.map((text) => edit(token, token, text, cause));

/**
 * Every edit of these tokens, by its kind of slip. The likeliest kind comes first.
 * @param {Job} job
 * @param {Syntax} syntax
 * @param {Token[]} tokens
 * @returns {Iterable<Edit>[]}
 */
export function editsOf({ code, task }, syntax, tokens) {
  /** @type {Token[][]} */
  const lines = [];
  for (const token of tokens) {
    if (lines.at(-1)?.[0].line === token.line) lines[lines.length - 1].push(token);
    else lines.push([token]);
  }
  const variables = variablesIn(tokens);
  return [
    byPattern(code, lines, { ...FIRST_VALUES, ...SLIPS, ...syntax.slips }),
    [...withinGroups(syntax, tokens, ROUNDINGS), ...bracketsAndRounding(code, syntax, tokens)],
    withinGroups(syntax, tokens, NEAR_MISSES),
    syntax.edits?.(code, lines) ?? [],
    swappedWinners(code, lines),
    withinGroups(syntax, tokens, OPPOSITES),
    withinGroups(syntax, tokens, FAR_MISSES),
    numbers(tokens, task.numbers),
    swappedNames(code, variables),
    otherVariables(variables),
    negations(code, syntax, tokens),
    byPattern(code, lines, { noElse: [/^if\b/g, syntax.elseIf], ...RARE_SLIPS }),
  ];
}

/**
 * The index of the far end of the operand beside the sign at `index`, as in f(x).y[0].
 * @param {Token[]} tokens
 * @param {number} index
 * @param {number} direction
 */
function operandEnd(tokens, index, direction) {
  /** @param {number} at */
  const text = (at) => tokens[at]?.text ?? "";
  /** @param {number} at */
  const isValue = (at) => isWord(tokens[at]) || /^([)\]]|int|str)$/.test(text(at));
  /** @param {number} left @param {number} right */
  const areJoined = (left, right) =>
    text(left) === "." || text(right) === "." || (isValue(left) && /^[([]$/.test(text(right)));
  let at = index;
  do at = closerOf(tokens, at + direction, direction);
  while (direction > 0 ? areJoined(at, at + 1) : areJoined(at - 1, at));
  return tokens[at] ? at : index;
}

/** @param {string} code @param {Syntax} syntax @param {Token[]} tokens */
function* bracketsAndRounding(code, syntax, tokens) {
  for (const [index, sign] of tokens.entries()) {
    if (!/^[-+/&^]$/.test(sign.text) || !tokens[index - 1] || !tokens[index + 1]) continue;
    const [from, to] = [operandEnd(tokens, index, -1), operandEnd(tokens, index, 1)];
    const [first, last, next] = [tokens[from], tokens[to], tokens[to + 1]?.text];
    const left = source(code, first, tokens[index - 1]);
    const right = source(code, tokens[index + 1], last);
    if (sign.text !== "/" && /^([%*/]|\/\/|[=!]==?)$/.test(next)) {
      const cause = sign.text === "+" && next === "%" ? "precedence" : "brackets";
      yield edit(first, last, `(${left} ${sign.text} ${right})`, cause);
    }
    const rewrite = syntax.rewrite(left, sign.text, right);
    if (rewrite) yield edit(first, last, rewrite.text, rewrite.cause);
  }
}

/** Whether this line gives values to two names, which the code adds. @param {string} code @param {string} line */
function areAdded(code, line) {
  const [, a, b] = /(\w+) *, *(\w+) *\]? *=/.exec(line) ?? [];
  return Boolean(a) && new RegExp(`\\b(${a} *\\+ *${b}|${b} *\\+ *${a})\\b`).test(code);
}

/** @param {string} code @param {Token[][]} lines @param {Slips} slips */
function* byPattern(code, lines, slips) {
  for (const [name, [pattern, mended, usualCause = name]] of Object.entries(slips)) {
    for (const tokens of lines) {
      const [{ start, line }] = tokens;
      const text = code.slice(start, tokens.at(-1)?.end);
      for (const found of text.matchAll(pattern)) {
        const cause = usualCause === "text" && areAdded(code, text) ? "joined" : usualCause;
        const at = start + found.index;
        const filled = mended.replace(/\$(\d)/g, (_, group) => found[group] ?? "");
        yield { start: at, end: at + found[0].length, line, text: filled, cause };
      }
    }
  }
}

/** @param {Syntax} syntax @param {Token[]} tokens @param {Record<string, string[]>} groups */
function* withinGroups(syntax, tokens, groups) {
  for (const [name, group] of Object.entries(groups)) {
    const usable = group.filter((text) => !syntax.lacks.includes(text));
    for (const token of tokens) {
      if (group.includes(token.text) && !token.isFixed) yield* swaps(token, usable, name);
    }
  }
}

/** @param {string} code @param {Token[][]} lines */
function* swappedWinners(code, lines) {
  /** @param {string} name */
  const other = (name) => (name === "Alice" ? "Bob" : "Alice");
  for (const line of lines) {
    const names = line.filter(({ text }) => /^["'`].*(Alice|Bob)/.test(text));
    const spans = names.map((name) => [name, name]);
    if (names.length > 1) spans.unshift([names[0], names[names.length - 1]]);
    for (const [first, last] of spans) {
      yield edit(first, last, source(code, first, last).replace(/Alice|Bob/g, other), "winners");
    }
  }
}

/** @param {Token[]} tokens @param {number[]} usual */
function* numbers(tokens, usual) {
  for (const [index, token] of tokens.entries()) {
    const number = Number(token.text);
    const next = tokens[index + 1];
    if (/^[-+]$/.test(token.text) && next?.text === "1") yield edit(token, next, "");
    if (!/^\d+$/.test(token.text)) continue;
    const others = [...usual, number - 1, number + 1].filter((each) => each >= 0);
    yield* swaps(token, others.map(String));
  }
}

/** Words that are neither called, nor a member, nor a type. @param {Token[]} tokens */
function variablesIn(tokens) {
  return tokens.filter((token, index) => {
    const [before, after] = [tokens[index - 1], tokens[index + 1]];
    const isType = after?.line === token.line && isWord(after);
    const isMember = /^(\.|::|->)$/.test(before?.text);
    return isWord(token) && !isType && !isMember && !/^(\(|\.|::)$/.test(after?.text);
  });
}

/** @param {string} code @param {Token[]} variables */
function* swappedNames(code, variables) {
  for (const [index, first] of variables.entries()) {
    for (const second of variables.slice(index + 1, index + 4)) {
      if (second.line !== first.line || second.text === first.text) continue;
      const swapped = second.text + code.slice(first.end, second.start) + first.text;
      yield edit(first, second, swapped, "swapped");
    }
  }
}

/** @param {Token[]} variables */
function* otherVariables(variables) {
  for (const [index, token] of variables.entries()) {
    const names = new Set([token.text]);
    for (let far = 1; far < FARTHEST_VARIABLE && names.size < NEAREST_VARIABLES; far++) {
      for (const other of [variables[index - far], variables[index + far]]) {
        if (other) names.add(other.text);
      }
    }
    yield* swaps(token, [...names]);
  }
}

/** @param {string} code @param {Syntax} syntax @param {Token[]} tokens */
function* negations(code, syntax, tokens) {
  for (const [index, token] of tokens.entries()) {
    const [before, next] = [tokens[index - 1]?.text, tokens[index + 1]];
    if (!next) continue;
    if (/^(not|!)$/.test(token.text)) yield edit(token, next, source(code, next, next), "not");
    const opensTest = token.text === "(" && /^(if|while)$/.test(before);
    const isFree = (BEFORE_A_TEST.test(token.text) || opensTest) && !/^["'`\d[{]/.test(next.text);
    if (isFree) yield edit(next, next, syntax.not + next.text, "not");
    if (opensTest) {
      const closer = tokens[closerOf(tokens, index)];
      yield edit(token, closer, `(${syntax.not}${source(code, token, closer)})`, "not");
    }
  }
}
