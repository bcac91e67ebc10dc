// C and C++, compiled to WebAssembly by clang.
/** @import { Job, Language, Program, Reading, Tell } from "../../language.js" */
import { noMethod } from "../../explain/advice.js";
import { reachableTokens } from "../../tokens.js";
import { Fault, isMethod } from "../../language.js";
import { Compiler } from "./compiler.js";
import { copiesOf } from "./copies.js";
import { asJudgeReadsIt, withWideSizes } from "./dialect.js";
import { checkHeaders, missingHeaderFor } from "./headers.js";
import { faultIn, notesIn } from "./messages.js";
import { syntax } from "./syntax.js";
import { wasmProgram } from "./wasm.js";

const SIZE_TYPES = /^(s?size|ptrdiff|u?intptr)_t$/;
// With the usual names of the library, these are offered in the place of a name that is not there.
const WORDS = "if else while for return int long char bool void true false endl".split(" ");
const MEMBERS = "push_back pop_back size length empty begin end front back first second".split(" ");

/** @param {"c" | "cpp"} extension @returns {Language} */
export function clang(extension) {
  const compiler = new Compiler(extension);
  /** @type {Tell} */
  let tell;
  /** @type {{ key: string, program: Program } | undefined} The learner's own, for the next request. */
  let latest;

  return {
    syntax,
    follows: false,
    slowness: Infinity, // The code is not optimised, and calls the meter in each block.
    isSpoilt: () => false,
    trials: (job, edits, isOver) => copiesOf(compiler, job, edits, isOver),
    namesIn: (owner = "std") =>
      owner === "std"
        ? [...WORDS, ...compiler.usualNames.keys(), ...compiler.knownHeaders]
        : MEMBERS,

    async load(job, tellPage) {
      tell = tellPage;
      await compiler.load(job.task, tell);
    },

    async compile(job, options) {
      if (options?.editOf) {
        const edited = await compileProgram(compiler, job);
        // An edit that leaves a variable with no value could be right by luck.
        if (edited.notes().ifRight && !options.editOf.notes().ifRight) throw new Fault("compile");
        return edited;
      }
      const key = JSON.stringify([job.code, job.task]);
      if (latest?.key === key) return latest.program;
      tell({ stage: "compiling" });
      const program = await compileProgram(compiler, job);
      await checkHeaders(compiler, job);
      latest = { key, program };
      return program;
    },
  };
}

/**
 * `size_t` has 32 bits here. It has 64 on LeetCode, and with some of Codeforces' compilers.
 * @param {Compiler} compiler
 * @param {Job} job
 */
async function compileProgram(compiler, job) {
  const widened = { ...job, code: withWideSizes(job.code) };
  const usesSizes = reachableTokens(job, syntax).some(({ text }) => SIZE_TYPES.test(text));
  if (!usesSizes) return compileAsItIs(compiler, job);
  if (job.task.judge.long_bits === 64) {
    const narrow = { compile: () => compileAsItIs(compiler, job) };
    return compileAsItIs(compiler, widened, narrow).catch(narrow.compile);
  }
  const compile = () => compileAsItIs(compiler, widened);
  return compileAsItIs(compiler, job, { compile, ifOnlyOther: "only-64-bits" });
}

/** @param {Compiler} compiler @param {Job} job @param {Reading} [reading] @returns {Promise<Program>} */
async function compileAsItIs(compiler, job, reading) {
  const { wasm, messages } = await compiler.build(job);
  if (!wasm) throw await faultOf(compiler, job, messages);
  const notes = { ...notesIn(messages, job), reading };
  const catches = reachableTokens(job, syntax).some(({ text }) => text === "catch");
  return { ...(await wasmProgram(compiler, wasm, job, { catches })), notes: () => notes };
}

/** @param {Compiler} compiler @param {Job} job @param {string} messages */
async function faultOf(compiler, job, messages) {
  let own = messages;
  if (isMethod(job.task)) {
    // Without our call of its method, the code gives errors that are all its own.
    const alone = await compiler.compile(job, asJudgeReadsIt(job), ["-fsyntax-only"]);
    if (!alone.output) own = alone.messages;
    else if (/is a private member/.test(messages)) return new Fault("not-public");
    else if (/method\.h/.test(messages)) {
      return noMethod(job, syntax, /error: (.*)/.exec(messages)?.[1]);
    }
  }
  const fault = faultIn(own, job, compiler);
  return (!compiler.isCpp && missingHeaderFor(compiler, fault)) || fault;
}
