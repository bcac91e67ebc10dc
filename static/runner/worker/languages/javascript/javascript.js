// JavaScript, run by the browser itself. The code may change the built-in objects, so each request
// gets a new worker.
/** @import { Job, Language, Options, Program } from "../../language.js" */
/** @import * as Acorn from "acorn" */
/** @import * as Walk from "acorn-walk" */
import { noMethod, unknownIn } from "../../explain/advice.js";
import { bareCode } from "../../tokens.js";
import { Fault, isDeep, isMethod } from "../../language.js";
import { Meter } from "../../judge/meter.js";
import { withProbes } from "./instrument.js";
import { missed } from "./lacking.js";
import { Computer } from "./node.js";
import { Probes } from "./probes.js";
import { syntax } from "./syntax.js";

const evaluate = eval; // Under another name, it sees none of this file's variables.
const FILE = "\n//# sourceURL=learner.js";
// A worker has these and a judge has not. A variable that was never declared must not find them.
const ONLY_IN_A_BROWSER = ["name", "close", "origin", "location", "self", "postMessage", "fonts"];
// These are offered in the place of a name that is not there.
const WORDS = `true false null undefined if else while for return let const var function
  Math Number BigInt String Array Object Map Set JSON parseInt parseFloat`.split(/\s+/);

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
  namesIn,
};

/** @param {string} [owner] */
function namesIn(owner) {
  const { names, globals, modules } = new Computer(new Meter(), "", false, undefined);
  const ours = { ...globals, ...names };
  if (!owner) return [...WORDS, ...Object.keys(ours)];
  const known = Reflect.get(ours, owner) ?? modules[owner] ?? Reflect.get(globalThis, owner);
  const holders = known ? [known] : [Array.prototype, String.prototype];
  return holders.flatMap(Object.getOwnPropertyNames);
}

/** @param {Job} job */
async function load({ code, task: { packages, judge } }) {
  const [acorn, walk] = await Promise.all([
    import(`${packages.acorn}dist/acorn.mjs`),
    import(`${packages["acorn-walk"]}dist/walk.mjs`),
  ]);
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
  const tree = parse(code);
  const probed = withProbes(code, tree, libraries.walk, Boolean(options?.watcher));
  const probes = new Probes(meter, options?.watcher);
  // Codeforces has Node, and an older JavaScript with names of its own. A program gets one of them.
  const isOlder = !isMethod(task) && !/\brequire\s*\(|\bprocess\s*\./.test(bare);
  /** @param {string} input */
  const newComputer = (input) => new Computer(meter, input, isOlder, libraries.lodash);
  let computer = newComputer("");
  missed.clear();
  const make = toFunction(probed, Object.keys(computer.names), task.methods);
  /** @type {(x: number, y: number) => unknown} */
  let method;

  function begin() {
    // A variable that was never declared is global.
    for (const name of Object.keys(globalThis)) {
      if (!ownGlobals.has(name)) Reflect.deleteProperty(globalThis, name);
    }
    Object.assign(globalThis, computer.globals);
    return make(computer.names, probes)();
  }

  /** @template Result @param {() => Result} call */
  function guarded(call) {
    probes.beginCall();
    try {
      return call();
    } catch (error) {
      throw faultOf(error);
    }
  }

  return {
    hasRead: () => computer.hasRead,
    async run(input) {
      computer = newComputer(input);
      probes.beginCall();
      try {
        await computer.runToItsEnd(begin);
      } catch (error) {
        throw faultOf(error);
      } finally {
        if (probes.hidden) meter.hidden = faultOf(probes.hidden);
      }
    },
    start() {
      if (!task.methods.some((name) => bare.includes(name))) throw noMethod(job, syntax);
      computer = newComputer("");
      method = guarded(begin);
      if (!method) throw noMethod(job, syntax);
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
      const text = [...missed].join(", ");
      return { isOlder, ifWrong: text ? { kind: "narrow", text } : undefined };
    },
  };
}

/** @param {unknown} value */
const named = (value) =>
  value instanceof Object ? Object.prototype.toString.call(value) : String(value);

/** @param {string} code */
function parse(code) {
  /** @type {Acorn.Options} */
  const options = { ecmaVersion: "latest", locations: true, allowReturnOutsideFunction: true };
  try {
    return libraries.acorn.parse(code, options);
  } catch (thrown) {
    const error = /** @type {Error & { loc: { line: number } }} */ (thrown);
    const text = `SyntaxError: ${error.message.replace(/ \(\d+:\d+\)$/, "")}`;
    const line = Math.min(error.loc.line, code.trimEnd().split("\n").length);
    throw new Fault("compile", text, line);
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
    throw new Fault("compile", String(error)); // It is JavaScript, but too new for this browser.
  }
}

/** @param {any} error Code may throw anything. */
function faultOf(error) {
  if (error instanceof Fault) return error;
  const text = error instanceof Error ? String(error) : named(error);
  const line = Number(/learner\.js:(\d+)/.exec(error?.stack ?? "")?.[1] ?? 0);
  missed.delete(unknownIn(text, syntax).name ?? ""); // The error names it, and has a line.
  if (isDeep(text)) return new Fault("deep", text, line);
  if (/allocation failed|Invalid string length|out of memory/i.test(text)) {
    return new Fault("memory", text, line);
  }
  if (error?.code === "ENOENT") return new Fault("file", error.path, line);
  if (error?.code === "ERR_ASSERTION") return new Fault("assert", text, line);
  if (!/ to const/.test(text)) return new Fault("crash", text, line);
  return new Fault("crash", text, line, { kind: "instead", found: "const", meant: "let" });
}
