// Python, run by Pyodide. The .py files beside this one are the other half.
/* global PACKAGES, FILES, LIMITS, JUDGE, task, meter, steps, Fault, tokenPattern, tokensOf */
/* exported language */

const STRING = /(?:"""[^]*?"""|'''[^]*?'''|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*')/;

const language = {
  bytes: 12_300_000,
  tokens: tokenPattern(
    /(?<comment>#.*)/,
    new RegExp(`(?<template>\\b[fF]${STRING.source})`),
    STRING,
    /\d[\w.]*|\w+/,
    /->|:=|(?:\*\*|\/\/|<<|>>|[-+*/%&|^<>=!])=?|\S/,
  ),
  oddCharacters: /[^\t -~\p{L}]/u,
  startsPart: (token, _, code) =>
    code[token.start - 1] === "\n" && !/^(else|elif)$/.test(token.text),
  defines: /^(?:def|class)\s+(\w+)|^(\w+)\s*=\s*(?:lambda|\d)|^(import|from)\b/,
  lacks: ["===", "!==", "&&", "||", "++", "--"],
  not: "not ",
  elseIf: "elif",
  rewrite: (left, sign, right) => sign === "/" && { text: `${left} // ${right}` },

  /** A line may belong at the depth of another one. */
  *edits(code, lines) {
    const indentOf = ([{ start }]) => code.slice(code.lastIndexOf("\n", start - 1) + 1, start);
    const indents = [...new Set(lines.map(indentOf))].filter((text) => !text.trim());
    indents.sort((one, other) => one.length - other.length);
    for (const line of lines) {
      const [{ start: end, line: number }] = line;
      const depth = indents.indexOf(indentOf(line));
      for (const text of depth < 0 ? [] : [indents[depth - 1], indents[depth + 1]]) {
        if (text !== undefined)
          yield { start: end - indents[depth].length, end, line: number, text };
      }
    }
  },

  async load() {
    const { loadPyodide } = await import(`${PACKAGES.pyodide}pyodide.mjs`);
    const pyodide = (this.pyodide = await loadPyodide({ indexURL: PACKAGES.pyodide }));
    const decoder = new TextDecoder();
    pyodide.setStdout({
      write(bytes) {
        meter.print(decoder.decode(bytes, { stream: true }));
        return bytes.length;
      },
    });
    pyodide.setStderr({ write: (bytes) => bytes.length });
    pyodide.FS.mkdir("/runner");
    for (const [name, text] of Object.entries(FILES)) pyodide.FS.writeFile(`/runner/${name}`, text);
    this.Program = pyodide.runPython(
      "import sys; sys.path.append('/runner'); from program import Program; sys.path.pop(); Program",
    );
    // Python takes this for a shared array, and reads its first cell as it runs. A getter lets the
    // meter stop a loop with no second thread, no change to the code, and no new worker.
    const CTRL_C = 2;
    pyodide.setInterruptBuffer({
      get 0() {
        return shouldInterrupt() ? CTRL_C : 0;
      },
      set 0(_) {},
    });
    limitMemory();
  },

  compile(code, options = {}) {
    const judge = JSON.stringify({ modules: JUDGE.python_modules, methods: task.methods });
    const program = this.Program.callKwargs(code, judge, options);
    unwrap(program.compile());
    const { ask, run } = program; // Each look into a Python object takes time.
    return {
      // A getter, since the search compiles every edit, and wants none of its warnings.
      get warnings() {
        return python2Warning(code);
      },
      hasRead: () => this.pyodide.FS.getStream(0)?.position !== 0,
      run: (input) => metered(() => run(input)),
      start: () => metered(() => program.start()),
      ask: (x, y) => metered(() => ask(x, y)),
      followed: () => this.compile(code, { on_step: onStep }),
    };
  },

  compileEdit: (code) => language.compile(code, { is_edit: true }),
};

const onStep = (line, values, returned) => steps.add(line, JSON.parse(values), returned);

let isMetered = false,
  reads = 0;

function shouldInterrupt() {
  const STEPS_BETWEEN_READS = 50;
  const READS_BETWEEN_PRESSES = 20; // Python needs a few steps to act on a press.
  return isMetered && meter.count(STEPS_BETWEEN_READS) && ++reads % READS_BETWEEN_PRESSES === 0;
}

function metered(call) {
  isMetered = true;
  const reply = call();
  isMetered = false;
  return unwrap(reply);
}

/** Python raises MemoryError when its memory cannot grow. Only a new worker gives that back. */
function limitMemory() {
  const PAGE = 2 ** 16,
    { grow } = WebAssembly.Memory.prototype;
  WebAssembly.Memory.prototype.grow = function (pages) {
    const megabytes = (this.buffer.byteLength + pages * PAGE) / 2 ** 20;
    if (megabytes > LIMITS.memory_megabytes / 2) language.isSpoilt = true;
    if (megabytes > LIMITS.memory_megabytes) throw new RangeError("over the limit");
    return grow.call(this, pages);
  };
}

/** LeetCode's “Python” is Python 2, and its editor starts with `class Solution(object)`. */
function python2Warning(code) {
  const divides = tokensOf(code).some(({ text }) => text === "/" || text === "/=");
  if (!divides || !code.includes("Solution(object)")) return {};
  return {
    warning:
      "It looks like Python 2, where / rounds down. We run Python 3. Write // to round down in both.",
  };
}

/** program.py gives a fault as a list, and an answer as text. */
function unwrap(reply) {
  if (typeof reply !== "object") return reply;
  const [kind, text, line] = reply.toJs();
  reply.destroy();
  throw new Fault(kind === "interrupted" ? meter.stop : kind, text, line);
}
