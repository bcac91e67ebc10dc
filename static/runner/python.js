// Python, run by Pyodide. python.py is the other half.
/* global PACKAGES, FILES, meter, Fault, tokensOf */
/* exported language */

const language = {
  bytes: 12_300_000,
  tokens: new RegExp(
    [
      /(?<comment>#.*)/,
      /"""[^]*?"""|'''[^]*?'''|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'/,
      /\d[\w.]*|\w+/,
      /->|:=|(?:\*\*|\/\/|<<|>>|[-+*/%&|^<>=!])=?|\S/,
    ]
      .map((part) => part.source)
      .join("|"),
    "g",
  ),
  lacks: ["===", "!=="],

  rewrites(left, sign, right) {
    if (sign === "/") return [`${left} // ${right}`];
    return sign === "+" || sign === "-" ? [`(${left} ${sign} ${right})`] : [];
  },

  async load() {
    const { loadPyodide } = await import(`${PACKAGES.pyodide}pyodide.mjs`);
    const pyodide = await loadPyodide({ indexURL: PACKAGES.pyodide });
    const decoder = new TextDecoder();
    pyodide.setStdout({
      write(bytes) {
        meter.print(decoder.decode(bytes, { stream: true }));
        return bytes.length;
      },
    });
    pyodide.setStderr({ write: (bytes) => bytes.length });
    const names = pyodide.toPy({});
    pyodide.runPython(FILES["python.py"], { globals: names });
    this.Program = names.get("Program");
    // Python reads this cell once in 50 steps, and 2 there means Ctrl+C. So a loop can be
    // stopped with no change to the code, and without losing the worker. It is pressed only
    // now and then, since Python needs a few steps to act on it.
    let reads = 0;
    pyodide.setInterruptBuffer({
      get 0() {
        return language.isMetered && meter.count(50) && ++reads % 20 === 0 ? 2 : 0;
      },
      set 0(_) {},
    });
  },

  compile(code, isMethod) {
    this.program?.destroy();
    const program = (this.program = this.Program(code));
    const metered = (call) => {
      this.isMetered = true;
      const reply = call();
      this.isMetered = false;
      return unwrap(reply);
    };
    unwrap(program.compile());
    if (!isMethod) return { run: (input) => metered(() => program.run(input)) };
    const ask = program.ask;
    return {
      // Only on demand, since the search for a line compiles every edit.
      get warning() {
        return python2Warning(code);
      },
      start: () => metered(() => program.start()),
      ask: (x, y) => metered(() => ask(x, y)),
    };
  },
};

/** LeetCode's “Python” is Python 2, and its editor starts with `class Solution(object)`. */
function python2Warning(code) {
  const divides = tokensOf(code).some(({ text }) => text === "/" || text === "/=");
  if (!divides || !code.includes("Solution(object)")) return undefined;
  return "It looks like Python 2, where / rounds down. We run Python 3. Write // to round down in both.";
}

/** python.py gives a fault as a list, and an answer as text. */
function unwrap(reply) {
  if (typeof reply !== "object") return reply;
  const [kind, text, line] = reply.toJs();
  reply.destroy();
  throw new Fault(kind === "interrupted" ? meter.stop : kind, text, line);
}
