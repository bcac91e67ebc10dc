// C and C++, compiled to WebAssembly by clang. wasm.js runs the result.
/* global PACKAGES, FILES, EXTENSION, Fault, tell, wasmProgram */
/* exported language */

const IS_CPP = EXTENSION === "cpp";
const SOURCE = `code.${EXTENSION}`;
const COMMAND = [
  ...(IS_CPP
    ? ["clang++", "-std=gnu++20", "-fignore-exceptions"]
    : ["clang", "-std=gnu17", "-Wno-implicit", "-Wno-int-conversion", "-Wno-return-mismatch"]),
  "-Werror=main-return-type", // WebAssembly cannot start C's void main().
  ...["-Wuninitialized", "-I.", "-DONLINE_JUDGE", "-Wno-c++11-narrowing", "-fno-caret-diagnostics"],
  // Without these, WebAssembly would run on past a bad index or a missing return.
  ...["-fsanitize=return,array-bounds,null,integer-divide-by-zero", "-fsanitize-trap=all"],
  ...["-D_LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_FAST", "-gline-tables-only"],
  // Each block of the learner's code calls the meter.
  ...["-fsanitize-coverage=bb,no-prune,trace-pc", "-fsanitize-coverage-ignorelist=library.txt"],
];
const LINK = [
  "-Wl,--allow-undefined-file=imports.txt,--export=__stack_pointer,-z,stack-size=8388608",
  "-lc-printscan-long-double",
];
const HELPERS = {
  "judge.h": FILES["judge.h"],
  "library.txt": "fun:_ZSt*\nfun:_ZNSt*\nfun:_ZNKSt*\n",
  "imports.txt": "__sanitizer_cov_trace_pc\n__cxa_allocate_exception\n__cxa_throw\nclock\nsystem\n",
  bits: { "stdc++.h": "" }, // judge.h has all of it by then.
};
// Each of these would add seconds to every first run, so it comes only if the code seems to use it.
const RARE_HEADERS = {
  chrono: /chrono/,
  complex: /complex/,
  format: /format/,
  forward_list: /forward_list/,
  fstream: /fstream/,
  numbers: /numbers::/,
  print: /\bprint(ln)?\s*\(/,
  random: /mt19937|random|_distribution/,
  ranges: /views/,
  regex: /regex/,
  span: /\bspan\b/,
  valarray: /valarray/,
  variant: /variant/,
};
// C++23 is tried second, since it makes some older code ambiguous.
const NEWER = /this\s+auto|\bprint(ln)?\s*\(|\.contains\(|ranges::|views::/;
const OUR_GAPS = [
  /['<](ext|tr1|tr2|bits|sys)\/.*file not found/,
  /intrin\.h|windows\.h|conio\.h|wasm lacks/,
  // GCC, which Codeforces uses, accepts these.
  /__float128|'_Find_(first|next)'|'random_shuffle'/,
  /variable-sized object|'register' storage|(return type of|named) 'main'/,
];
const WARNINGS = /^.*warning: .*\n(.*note: .*\n)*/gm;
// Code with one of these warnings may be right here and wrong on the judge.
const UNSAFE = /code\.\w+:(\d+):\d+: warning: (.*) \[-W(uninitialized|return-stack-address)\]/;

const language = {
  bytes: 104_200_000,

  async load() {
    [this.llvm, this.shim] = await Promise.all([
      import(`${PACKAGES.clang}gen/bundle.js`),
      import(`${PACKAGES.wasi}dist/index.js`),
    ]);
    await this.llvm.runClang(null, {}, { fetchProgress() {} });
    if (!IS_CPP) return;
    tell({ type: "preparing" });
    const options = ["-fpch-instantiate-templates", "-Xclang", "-fno-pch-timestamp"];
    HELPERS["judge.pch"] = (
      await clang([...options, "-x", "c++-header", "judge.h", "-o", "-"])
    ).printed;
  },

  async compile(code, isMethod) {
    tell({ type: "compiling" });
    const built = await (isMethod ? buildMethod(code) : buildProgram(code));
    if (!built.files) throw faultIn(built.errors) ?? new Fault("compile", built.errors);
    const [, line, text] = UNSAFE.exec(built.warnings) ?? [];
    const warning = text && `The compiler warns about line ${line}: ${text}.`;
    return { ...(await wasmProgram(built.files["a.out"], SOURCE)), warning };
  },
};

/** Large output is best printed: this clang's files are copied whole at every write. */
async function clang(options, files = {}) {
  const printed = [],
    errors = [];
  const keepIn = (chunks) => (bytes) => bytes && chunks.push(bytes.slice());
  const streams = { stdout: keepIn(printed), stderr: keepIn(errors), decodeASCII: false };
  try {
    const made = await language.llvm.runClang(
      [...COMMAND, ...options],
      { ...HELPERS, ...files },
      streams,
    );
    const warnings = await new Blob(errors).text();
    return {
      files: made,
      warnings,
      printed: new Uint8Array(await new Blob(printed).arrayBuffer()),
    };
  } catch (error) {
    if (!(error instanceof language.llvm.Exit)) throw error;
    return { errors: (await new Blob(errors).text()).replace(WARNINGS, "") };
  }
}

/** Compiles with the precompiled headers, and again without them if they may be what is wrong. */
async function compileObject(code, text, needsHeaders, options = []) {
  const files = { [SOURCE]: text };
  // An object holds every byte of a global array, so it can be large.
  const toObject = [SOURCE, ...options, "-c", "-o", "-"];
  const precompiled = IS_CPP ? ["-include-pch", "judge.pch"] : ["-include", "judge.h"];
  const rare = Object.keys(RARE_HEADERS).filter(
    (header) => IS_CPP && RARE_HEADERS[header].test(code),
  );
  const rest = [...rare.flatMap((header) => ["-include", header]), ...toObject];
  const built = await clang([...precompiled, ...rest], files);
  if (built.files) return built;
  if (IS_CPP && NEWER.test(code) && /C\+\+2|no member|undeclared/.test(built.errors)) {
    return clang(["-std=gnu++23", "-include", "judge.h", ...rest], files);
  }
  // A name of its own may clash with a header that it never asked for.
  const mayClash = !needsHeaders && /ambiguous|redefinition|conflicting/.test(built.errors);
  return mayClash ? clang(toObject, files) : built;
}

async function link({ printed, warnings }, options = []) {
  return { ...(await clang(["code.o", ...LINK, ...options], { "code.o": printed })), warnings };
}

async function buildMethod(code) {
  const withoutComments = code.replace(/\/\/.*|\/\*[^]*?\*\//g, "");
  const method = /\b(winningPlayer|losingPlayer)\s*\(/.exec(withoutComments)?.[1];
  const alone = `${IS_CPP ? "using namespace std;" : ""}\n#line 1\n${code.trimEnd()}`;
  const whole = `${alone}\n#line 1 "method.h"\n${FILES["method.h"]}`;
  const built = method && (await compileObject(code, whole, true, [`-DMETHOD=${method}`]));
  if (built?.files) return link(built, ["-mexec-model=reactor"]);
  // On its own, the code gives errors that are all its own.
  const checked = await compileObject(code, alone, true);
  if (!checked.files) return checked;
  throw new Fault("no-method", /error: (.*)/.exec(built?.errors)?.[1]);
}

async function buildProgram(code) {
  const text = code.replaceAll("%I64", "%ll"); // Codeforces knows Windows' format for long long.
  const built = await compileObject(code, text, code.includes("bits/stdc++.h"));
  if (!built.files) return built;
  if (!/\bmain\s*\(/.test(code)) throw new Fault("no-method");
  return link(built);
}

/** The first error, with the learner's line if the compiler names one. */
function faultIn(errors) {
  const first = /^(.*)error: (.*)/m.exec(errors);
  if (!first) return null;
  const place = new RegExp(`${SOURCE}:(\\d+):\\d+: `);
  const line = place.exec(first[1]) ?? place.exec(errors);
  const kind = OUR_GAPS.some((gap) => gap.test(first[2])) ? "unsupported" : "compile";
  return new Fault(kind, first[2], Number(line?.[1] ?? 0));
}
