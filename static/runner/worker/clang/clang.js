// C and C++, compiled to WebAssembly by clang. wasm.js runs the result.
/* global PACKAGES, FILES, LIMITS, JUDGE, EXTENSION, task, Fault, tell, tokenPattern, tokensOf */
/* global wasmProgram, asJudgeReadsIt, withArraysZeroedByHand, faultIn, warningsIn, copiesOf */
/* exported language, IS_CPP, SOURCE, build */

const IS_CPP = EXTENSION === "cpp";
const SOURCE = `code.${EXTENSION}`;
const MEGABYTE = 2 ** 20;
const COMMAND = [
  ...(IS_CPP
    ? ["clang++", "-std=gnu++20", "-fignore-exceptions"]
    : ["clang", "-std=gnu17", "-Wno-implicit", "-Wno-int-conversion", "-Wno-return-mismatch"]),
  ...["-I.", ...JUDGE.defines.map((name) => `-D${name}`)],
  // GCC allows these.
  ...["-Wno-c++11-narrowing", "-Wno-register", "-Wno-incompatible-pointer-types"],
  ...["-Wno-reserved-user-defined-literal", "-D_WASI_EMULATED_SIGNAL"],
  ...["RANDOM_SHUFFLE", "BINDERS", "UNARY_BINARY_FUNCTION"].map(
    (name) => `-D_LIBCPP_ENABLE_CXX17_REMOVED_${name}`,
  ),
  "-Werror=main-return-type", // WebAssembly cannot start C's void main().
  ...["-Wuninitialized", "-Wmisleading-indentation", "-Wself-assign"],
  ...["-fno-caret-diagnostics", "-ferror-limit=0"],
  // Without these, WebAssembly would run on past a bad index or a missing return.
  ...["-fsanitize=return,array-bounds,null,integer-divide-by-zero", "-fsanitize-trap=all"],
  ...["-D_LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_FAST", "-gline-tables-only"],
  // Each block of the learner's code calls the meter.
  ...["-fsanitize-coverage=bb,no-prune,trace-pc", "-fsanitize-coverage-ignorelist=library.txt"],
];
const LINK = [
  "-Wl,--allow-undefined-file=imports.txt,--export=__stack_pointer,--stack-first",
  `-Wl,-z,stack-size=${JUDGE.stack_megabytes * MEGABYTE}`,
  `-Wl,--max-memory=${(JUDGE.stack_megabytes + LIMITS.memory_megabytes) * MEGABYTE}`,
  ...["-lc-printscan-long-double", "-lwasi-emulated-signal"],
];
// Templates include these and seldom use them. What gcc.h lacks of them is reported as our gap.
const EMPTY_HEADERS = [
  ...["bits/stdc++.h", "bits/extc++.h", "ext/rope", "ext/numeric", "ext/algorithm"],
  ...[
    "assoc_container",
    "tree_policy",
    "hash_policy",
    "priority_queue",
    "trie_policy",
    "detail/standard_policies",
  ].map((name) => `ext/pb_ds/${name}.hpp`),
  ...[
    "tr1/unordered_map",
    "tr1/unordered_set",
    "tr2/dynamic_bitset",
    "sys/resource.h",
    "sys/mman.h",
  ],
  ...["immintrin.h", "x86intrin.h", "emmintrin.h", "windows.h", "conio.h", "setjmp.h", "csetjmp"],
];
// Each of these would add seconds to every first run, so it comes only if the code seems to use it.
const RARE_HEADERS = {
  any: /\bany_cast|\bany\s+\w+\s*[=;]/,
  atomic: /atomic/,
  charconv: /_chars\b/,
  chrono: /chrono/,
  complex: /complex/,
  csignal: /\bsignal\b/,
  format: /format/,
  forward_list: /forward_list/,
  fstream: /fstream/,
  mutex: /mutex/,
  numbers: /numbers::/,
  print: /\bprint(ln)?\s*\(\s*"/,
  random: /mt19937|random_device|_distribution|_engine|minstd_rand/,
  ranges: /views/,
  regex: /regex/,
  span: /\bspan\b/,
  valarray: /valarray/,
  variant: /variant/,
};
// C++23 is tried second, since it makes some older code ambiguous.
const NEWER = /this\s+auto|\bprint(ln)?\s*\(|\.contains\(|ranges::|views::/;

const includes = (headers) => headers.map((header) => `#include <${header}>\n`).join("");
const HELPERS = {
  "judge.h": IS_CPP ? includes(JUDGE.cpp_headers) + FILES["gcc.h"] : includes(JUDGE.c_headers),
  "std.h": "using namespace std;\n",
  "library.txt": "fun:_ZSt*\nfun:_ZNSt*\nfun:_ZNKSt*\n",
  "imports.txt": [
    ...["__sanitizer_cov_trace_pc", "__cxa_allocate_exception", "__cxa_throw"],
    ...["clock", "system", "last_coin_copy"],
  ].join("\n"),
};
for (const path of EMPTY_HEADERS) {
  const folders = path.split("/"),
    name = folders.pop();
  folders.reduce((tree, folder) => (tree[folder] ??= {}), HELPERS)[name] = "";
}

const language = {
  bytes: 104_200_000,
  tokens: tokenPattern(
    /(?<comment>\/\/.*|\/\*[^]*?\*\/|#\s*(?:include|pragma).*)/,
    /"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'/,
    /\d[\w.']*|\w+/,
    /->|::|\+\+|--|(?:&&|\|\||<<|>>|[-+*/%&|^<>=!])=?|\S/,
  ),
  oddCharacters: /[^\t -~\p{L}]/u,
  startsPart(token, part, code) {
    if (part[0].text === "#") return part.at(-1).text !== "\\";
    return token.text === "#" || /^[;}]$/.test(code[part.at(-1).start]);
  },
  // A macro, a class, a function or a constant. All else goes by a name that nobody uses.
  defines:
    /^#\s*define\s+(\w+)|^(?:template\s*<.*>\s*)?(?:struct|class|namespace)\s+(\w+)|^[^=({#]*?(\w+)\s*(?:\[.*?\]\s*)*[(=]|^(.+)/,
  lacks: ["//", "//=", "===", "!==", "True", "False"],
  not: "!",
  elseIf: "else if",

  /** The signs of a stream, a template, a reference or a declaration are no slips. */
  editable(tokens, code) {
    const lines = code.split("\n");
    for (const [index, token] of tokens.entries()) {
      const [before, line] = [tokens[index - 1]?.text, lines[token.line - 1]];
      const isStream = /^(<<|>>)$/.test(token.text) && /\bc(in|out|err)\b/.test(line);
      token.isFixed =
        isStream || /^(vector|pair|map|set|array|function|int|char|auto)$/.test(before);
    }
    return tokens.filter(({ line }) => !/^\s*#\s*(if|else|endif)|freopen/.test(lines[line - 1]));
  },

  *edits(_, lines) {
    for (const { text, start, end, line } of lines.flat()) {
      if (/^(short|float|char|bool)$/.test(text)) yield { start, end, line, text: "int" };
    }
  },

  async load() {
    [this.llvm, this.shim] = await Promise.all([
      import(`${PACKAGES.clang}gen/bundle.js`),
      import(`${PACKAGES.wasi}dist/index.js`),
    ]);
    await this.llvm.runClang(null, {}, { fetchProgress() {} });
    if (!IS_CPP) return;
    tell({ stage: "preparing" });
    const options = ["-fpch-instantiate-templates", "-Xclang", "-fno-pch-timestamp"];
    const built = await clang([...options, "-x", "c++-header", "judge.h", "-o", "-"]);
    HELPERS["judge.pch"] = built.printed;
  },

  compile(code) {
    tell({ stage: "compiling" });
    return compileProgram(code);
  },

  /** An edit that leaves a variable with no value could be right by luck. */
  async compileEdit(code, original) {
    const program = await compileProgram(code);
    if (program.warnings.warning && !original.warnings.warning) throw new Fault("compile");
    return program;
  },

  standIns: (code, edits) => copiesOf(code, edits),
};

async function compileProgram(code) {
  const built = await build(code);
  if (built.errors === undefined) {
    const catches = tokensOf(code).some(({ text }) => text === "catch");
    return {
      ...(await wasmProgram(built.wasm, { catches })),
      warnings: warningsIn(built.warnings, code),
    };
  }
  if (!task.isMethod) throw faultIn(built.errors, code);
  // On its own, the code gives errors that are all its own.
  const alone = await compileObject(code, asJudgeReadsIt(code));
  if (alone.errors !== undefined) throw faultIn(alone.errors, code);
  if (!/method\.h/.test(built.errors)) throw faultIn(built.errors, code);
  throw new Fault("no-method", /error: (.*)/.exec(built.errors)?.[1]);
}

/** Gives `wasm` and `warnings`, or else `errors`. */
async function build(code, options = []) {
  const method = tokensOf(code).find(({ text }) => task.methods.includes(text))?.text;
  if (task.isMethod && !method) return { errors: "method.h" };
  const caller = method ? `\n#line 1 "method.h"\n${FILES["method.h"]}` : "";
  const text = asJudgeReadsIt(code) + caller;
  const object = await compileObject(code, text, [...options, `-DMETHOD=${method}`]);
  const zeroed = /variable-sized object/.test(object.errors) ? withArraysZeroedByHand(code) : code;
  if (zeroed !== code) return build(zeroed, options);
  if (object.errors !== undefined) return object;
  if (!task.isMethod && !/\bmain\b/.test(code)) throw new Fault("no-method");
  const model = task.isMethod ? ["-mexec-model=reactor"] : [];
  const linked = await clang(["code.o", ...LINK, ...model], { "code.o": object.printed });
  return { wasm: linked.files?.["a.out"], errors: linked.errors, warnings: object.warnings };
}

/** Compiles with the precompiled headers, and again without them if they may be what is wrong. */
async function compileObject(code, text, options = []) {
  const files = { [SOURCE]: text };
  // An object holds every byte of a global array, so it can be large.
  const toObject = [SOURCE, ...options, "-c", "-o", "-"];
  const precompiled = IS_CPP ? ["-include-pch", "judge.pch"] : ["-include", "judge.h"];
  const unasked = Object.keys(RARE_HEADERS).filter(
    (name) => IS_CPP && RARE_HEADERS[name].test(code),
  );
  if (IS_CPP && task.isMethod) unasked.push("std.h");
  const rest = [...unasked.flatMap((header) => ["-include", header]), ...toObject];
  const built = await clang([...precompiled, ...rest], files);
  if (built.errors === undefined) return built;
  const first = /error: (.*)/.exec(built.errors)?.[1];
  if (IS_CPP && NEWER.test(code) && /C\+\+2|no member|undeclared identifier 'print/.test(first)) {
    return clang(["-std=gnu++23", "-include", "judge.h", ...rest], files);
  }
  // A name of its own may clash with a header that it never asked for.
  const needsHeaders = task.isMethod || /bits\/\w+\+\+\.h/.test(code);
  const mayClash = !needsHeaders && /ambiguous|redefinition|conflicting/.test(first);
  return mayClash ? clang(toObject, files) : built;
}

/** Large output is best printed: this clang's files are copied whole at every write. */
async function clang(options, files = {}) {
  const printed = [],
    messages = [];
  const keepIn = (chunks) => (bytes) => bytes && chunks.push(bytes.slice());
  const streams = { stdout: keepIn(printed), stderr: keepIn(messages), decodeASCII: false };
  try {
    const made = await language.llvm.runClang(
      [...COMMAND, ...options],
      { ...HELPERS, ...files },
      streams,
    );
    const warnings = await new Blob(messages).text();
    return {
      files: made,
      warnings,
      printed: new Uint8Array(await new Blob(printed).arrayBuffer()),
    };
  } catch (error) {
    if (!(error instanceof language.llvm.Exit)) throw error;
    const WARNINGS = /^.*warning: .*\n(.*note: .*\n)*/gm;
    return { errors: (await new Blob(messages).text()).replace(WARNINGS, "") };
  }
}
