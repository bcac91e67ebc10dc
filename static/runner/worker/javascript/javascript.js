// JavaScript, run by the browser itself.
/* global PACKAGES, task, meter, Fault, nextTask, tokenPattern, judgeNames, CleanExit */
/* global withProbes, probes, rememberBuiltIns */
/* exported language */

const evaluate = eval; // Under another name, it sees none of this file's variables.
const FILE = "\n//# sourceURL=learner.js";
// What LeetCode or Node has, and node.js does not.
const ON_JUDGES_ONLY = [
  /\b(Deque|Queue|Stack|Heap|(Min|Max)?PriorityQueue|Buffer|read|load|quit) is not defined/,
  /Can't find variable: (Deque|Queue|(Min|Max)?PriorityQueue)/,
  /\b(process|fs|util|os|readline|Buffer|rl|stdin|stdout)\.[\w.]+ is not a (function|constructor)/,
];

const language = {
  tokens: tokenPattern(
    /(?<comment>\/\/.*|\/\*[^]*?\*\/)/,
    /(?<template>`(?:\\[^]|[^`\\])*`)/,
    /"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'/,
    /(?<=[(,=:] *)\/(?:\\.|[^/\\\n])+\/\w*/, // A regular expression.
    /\d[\w.]*|[\w$]+/,
    /=>|\+\+|--|[=!]==|(?:&&|\|\||\*\*|<<|>>>?|[-+*/%&|^<>=!])=?|\S/,
  ),
  oddCharacters: /[^\s -~\p{L}]/u,
  startsPart: (token, part) =>
    /^(function|class|const|let|var)$/.test(token.text) || /^[;}]$/.test(part.at(-1).text),
  defines:
    /^(?:async +)?(?:function|class) +([\w$]+)|^(?:const|let|var) +([\w$]+) *= *(?:function|(?:\(.*\)|\w+) *=>)/,
  lacks: ["//", "//=", "and", "or"],
  not: "!",
  elseIf: "else if",

  rewrite(left, sign, right) {
    if (sign === "/") return { text: `Math.floor(${left} / ${right})` };
    return sign === "+" && { text: `Number(${left}) + Number(${right})`, cause: "joined" };
  },

  async load() {
    [this.acorn, this.walk] = await Promise.all([
      import(`${PACKAGES.acorn}dist/acorn.mjs`),
      import(`${PACKAGES["acorn-walk"]}dist/walk.mjs`),
    ]);
    this.restore = rememberBuiltIns();
    // A promise that a method leaves behind may fail later. That is no part of its answer.
    self.onunhandledrejection = (event) => event.preventDefault();
  },

  /** LeetCode offers lodash. Few programs use it, so the rest need no download. */
  async loadFor(code) {
    if (this.lodash || !/(^|[^\w$])_[.(]|["']lodash["']/.test(code)) return;
    await import(`${PACKAGES.lodash}lodash.min.js`);
    this.lodash = self._;
  },

  compile(code, isFollowed = false) {
    this.restore();
    const source = code.replace(/^#!/, "//");
    const make = toFunction(withProbes(source, parse(source), isFollowed));
    let method, node;
    return {
      hasRead: () => node.hasRead(),
      run: (input) => runWhole(make, (node = judgeNames(input))),
      start() {
        if (!task.methods.some((name) => code.includes(name))) throw new Fault("no-method");
        method = guarded(() => begin(make, judgeNames("").names));
        if (!method) throw new Fault("no-method");
      },
      ask(x, y) {
        const answer = guarded(() => method(x, y));
        if (typeof answer === "string") return answer;
        throw new Fault(
          answer === undefined || answer === null ? "no-value" : "other",
          named(answer),
        );
      },
      followed: () => this.compile(code, true),
    };
  },

  compileEdit: (code) => language.compile(code),
};

const named = (value) =>
  value instanceof Object ? Object.prototype.toString.call(value) : String(value);

function parse(code) {
  const options = { ecmaVersion: "latest", locations: true, allowReturnOutsideFunction: true };
  try {
    return language.acorn.parse(code, options);
  } catch (error) {
    // Node also runs a module, which may import and await.
    const isModule = /sourceType: module/.test(error.message) || /^(\w.*)?\bawait /m.test(code);
    const text = `SyntaxError: ${error.message.replace(/ \(\d+:\d+\)$/, "")}`;
    const line = Math.min(error.loc.line, code.trimEnd().split("\n").length);
    throw new Fault(isModule ? "unsupported" : "compile", text, line);
  }
}

/** A function that takes the judge's names and runs the code. The lines keep their numbers. */
function toFunction(code) {
  const names = Object.keys(judgeNames("").names).join(", ");
  const found = task.methods.map((name) => `typeof ${name} === "function" ? ${name} : `).join("");
  try {
    return evaluate(
      `(({ ${names} }, $probe) => function () {${code}\n;return ${found}null})${FILE}`,
    );
  } catch (error) {
    throw new Fault("unsupported", String(error)); // It is JavaScript, but too new for this browser.
  }
}

function begin(make, names) {
  language.restore();
  return make(names, probes)();
}

function faultOf(error) {
  if (error instanceof Fault) return error;
  const text = error instanceof Error ? String(error) : named(error);
  const line = Number(/learner\.js:(\d+)/.exec(error?.stack)?.[1] ?? 0);
  if (Fault.isDeep(text)) return new Fault("deep", text, line);
  if (/allocation failed|Invalid string length|out of memory/i.test(text)) {
    return new Fault("memory", text, line);
  }
  const isOurGap = ON_JUDGES_ONLY.some((gap) => gap.test(text));
  return new Fault(isOurGap ? "unsupported" : "crash", text, line);
}

function guarded(call) {
  probes.loopLine = 0;
  try {
    return call();
  } catch (error) {
    throw faultOf(error);
  }
}

async function runWhole(make, { names, tasks }) {
  const errors = [];
  self.onunhandledrejection = (event) => {
    event.preventDefault();
    errors.push(event.reason);
  };
  function attempt(job) {
    try {
      job();
      probes.step(0);
    } catch (error) {
      errors.push(error);
    }
  }
  probes.loopLine = 0;
  tasks.unshift(() => begin(make, names));
  while (tasks.length && !errors.length) {
    attempt(tasks.shift());
    // One turn lets its promises run, and the next brings word of any that failed.
    await nextTask();
    if (!tasks.length) await nextTask();
  }
  if (!meter.stop) attempt(() => names.process.emit("exit", 0));
  const error = errors.find((each) => !(each instanceof CleanExit));
  if (errors.some((each) => each === error)) throw faultOf(error);
}
