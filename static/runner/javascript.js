// JavaScript, run by the browser itself.
/* global PACKAGES, meter, Fault, tokensOf, closerOf, nextTask, judgeNames, CleanExit */
/* exported language */

const evaluate = eval; // Under another name, it sees none of this file's variables.
const FILE = "\n//# sourceURL=learner.js";
const FIND_METHOD = `typeof winningPlayer === "function" ? winningPlayer
  : typeof losingPlayer === "function" ? losingPlayer : null`;
const ON_LEETCODE_ONLY = /\b(Deque|Queue|(Min|Max)?PriorityQueue) is not defined/;
const OWN_GLOBALS = new Set(Object.keys(self));

const language = {
  tokens: new RegExp(
    [
      /(?<comment>\/\/.*|\/\*[^]*?\*\/)/,
      /"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'|`(?:\\[^]|[^`\\])*`/,
      /(?<=[(,=:] *)\/(?:\\.|[^/\\\n])+\/\w*/, // A regular expression.
      /\d[\w.]*|[\w$]+/,
      /=>|\+\+|--|[=!]==|(?:&&|\|\||\*\*|<<|>>>?|[-+*/%&|^<>=!])=?|\S/,
    ]
      .map((part) => part.source)
      .join("|"),
    "g",
  ),
  lacks: ["//", "//="],

  rewrites(left, sign, right) {
    if (sign === "/") return [`Math.floor(${left} / ${right})`];
    if (sign === "+") return [`(${left} + ${right})`, `Number(${left}) + Number(${right})`];
    return sign === "-" ? [`(${left} - ${right})`] : [];
  },

  load() {},

  /** LeetCode offers lodash. Few programs use it, so the rest need no download. */
  async loadFor(code) {
    if (self._ || !/(^|[^\w$])_[.(]|["']lodash["']/.test(code)) return;
    await import(`${PACKAGES.lodash}lodash.min.js`);
    OWN_GLOBALS.add("_");
  },

  compile(code, isMethod) {
    const make = parse(withMeter(code), isMethod) ?? parse(code, isMethod);
    if (!make) throw syntaxFault(code);
    if (!isMethod) return { run: (input) => runWhole(make, input) };
    let method;
    return {
      start() {
        method = guarded(() => begin(make, judgeNames("").names));
        if (!method) throw new Fault("no-method");
      },
      ask(x, y) {
        const answer = guarded(() => method(x, y));
        if (typeof answer === "string") return answer;
        throw new Fault(
          answer === undefined || answer === null ? "none" : "other",
          describe(answer),
        );
      },
    };
  },
};

const describe = (value) =>
  value instanceof Object ? Object.prototype.toString.call(value) : String(value);

/** A function that takes the judge's names and runs the code. The lines keep their numbers. */
function parse(code, isMethod) {
  const names = Object.keys(judgeNames("").names).join(", ");
  const ending = isMethod ? `\n;return ${FIND_METHOD}` : "";
  try {
    return evaluate(`(({ ${names} }, $step) => function () {${code}${ending}\n})${FILE}`);
  } catch {
    return null;
  }
}

function begin(make, names) {
  // A variable that was never declared is global, and would outlive its run.
  for (const name of Object.keys(self)) if (!OWN_GLOBALS.has(name)) delete self[name];
  return make(names, step)();
}

/** Chromium gives a syntax error's line only to the handler of uncaught errors. */
function syntaxFault(code) {
  const fault = new Fault("compile", "SyntaxError");
  const note = (event) => {
    event.preventDefault();
    fault.line = Math.min(
      event.error.lineNumber ?? event.lineno,
      code.trimEnd().split("\n").length,
    );
  };
  try {
    evaluate(`throw null;${code}`);
  } catch (error) {
    if (!error) return fault;
    fault.text = String(error);
    if ("line" in error) return fault; // Safari has only a line of this file to give.
    addEventListener("error", note, { once: true });
    reportError(error);
  }
  return fault;
}

let loopLine = 0;

function step(line) {
  if (line) loopLine = line;
  if (meter.count(1)) throw new Fault(meter.stop, "", loopLine);
  return true;
}

/** The code, with a call to the meter in each loop's test and at the top of each function. */
function withMeter(code) {
  const tokens = tokensOf(code),
    inserts = [];
  const text = (index) => tokens[index]?.text ?? "";
  for (const [index, { text: word, line, end }] of tokens.entries()) {
    if (word === "(" && text(index - 1) === "while") {
      inserts.push([end, `$step(${line}), `]);
    } else if (word === "(" && text(index - 1) === "for") {
      const head = tokens.slice(index, closerOf(tokens, index));
      const first = head.findIndex((token) => token.text === ";");
      const comma = text(index + first + 1) === ";" ? "" : ",";
      if (first > 0) inserts.push([head[first].end, `$step(${line})${comma}`]);
    } else if (word === "{" && !text(index + 1).includes("use strict")) {
      const opensBlock =
        text(index - 1) === ")" && text(closerOf(tokens, index - 1, -1) - 1) !== "switch";
      if (opensBlock || text(index - 1) === "=>") inserts.push([end, "$step(0);"]);
    }
  }
  inserts.sort((one, other) => other[0] - one[0]);
  return inserts.reduce((done, [at, call]) => done.slice(0, at) + call + done.slice(at), code);
}

function faultOf(error) {
  if (error instanceof Fault) return error;
  const text = error instanceof Error ? String(error) : describe(error);
  const line = Number(/learner\.js:(\d+)/.exec(error?.stack)?.[1] ?? 0);
  return new Fault(ON_LEETCODE_ONLY.test(text) ? "unsupported" : "crash", text, line);
}

function guarded(call) {
  loopLine = 0;
  try {
    return call();
  } catch (error) {
    throw faultOf(error);
  }
}

async function runWhole(make, input) {
  const { names, tasks } = judgeNames(input);
  const errors = [];
  self.onunhandledrejection = (event) => {
    event.preventDefault();
    errors.push(event.reason);
  };
  loopLine = 0;
  tasks.unshift(() => begin(make, names));
  while (tasks.length && !errors.length) {
    try {
      tasks.shift()();
      step(0);
    } catch (error) {
      errors.push(error);
    }
    // One turn lets its promises run, and the next brings word of any that failed.
    await nextTask();
    if (!tasks.length) await nextTask();
  }
  if (errors.length && !(errors[0] instanceof CleanExit)) throw faultOf(errors[0]);
}
