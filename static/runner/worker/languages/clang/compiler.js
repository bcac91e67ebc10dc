// Runs clang with the options and the headers that make it behave like a judge's compiler.
/** @import { Task } from "../../../protocol.js" */
/** @import { Job, Tell } from "../../language.js" */
import { noMethod } from "../../explain/advice.js";
import { bareCode, tokensOf } from "../../tokens.js";
import { Fault, isMethod, textOf } from "../../language.js";
import { asJudgeReadsIt, withArraysZeroedByHand } from "./dialect.js";
import { SANITIZER } from "./sanitizer.js";
import { syntax } from "./syntax.js";

const MEGABYTE = 2 ** 20;
const COMMANDS = {
  cpp: ["clang++", "-std=gnu++23", "-fignore-exceptions"],
  c: ["clang", "-std=gnu17", "-Wno-implicit-int", "-Wno-int-conversion", "-Wno-return-mismatch"],
};
const OPTIONS = [
  "-I.",
  "-D_WASI_EMULATED_SIGNAL",
  "-Wno-incompatible-pointer-types",
  "-D_LIBCPP_ENABLE_CXX17_REMOVED_RANDOM_SHUFFLE",
  "-D_LIBCPP_ENABLE_CXX17_REMOVED_BINDERS",
  "-D_LIBCPP_ENABLE_CXX17_REMOVED_UNARY_BINARY_FUNCTION",
  "-Werror=main-return-type", // WebAssembly cannot start C's void main().
  "-Wuninitialized",
  "-Wsometimes-uninitialized",
  "-Wmisleading-indentation",
  "-Wself-assign",
  "-fno-caret-diagnostics",
  "-ferror-limit=0",
  "-fno-spell-checking",
  "-gline-tables-only",
  // Without these, WebAssembly would run on past a bad index or a missing return.
  "-fsanitize=return,array-bounds,null,integer-divide-by-zero",
  "-fsanitize-trap=all",
  "-D_LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_FAST",
  // Each block of the learner's code calls the meter.
  "-fsanitize-coverage=bb,no-prune,trace-pc",
  "-fsanitize-coverage-ignorelist=library.txt",
];
const IMPORTS = [
  "__sanitizer_cov_trace_pc",
  "__cxa_allocate_exception",
  "__cxa_throw",
  "clock",
  "system",
  "last_coin_copy",
  ...SANITIZER.imports,
];

/** @param {string[]} headers */
const includes = (headers) => headers.map((header) => `#include <${header}>\n`).join("");

export class Compiler {
  /** @type {any} The package that has clang and its tools, */
  llvm;
  /** @type {any} and the one that gives a program its input and output. */
  wasi;
  /** @type {Record<string, any>} The files that clang sees, as a tree. */
  files = {
    "std.h": "using namespace std;\n",
    "lines.h": SANITIZER.linesHeader,
    "library.txt": "fun:_ZSt*\nfun:_ZNSt*\nfun:_ZNKSt*\n",
    "imports.txt": IMPORTS.join("\n"),
  };
  /** @type {Map<string, string[]>} The headers that bring each. The first is its own. */
  usualNames = new Map();
  /** @type {string[]} Those that were asked for that. */
  knownHeaders = [];
  caller = "";

  /** @param {"c" | "cpp"} extension */
  constructor(extension) {
    this.isCpp = extension === "cpp";
    this.source = `code.${extension}`;
    this.command = [...COMMANDS[extension], ...OPTIONS];
  }

  /** @param {Task} task @param {Tell} tell */
  async load({ packages, c }, tell) {
    if (this.llvm) return;
    const own = ["gcc.h", "method.h", "gcc-headers.json"].map((name) =>
      textOf(name, import.meta.url),
    );
    const [llvm, wasi, gcc, caller, table] = await Promise.all([
      import(`${packages.clang}gen/bundle.js`),
      import(`${packages.wasi}dist/index.js`),
      ...own,
    ]);
    const usual = JSON.parse(table);
    Object.assign(this, { llvm, wasi, caller });
    for (const [names, headers] of Object.entries(usual.names)) {
      for (const name of names.split(" ")) this.usualNames.set(name, headers.split(" "));
    }
    this.knownHeaders = [...new Set([...this.usualNames.values(), usual.bring_none].flat())];
    this.command.push(`-D${c.define}`);
    this.files["judge.h"] = this.isCpp ? includes(c.cpp_headers) + gcc : includes(c.c_headers);
    for (const path of c.empty_headers) {
      const folders = path.split("/");
      const name = String(folders.pop());
      folders.reduce((tree, folder) => (tree[folder] ??= {}), this.files)[name] = "";
    }
    await llvm.runClang(null, {}, { fetchProgress() {} });
    if (!this.isCpp) return;
    tell({ stage: "preparing" });
    const options = ["-fpch-instantiate-templates", "-Xclang", "-fno-pch-timestamp"];
    const built = await this.run([...options, "-x", "c++-header", "judge.h", "-o", "-"]);
    this.files["judge.pch"] = built.output;
  }

  /**
   * Without `wasm`, the messages are errors. A build that is only a stand-in checks no memory.
   * @param {Job} job
   * @param {string[]} [standInOptions]
   * @returns {Promise<{ wasm?: Uint8Array<ArrayBuffer>, messages: string }>}
   */
  async build(job, standInOptions) {
    const { code, task } = job;
    const tokens = tokensOf(code, syntax);
    const method = tokens.find(({ text }) => task.methods.includes(text))?.text;
    if (isMethod(task) && !method) throw noMethod(job, syntax);
    const isChecked = task.judge.checks_memory && !standInOptions;
    const options = [
      `-DMETHOD=${method}`,
      ...(standInOptions ?? []),
      ...(isChecked ? SANITIZER.options : []),
    ];
    const text = asJudgeReadsIt(job) + (method ? `\n#line 1 "method.h"\n${this.caller}` : "");
    // An object holds every byte of a global array, so it can be large.
    const object = await this.compile(job, text, [...options, "-c", "-o", "-"]);
    if (!object.output) {
      const mayBeZeroed = task.judge.compiler === "gcc" && /variable-sized/.test(object.messages);
      const zeroed = mayBeZeroed ? withArraysZeroedByHand(code) : code;
      return zeroed === code ? object : this.build({ ...job, code: zeroed }, standInOptions);
    }
    const main = tokens.find(({ text }) => text === "main");
    if (!method && !main) throw noMethod(job, syntax);
    // An #ifdef may have left it out, so we ask the object.
    if (method && main && /__main_(void|argc)/.test(new TextDecoder().decode(object.output))) {
      throw new Fault("own-main", "", main.line);
    }
    const stack = task.c.stack_megabytes * MEGABYTE;
    const link = [
      "-Wl,--allow-undefined-file=imports.txt,--export=__stack_pointer,--stack-first",
      "-Wl,--export-if-defined=errno",
      `-Wl,-z,stack-size=${stack},--max-memory=${stack + task.judge.memory_megabytes * MEGABYTE}`,
      "-lc-printscan-long-double",
      "-lwasi-emulated-signal",
      ...(method ? ["-mexec-model=reactor"] : []),
      ...(isChecked ? SANITIZER.link : []),
    ];
    const linked = await this.run(["code.o", ...link], { "code.o": object.output });
    const wasm = linked.files?.["a.out"];
    return { wasm, messages: wasm ? object.messages : linked.messages };
  }

  /**
   * C++ is compiled with all the usual headers, precompiled, and headers.js then checks whether
   * the code had asked for them. If they may be what is wrong, it is compiled again as C++20, and
   * with only those that it is sure to get.
   * @param {Job} job
   * @param {string} text
   * @param {string[]} options
   */
  async compile({ code: whole, task: { judge, c } }, text, options) {
    const code = bareCode(whole, syntax);
    const files = { [this.source]: text };
    const own = [this.source, ...(this.isCpp ? judge.cpp_options : judge.c_options), ...options];
    if (!this.isCpp) {
      const unasked = judge.provides_headers ? ["-include", "judge.h", "-include", "lines.h"] : [];
      return this.run([...unasked, ...own], files);
    }
    const rare = Object.entries(c.rare_headers).filter(([, use]) => code.match(use));
    const unasked = [...rare.map(([name]) => name), ...(judge.provides_headers ? ["std.h"] : [])];
    const rest = [...unasked.flatMap((header) => ["-include", header]), ...own];
    // The headers were compiled without the sanitizer's options, which change nothing in them.
    const precompiled = ["-include-pch", "judge.pch", "-Xclang", "-fno-validate-pch"];
    const built = await this.run([...precompiled, ...rest], files);
    // A name of its own may clash with one that is new in C++23, or that it never asked for.
    const first = /error: (.*)/.exec(built.messages)?.[1] ?? "";
    if (!/ambiguous|redefinition|conflicting/.test(first)) return built;
    const hasAll = judge.provides_headers || /bits\/\w+\+\+\.h/.test(code);
    return this.run(["-std=gnu++20", ...(hasAll ? ["-include", "judge.h", ...rest] : own)], files);
  }

  /**
   * Large output is best printed: this clang's files are copied whole at every write.
   * @param {string[]} options
   * @returns {Promise<{ output?: Uint8Array, files?: Record<string, any>, messages: string }>}
   */
  async run(options, files = {}) {
    /** @type {Uint8Array<ArrayBuffer>[][]} */
    const [printed, said] = [[], []];
    /** @param {Uint8Array<ArrayBuffer>[]} chunks @returns {(bytes: Uint8Array | null) => void} */
    const keepIn = (chunks) => (bytes) => bytes && chunks.push(bytes.slice());
    const streams = { stdout: keepIn(printed), stderr: keepIn(said), decodeASCII: false };
    try {
      const command = [...this.command, ...options];
      const made = await this.llvm.runClang(command, { ...this.files, ...files }, streams);
      const output = new Uint8Array(await new Blob(printed).arrayBuffer());
      return { output, files: made, messages: await new Blob(said).text() };
    } catch (error) {
      if (!(error instanceof this.llvm.Exit)) throw error;
      const WARNINGS = /^.*warning: .*\n(.*note: .*\n)*/gm;
      return { messages: (await new Blob(said).text()).replace(WARNINGS, "") };
    }
  }
}
