// As much of Node.js, and of Codeforces' older JavaScript, as solutions use to read and print.
/** @import { Meter } from "../../judge/meter.js" */
import { Fault, nextTask } from "../../language.js";
import { Buffer, bytesOf, inEncoding } from "./buffer.js";
import { createInterface, Emitter, Input } from "./streams.js";
import { format, NotedProxy } from "./values.js";

export class CleanExit {}

/** What a promise throws comes here, and not to its caller. @type {unknown[]} */
const rejections = [];
addEventListener("unhandledrejection", (event) => {
  event.preventDefault();
  rejections.push(event.reason);
});

const ignore = () => {};

/** One run's input, clock and names. */
export class Computer {
  hasRead = false;
  /** Timers do not wait, but they keep their order. @type {{ at: number, job: () => void }[]} */
  jobs = [];
  clock = 0;

  /** @param {Meter} meter @param {string} input @param {boolean} isOlder @param {unknown} lodash */
  constructor(meter, input, isOlder, lodash) {
    this.meter = meter;
    this.unread = input;
    this.process = processOf(this);
    this.modules = modulesOf(this, lodash);
    /** @type {Record<string, unknown>} */
    this.names = { ...globalsOf(this, lodash), ...(isOlder && olderNames(this)) };
  }

  /** @param {unknown} text Or bytes. */
  write = (text) => {
    if (typeof text !== "string" && !(text instanceof Uint8Array)) {
      throw new TypeError("Only a string or a Buffer can be written");
    }
    this.meter.print(typeof text === "string" ? text : new TextDecoder().decode(text));
  };

  /** Takes so many characters of the input, or all that is left. @param {number} [size] */
  take(size = Infinity) {
    const text = this.unread.slice(0, size);
    this.unread = this.unread.slice(text.length);
    this.hasRead = true;
    return text;
  }

  /** @param {(...values: any[]) => void} call @param {unknown[]} values */
  later(call, delay = 0, ...values) {
    const timer = { at: this.clock + delay, job: () => call(...values), unref: ignore };
    this.jobs.push(timer);
    this.jobs.sort((one, other) => one.at - other.at);
    return timer;
  }

  /** Runs `main`, and then all that it has left for later. @param {() => void} main */
  async runToItsEnd(main) {
    rejections.length = 0;
    this.later(main);
    try {
      await this.runJobs();
    } catch (error) {
      if (!(error instanceof CleanExit)) throw error;
    }
    this.process.emit("exit", 0);
    const code = this.process.exitCode;
    if (code) throw new Fault("crash", `The program ended with exit code ${code}`);
  }

  async runJobs() {
    for (let timer; (timer = this.jobs.shift());) {
      this.clock = timer.at;
      timer.job();
      // One turn lets its promises run, and the next brings word of any that failed.
      await nextTask();
      if (!this.jobs.length) await nextTask();
      if (rejections.length) throw rejections[0];
      const stop = this.meter.count(1);
      if (stop) throw new Fault(stop);
    }
  }
}

/** @param {Computer} computer */
function processOf(computer) {
  const stdin = new Input(computer);
  const process = Object.assign(new Emitter(), {
    stdin,
    openStdin: () => stdin.resume(),
    stdout: { fd: 1, write: computer.write, end: (text = "") => computer.write(text) },
    stderr: { fd: 2, write: ignore },
    env: {},
    argv: ["node", "main.js"],
    platform: "linux",
    exitCode: /** @type {number | undefined} */ (undefined),
    /** @param {number} [code] */
    exit(code) {
      process.exitCode = code ?? process.exitCode;
      throw new CleanExit();
    },
  });
  return process;
}

/** @param {Computer} computer */
function fileSystem(computer) {
  /** @param {unknown} file */
  const isInput = (file) => [0, "/dev/stdin", "/dev/fd/0"].includes(/** @type {any} */ (file));
  /** @param {unknown} file */
  function open(file) {
    if (isInput(file)) return;
    const error = new Error(`ENOENT: no such file or directory, open '${file}'`);
    throw Object.assign(error, { code: "ENOENT", path: String(file) });
  }
  /** @param {unknown} file @param {string | Uint8Array} text @param {unknown} [start] @param {unknown} [size] */
  function writeTo(file, text, start, size) {
    if (text instanceof Uint8Array && typeof start === "number") {
      text = text.subarray(start, typeof size === "number" ? start + size : undefined);
    }
    if (file === 1 || file === "/dev/stdout") computer.write(text);
    else if (file !== 2 && file !== "/dev/stderr") computer.meter.file = String(file);
    return text.length;
  }
  return {
    /** @param {unknown} file @param {unknown} [options] */
    readFileSync(file, options) {
      open(file);
      return inEncoding(computer.take(), options);
    },
    /** @param {unknown} file @param {Uint8Array} buffer @param {any} offset @param {number} [length] */
    readSync(file, buffer, offset, length) {
      open(file);
      const start = Number(offset?.offset ?? offset) || 0;
      const text = computer.take(length ?? offset?.length ?? buffer.length - start);
      buffer.set(bytesOf(text), start);
      return text.length;
    },
    existsSync: isInput,
    writeSync: writeTo,
    writeFileSync: writeTo,
  };
}

/** @param {unknown} value */
function assert(value, message = "The expression evaluated to a falsy value") {
  if (value) return;
  throw Object.assign(new Error(message), { name: "AssertionError", code: "ERR_ASSERTION" });
}

/** @param {Computer} computer @param {unknown} lodash @returns {Record<string, unknown>} */
function modulesOf(computer, lodash) {
  return {
    fs: fileSystem(computer),
    process: computer.process,
    readline: { createInterface },
    os: { EOL: "\n" },
    util: { format },
    path: {}, // Templates load it, and then never use it.
    assert: Object.assign(assert.bind(null), { ok: assert }),
    lodash,
  };
}

/** @param {Computer} computer @param {unknown} lodash */
function globalsOf(computer, lodash) {
  /** @param {string} path */
  function require(path) {
    const found = computer.modules[path.replace("node:", "")];
    if (!found) throw new Error(`Cannot find module '${path}'`);
    return found;
  }
  const module = { exports: {} };
  /** @param {unknown[]} values */
  const printLine = (...values) => computer.write(`${format(...values)}\n`);
  const silent = {
    error: ignore,
    warn: ignore,
    assert: ignore,
    trace: ignore,
    time: ignore,
    timeEnd: ignore,
  };
  return {
    require: Object.assign(require, { main: module }),
    process: computer.process,
    module,
    exports: module.exports,
    __dirname: "/",
    __filename: "/main.js",
    Buffer,
    Proxy: NotedProxy,
    global: globalThis,
    console: { ...silent, log: printLine, info: printLine, debug: printLine },
    /** @type {(call: () => void, delay?: number, ...values: unknown[]) => unknown} */
    setTimeout: (call, delay, ...values) =>
      computer.later(call, Math.max(1, delay ?? 1), ...values),
    /** @type {(call: () => void, ...values: unknown[]) => unknown} */
    setImmediate: (call, ...values) => computer.later(call, 0, ...values),
    /** @param {unknown} timer */
    clearTimeout: (timer) => (computer.jobs = computer.jobs.filter((each) => each !== timer)),
    setInterval: undefined, // The browser's own would run on after the program has ended.
    ...(lodash ? { _: lodash } : {}),
  };
}

/** @param {Computer} computer */
function olderNames(computer) {
  return {
    readline: () => computer.take(computer.unread.indexOf("\n") + 1).slice(0, -1) || undefined,
    print: (/** @type {unknown[]} */ ...values) => computer.write(`${values.join(" ")}\n`),
    write: (/** @type {unknown[]} */ ...values) => computer.write(values.join(" ")),
  };
}
