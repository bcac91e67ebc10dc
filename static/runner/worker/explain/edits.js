// The small edits that undo the slips which people make. search.js tries them.
/** @import { Job } from "../../protocol.js" */
/** @import { Edit, Syntax, Token } from "../language.js" */
import { closerOf } from "./tokens.js";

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
const BEFORE_A_TEST = /^(=|=>|return|if|elif|while|and|or|&&|\|\|)$/;
const NEAREST_VARIABLES = 8;
const FARTHEST_VARIABLE = 50;

/** @param {Token} first @param {Token} last @param {string} text @returns {Edit} */
const edit = (first, last, text) => ({ start: first.start, end: last.end, line: first.line, text });
/** @param {Token} token @param {string} text */
const insert = (token, text) => ({ ...edit(token, token, text), end: token.start });
/** @param {string} code @param {Token} first @param {Token} last */
const source = (code, first, last) => code.slice(first.start, last.end);
/** @param {Token | undefined} token */
const isWord = (token) => !!token && /^[A-Za-z_$]/.test(token.text) && !KEYWORDS.has(token.text);
/** @param {Token} token @param {string[]} texts */
const swaps = (token, texts) =>
  [...new Set(texts)].filter((text) => text !== token.text).map((text) => edit(token, token, text));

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
    straySemicolons(tokens),
    bracketsAndRounding(code, syntax, tokens),
    countsFromZero(tokens),
    withinGroups(syntax, tokens, NEAR_MISSES),
    syntax.edits(code, lines),
    swappedWinners(code, lines),
    withinGroups(syntax, tokens, OPPOSITES),
    withinGroups(syntax, tokens, GROUPS),
    numbers(tokens, task.numbers),
    swappedNames(code, variables),
    otherVariables(variables),
    negations(code, syntax, tokens),
    missingWords(syntax, lines),
    offByOne(code, variables),
  ];
}

/** @param {Token[]} tokens */
function* straySemicolons(tokens) {
  for (const [index, token] of tokens.entries()) {
    if (token.text !== ";" || !index) continue;
    const opener = tokens[index - 1].text === ")" ? closerOf(tokens, index - 1, -1) : index;
    if (/^(if|while|for|else)$/.test(tokens[opener - 1]?.text)) yield edit(token, token, "");
  }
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
      const cause = sign.text === "+" && next === "%" ? "precedence" : undefined;
      yield { ...edit(first, last, `(${left} ${sign.text} ${right})`), cause };
    }
    const rewrite = syntax.rewrite(left, sign.text, right);
    if (rewrite) yield { ...edit(first, last, ""), ...rewrite };
  }
}

/**
 * A count that starts at 1 is a likelier bug than the right test which it makes wrong.
 * @param {Token[]} tokens
 */
function* countsFromZero(tokens) {
  for (const [index, token] of tokens.entries()) {
    const isAssigned = token.text === "1" && tokens[index - 1]?.text === "=";
    const isCount = /count|cnt|moves|turns/i.test(tokens[index - 2]?.text);
    if (isAssigned && isCount) yield edit(token, token, "0");
  }
}

/** @param {Syntax} syntax @param {Token[]} tokens @param {string[][]} groups */
function* withinGroups(syntax, tokens, groups) {
  for (const group of groups) {
    const usable = group.filter((text) => !syntax.lacks.includes(text));
    for (const token of tokens) {
      if (group.includes(token.text) && !token.isFixed) yield* swaps(token, usable);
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
      yield edit(first, last, source(code, first, last).replace(/Alice|Bob/g, other));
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
      yield edit(first, second, second.text + code.slice(first.end, second.start) + first.text);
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
    if (/^(not|!)$/.test(token.text)) yield { ...edit(token, token, ""), end: next.start };
    const opensTest = token.text === "(" && /^(if|while)$/.test(before);
    const isFree = (BEFORE_A_TEST.test(token.text) || opensTest) && !/^["'`\d[{]/.test(next.text);
    if (isFree) yield insert(next, syntax.not);
    if (opensTest) {
      const closer = tokens[closerOf(tokens, index)];
      yield edit(token, closer, `(${syntax.not}${source(code, token, closer)})`);
    }
  }
}

/** @param {Syntax} syntax @param {Token[][]} lines */
function* missingWords(syntax, lines) {
  for (const [first] of lines) {
    if (first.text === "if") yield edit(first, first, syntax.elseIf);
    else if (isWord(first) || /^["']/.test(first.text) || first.text === "self") {
      yield insert(first, "return ");
    }
  }
}

/**
 * In a range or an index. Anywhere else, it would turn any game's length from odd to even.
 * @param {string} code
 * @param {Token[]} variables
 */
function* offByOne(code, variables) {
  for (const token of variables) {
    if (!/^ *[)\]]/.test(code.slice(token.end, token.end + 3))) continue;
    for (const sign of "+-") yield edit(token, token, `${token.text} ${sign} 1`);
  }
}
