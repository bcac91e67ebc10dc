// Finds a name that the code uses without its #include, where the judge provides none.
//
// Our library's headers bring each other in other ways than GCC's. So gcc-headers.json lists, for
// the usual names, the headers that bring them with GCC. tests/runner/gcc_headers.py writes it.
/** @import { Job } from "../../language.js" */
/** @import { Compiler } from "./compiler.js" */
import { bareCode, tokensOf } from "../../tokens.js";
import { Fault } from "../../language.js";
import { asJudgeReadsIt } from "./dialect.js";
import { syntax } from "./syntax.js";

const MARK = "not_included_";
const UNKNOWN = new RegExp(
  `code\\.cpp:(\\d+):\\d+: error: (?:use of undeclared|no template|unknown type|no type|no matching function|no member named(?=.*namespace))[^'\\n]*'${MARK}(\\w+)'`,
);

/**
 * Each name that no #include brings is given another name, and the code is compiled once more.
 * The code's own things of that name still fit each other, and the library's are no longer found.
 * @param {Compiler} compiler
 * @param {Job} job
 */
export async function checkHeaders(compiler, job) {
  if (!compiler.isCpp || job.task.judge.provides_headers) return;
  const code = asJudgeReadsIt(job);
  const included = [...bareCode(code, syntax).matchAll(/^\s*#\s*include\s*[<"](.*?)[>"]/gm)].map(
    ([, name]) => name,
  );
  const known = compiler.knownHeaders;
  // A header that we do not know may bring anything.
  if (included.some((name) => !known.includes(name) && /bits|ext|[^h]$/.test(name))) return;

  const headers = compiler.usualNames;
  const tokens = tokensOf(code, syntax);
  let renamed = "";
  let read = 0;
  for (const [at, { text, start }] of tokens.entries()) {
    const [owner, sign] = [tokens[at - 2]?.text, tokens[at - 1]?.text];
    const isMember = sign === "." || sign === "->" || (sign === "::" && owner !== "std");
    if (isMember || headers.get(text)?.some((name) => included.includes(name)) !== false) continue;
    renamed += code.slice(read, start) + MARK;
    read = start;
  }
  if (!renamed) return;
  const options = ["-fsyntax-only"];
  const { messages } = await compiler.compile(job, renamed + code.slice(read), options);
  const [, line, name] = UNKNOWN.exec(messages) ?? [];
  if (name) throw new Fault("no-header", `#include <${headers.get(name)?.[0]}>`, Number(line));
}

/**
 * C is compiled with only its own headers, so its error already names what is missing.
 * @param {Compiler} compiler
 * @param {Fault} fault
 */
export function missingHeaderFor(compiler, { text, line }) {
  const [, name] = /^(?:use of undeclared identifier|unknown type name) '(\w+)'/.exec(text) ?? [];
  const own = { bool: "cstdbool", true: "cstdbool", false: "cstdbool", NULL: "cstdlib" }[name];
  const header = own ?? compiler.usualNames.get(name)?.[0];
  if (!header || !/^c(std|limits|math|float|inttypes|time)/.test(header)) return undefined;
  return new Fault("no-header", `#include <${header.slice(1)}.h>`, line);
}
