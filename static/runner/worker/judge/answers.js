// What counts as an answer. webapp/checker/printed.py decides the same for a terminal's output,
// and tests/data/answers.json holds both to one table.
/** @import { Outcome } from "../../protocol.js" */
import { Fault } from "../language.js";

const NAMES = /alice|bob/gi;
const CLEAN_LINE = /^\s*((Alice|Bob)(\s+|$))*$/;
const LABEL = /^\s*(output|case #?\d+) ?:/i;
const ONLY_NAMES = /^(alice|bob|[\s,;.!"'`“”‘’[\]])*$/i;
const JOINED = /(alice|bob){2}/i;
const SHOWN_CHARACTERS = 60;
const SHOWN_IF_JOINED = 20;

/** @param {Outcome[]} outcomes */
export const marksOf = (outcomes) => outcomes.map(({ mark }) => mark).join("");

/** @param {string} text */
export function shown(text, most = SHOWN_CHARACTERS) {
  return text.length > most ? `${text.slice(0, most)}…` : text;
}

/** @param {string} name @param {string} text @param {Outcome["flaw"]} flaw @returns {Outcome} */
function flawed(name, text, flaw) {
  const most = flaw === "joined" ? SHOWN_IF_JOINED : SHOWN_CHARACTERS;
  return { mark: name[0].toLowerCase(), text: shown(text, most), flaw };
}

/** @param {string} text What a method returned. @returns {Outcome} */
export function readReturned(text) {
  if (text === "Alice" || text === "Bob") return { mark: text[0] };
  if (text === "") throw new Fault("empty");
  const names = text.match(NAMES);
  if (names?.length === 1) return flawed(names[0], JSON.stringify(text), "spelling");
  throw new Fault("other", JSON.stringify(shown(text)));
}

/**
 * Lines that hold only names are the answers, and other lines are extra. But if those are not
 * one for each case, a name may also stand in a sentence, as in "Alice wins".
 * @param {string} printed
 * @param {number} cases
 */
export function readPrinted(printed, cases) {
  const lines = printed.split("\n");
  const alone = readLines(lines, (line) => ONLY_NAMES.test(line.replace(LABEL, "")));
  if (alone.length === cases) return alone;
  const anywhere = readLines(lines, () => true);
  return anywhere.length === cases || !alone.length ? anywhere : alone;
}

/**
 * An extra line spoils the answer after it, or the last one.
 * @param {string[]} lines
 * @param {(line: string) => boolean} mayAnswer
 */
function readLines(lines, mayAnswer) {
  /** @type {Outcome[]} */
  const outcomes = [];
  let extra = "";
  for (const line of lines) {
    const names = (mayAnswer(line) && line.match(NAMES)) || [];
    const isClean = CLEAN_LINE.test(line);
    if (!names.length && !isClean) extra ||= line;
    const flaw = JOINED.test(line) ? "joined" : "spelling";
    for (const name of names) {
      if (extra) outcomes.push(flawed(name, extra, "extra"));
      else outcomes.push(isClean ? { mark: name[0] } : flawed(name, line, flaw));
      extra = "";
    }
  }
  const last = outcomes.at(-1);
  if (extra && last && !last.flaw) Object.assign(last, flawed(last.mark, extra, "extra"));
  return outcomes;
}
