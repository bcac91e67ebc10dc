// A learner's code as tokens, and which parts of it a run can reach.
/* global language, task, Fault */
/* exported tokenPattern, tokensOf, closerOf, reachableParts, oddCharacterIn */

const tokenPattern = (...parts) => new RegExp(parts.map((part) => part.source).join("|"), "g");

/** The code's words, numbers, strings and signs, without its comments. */
function tokensOf(code, offset = 0, firstLine = 1) {
  const tokens = [];
  let line = firstLine,
    read = 0;
  for (const { 0: text, index, groups } of code.matchAll(language.tokens)) {
    line += code.slice(read, index).split("\n").length - 1;
    read = index;
    if (groups.comment) continue;
    const start = offset + index;
    if (groups.template) tokens.push(...templateTokens(text, start, line));
    else tokens.push({ text, start, end: start + text.length, line });
  }
  return tokens;
}

/** An f-string or a template literal holds code between its braces. */
function templateTokens(text, offset, firstLine) {
  return text.split(/(\{[^{}\n]+\})/).flatMap((piece, index, pieces) => {
    const before = pieces.slice(0, index).join("");
    const start = offset + before.length,
      line = firstLine + before.split("\n").length - 1;
    if (index % 2) return tokensOf(piece, start, line);
    return [{ text: `"${piece}`, start, end: start + piece.length, line }];
  });
}

const isOpener = (token) => /^[([{]$/.test(token.text);
const isCloser = (token) => /^[)\]}]$/.test(token.text);

/** The index of the bracket that matches the one at `index`. Direction -1 looks back. */
function closerOf(tokens, index, direction = 1) {
  for (let at = index, depth = 0; tokens[at]; at += direction) {
    depth += isOpener(tokens[at]) - isCloser(tokens[at]);
    if (depth === 0) return at;
  }
  return index;
}

/** The statements and definitions at the top of the code, each with the name that it defines. */
function partsOf(code) {
  const parts = [];
  let depth = 0,
    previous;
  for (const token of tokensOf(code)) {
    const startsLine = previous?.line !== token.line;
    const part = parts.at(-1)?.tokens;
    if (!part || (depth <= 0 && startsLine && language.startsPart(token, part, code))) {
      parts.push({ tokens: [] });
    }
    parts.at(-1).tokens.push(token);
    depth += isOpener(token) - isCloser(token);
    previous = token;
  }
  for (const part of parts) {
    const text = code.slice(part.tokens[0].start, part.tokens.at(-1).end);
    part.name = language.defines.exec(text)?.slice(1).find(Boolean);
    part.answers = /["'`](Alice|Bob)/.test(text);
  }
  return parts;
}

/** Most of a template is never used. A part is reached if another one that is reached names it. */
function reachableParts(code) {
  const parts = partsOf(code);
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

/** A better fault, if the line that does not compile has a character from a web page or a chat. */
function oddCharacterIn(code, { kind, line }) {
  if (!["compile", "unsupported"].includes(kind)) return null;
  const blank = (text) => text.replace(/[^\n]/g, " ");
  const bare = code.replace(language.tokens, (text) => (text.length > 1 ? blank(text) : text));
  const character = language.oddCharacters.exec(bare.split("\n")[line - 1] ?? "")?.[0];
  if (!character) return null;
  if (/[‘-‟′″]/.test(character)) return new Fault("curly-quote", character, line);
  return new Fault(/[\s\p{Cf}]/u.test(character) ? "odd-space" : "odd-character", character, line);
}
