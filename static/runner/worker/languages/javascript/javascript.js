// JavaScript, run by the browser itself. The code may change the built-in objects, so each request
// gets a new worker.
/** @import { Job, Language, Options, Program } from "../../language.js" */
/** @import * as Acorn from "acorn" */
/** @import * as Walk from "acorn-walk" */
import { unknownIn } from "../../explain/advice.js";
import { bareCode, reachableTokens } from "../../tokens.js";
import { Fault, isDeep, isMethod, textOf } from "../../language.js";
import { withProbes } from "./instrument.js";
import { lineOf, namesOf, nodeNames } from "./lacking.js";
import { CleanExit, Computer } from "./node.js";
import { Probes } from "./probes.js";
import { syntax } from "./syntax.js";

const evaluate = eval; // Under another name, it sees none of this file's variables.
const FILE = "\n//# sourceURL=learner.js";
// A worker has these and a judge has not. A variable that was never declared must not find them.
const ONLY_IN_A_BROWSER = ["name", "close", "origin", "location", "self", "postMessage", "fonts"];
const OLDER = "V8 4.8"; // Codeforces' other JavaScript, which has readline() and print().
const WORDS = "true false null undefined if else while for return let const var function require";

/** @type {{ acorn: typeof Acorn, walk: typeof Walk, lodash?: unknown }} */
let libraries;
/** @type {Set<string>} */
let ownGlobals;

/** @type {Language} */
export const javascript = {
  syntax,
  follows: true,
  slowness: 1,
  load,
  compile,
  isSpoilt: () => true,
  namesIn: (owner) =>
    owner
      ? [...namesOf(owner), ...namesOf("members")]
      : [...WORDS.split(" "), ...namesOf("global"), ...namesOf("modules")],
};

/** @param {Job} job */
async function load({ code, task: { packages, judge } }) {
  const [acorn, walk, names] = await Promise.all([
    import(`${packages.acorn}dist/acorn.mjs`),
    import(`${packages["acorn-walk"]}dist/walk.mjs`),
    textOf("node-names.json", import.meta.url),
  ]);
  Object.assign(nodeNames, JSON.parse(names));
  libraries = { acorn, walk };
  // Few programs use lodash, so the rest need no download.
  if (judge.has_lodash && /(^|[^\w$])_[.(]|\brequire\b/.test(bareCode(code, syntax))) {
    const loaded = await import(`${packages.lodash}lodash.min.js`);
    libraries.lodash = loaded.default ?? Reflect.get(globalThis, "_");
  }
  for (let holder = globalThis; holder; holder = Object.getPrototypeOf(holder)) {
    for (const name of ONLY_IN_A_BROWSER) Reflect.deleteProperty(holder, name);
  }
  ownGlobals = new Set(Object.keys(globalThis));
}

/** @param {Job} job @param {Options} [options] @returns {Promise<Program>} */
async function compile(job, options) {
  const { task, meter } = job;
  const code = job.code.replace(/^#!/, "//");
  const bare = bareCode(code, syntax);
  const tree = parse(code, bare);
  const probed = withProbes(code, tree, libraries.walk, Boolean(options?.watcher));
  const probes = new Probes(meter, options?.watcher);
  // Codeforces has Node, and an older JavaScript with names of its own. A program gets one of them.
  const isOlder = !isMethod(task) && !/\brequire\s*\(|\bprocess\s*\./.test(bare);
  /** @param {string} input */
  const newComputer = (input) => new Computer(meter, input, isOlder, libraries.lodash);
  let computer = newComputer("");
  const make = toFunction(probed, Object.keys(computer.names), task.methods);
  /** @type {(x: number, y: number) => unknown} */
  let method;

  function begin() {
    // A variable that was never declared is global.
    for (const name of Object.keys(globalThis)) {
      if (!ownGlobals.has(name)) Reflect.deleteProperty(globalThis, name);
    }
    return make(computer.names, probes)();
  }

  /** @template Result @param {() => Result} call */
  function guarded(call) {
    probes.beginCall();
    try {
      return call();
    } catch (error) {
      throw faultOf(error, task);
    }
  }

  return {
    hasRead: () => computer.hasRead,
    async run(input) {
      computer = newComputer(input);
      probes.beginCall();
      await computer.runToItsEnd(begin).catch((error) => {
        if (!(error instanceof CleanExit)) throw faultOf(error, task);
      });
    },
    start() {
      if (!task.methods.some((name) => bare.includes(name))) throw new Fault("no-method");
      computer = newComputer("");
      method = guarded(begin);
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
    meter,
    notes() {
      const text = newerIn(job, tree, isOlder);
      if (text) return { ifRight: { kind: "newer", text }, isOlder };
      return probes.mayUseTooMuch ? { ifRight: { kind: "memory" }, isOlder } : { isOlder };
    },
  };
}

/**
 * Something in the code that the judge's JavaScript does not have, or nothing.
 * @param {Job} job
 * @param {Acorn.Program} tree
 * @param {boolean} isOlder
 */
function newerIn(job, tree, isOlder) {
  const newer = namesOf(`newer than ${isOlder ? OLDER : job.task.judge.node}`);
  const reached = new Set(reachableTokens(job, syntax).map(({ line }) => line));
  const isSloppy = isOlder && !tree.body.some((each) => "directive" in each);
  /** @param {Acorn.AnyNode} node */
  const text = ({ start, end }) => job.code.slice(start, end);
  const own = new Set(); // The members that the code defines.
  /** @type {string[]} */
  const found = [];
  libraries.walk.full(tree, (node) => {
    if ("key" in node) own.add(text(node.key));
    if (node.type === "AssignmentExpression") own.add(text(node.left).split(".").pop());
    if (!reached.has(node.loc?.start.line ?? 0)) return;
    if (node.type === "MemberExpression" && !node.computed && text(node.object) !== "_") {
      if (newer.includes(`.${text(node.property)}`)) found.push(text(node.property));
    } else if (node.type === "Identifier" && newer.includes(node.name)) found.push(node.name);
    else if (/^.node:/.test(text(node)) && newer.includes("node:")) found.push("node:");
    else if (isOlder && node.type.endsWith("Pattern")) found.push(text(node));
    else if (isSloppy && "declarations" in node && node.kind !== "var") found.push(node.kind);
  });
  return found.find((name) => !own.has(name));
}

/** @param {unknown} value */
const named = (value) =>
  value instanceof Object ? Object.prototype.toString.call(value) : String(value);

/** @param {string} code @param {string} bare */
function parse(code, bare) {
  /** @type {Acorn.Options} */
  const options = { ecmaVersion: "latest", locations: true, allowReturnOutsideFunction: true };
  try {
    return libraries.acorn.parse(code, options);
  } catch (thrown) {
    const error = /** @type {Error & { loc: { line: number } }} */ (thrown);
    // Node also runs a module, which may import and await.
    const isModule = /sourceType: module/.test(error.message) || /^(\w.*)?\bawait /m.test(bare);
    const text = `SyntaxError: ${error.message.replace(/ \(\d+:\d+\)$/, "")}`;
    const line = Math.min(error.loc.line, code.trimEnd().split("\n").length);
    throw new Fault(isModule ? "unsupported" : "compile", text, line);
  }
}

/**
 * A function that takes the judge's names and the probes, and gives one that runs the code and
 * returns its method. The lines keep their numbers.
 * @param {string} code
 * @param {string[]} names
 * @param {string[]} methods
 * @returns {(names: object, probes: Probes) => () => any}
 */
function toFunction(code, names, methods) {
  const found = methods.map((name) => `typeof ${name} === "function" ? ${name} : `).join("");
  try {
    return evaluate(
      `(({ ${names} }, $probe) => function () {${code}\n;return ${found}null})${FILE}`,
    );
  } catch (error) {
    throw new Fault("unsupported", String(error)); // It is JavaScript, but too new for this browser.
  }
}

/** @param {any} error Code may throw anything. @param {Job["task"]} task */
function faultOf(error, task) {
  if (error instanceof Fault) return error;
  const text = error instanceof Error ? String(error) : named(error);
  const line = lineOf(error);
  if (isDeep(text)) return new Fault("deep", text, line);
  if (/allocation failed|Invalid string length|out of memory/i.test(text)) {
    return new Fault("memory", text, line);
  }
  if (error?.code === "ENOENT") return new Fault("file", error.path, line);
  if (error?.code === "ERR_ASSERTION") return new Fault("assert", text, line);
  const name = (error instanceof ReferenceError && unknownIn(text, syntax).name) || "";
  const isOnJudge = [...namesOf("global"), ...task.judge.extra_names.js].includes(name);
  const fault = new Fault(isOnJudge ? "unsupported" : "crash", text, line);
  if (/ to const/.test(text)) fault.advice = { kind: "instead", found: "const", meant: "let" };
  return fault;
}
