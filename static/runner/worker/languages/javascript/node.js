// As much of Node.js, and of Codeforces' older JavaScript, as solutions use to read and print.
/** @import { Meter } from "../../judge/meter.js" */
import { Fault, nextTask } from "../../language.js";
import { Buffer, bytesOf, inEncoding } from "./buffer.js";
import { lacked, missing, namesOf, partly } from "./lacking.js";
import { createInterface, Emitter, inputStream } from "./streams.js";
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
    delete lacked.first;
    this.later(main);
    try {
      await this.runJobs();
    } catch (error) {
      if (!(error instanceof CleanExit)) throw lacked.first ?? error;
    }
    this.process.emit("exit", 0);
    if (lacked.first) throw lacked.first;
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

/** @param {(text: unknown) => unknown} put */
function outputStream(put) {
  /** @param {unknown} text @param {unknown[]} rest */
  function writeThen(text = "", ...rest) {
    put(text);
    const done = rest.at(-1);
    if (typeof done === "function") queueMicrotask(() => done());
    return true;
  }
  const parts = { write: writeThen, end: writeThen, cork: ignore, uncork: ignore };
  return partly("stdout", Object.assign(new Emitter(), parts, { fd: put === ignore ? 2 : 1 }));
}

/** @param {Computer} computer */
function processOf(computer) {
  const stdin = inputStream(computer);
  const process = Object.assign(new Emitter(), {
    stdin,
    openStdin: () => stdin.resume(),
    stdout: outputStream(computer.write),
    stderr: outputStream(ignore),
    env: {},
    argv: ["node", "main.js"],
    platform: "linux",
    exitCode: /** @type {number | undefined} */ (undefined),
    /** @param {(...values: unknown[]) => void} call @param {unknown[]} values */
    nextTick: (call, ...values) => void Promise.resolve().then(() => call(...values)),
    /** @param {number} [code] */
    exit(code) {
      process.exitCode = code ?? process.exitCode;
      throw new CleanExit();
    },
  });
  return partly("process", process);
}

/** @param {Computer} computer */
function fileSystem(computer) {
  /** @param {unknown} file */
  const isInput = (file) => [0, "/dev/stdin", "/dev/fd/0"].includes(/** @type {any} */ (file));
  /** @param {unknown} file */
  function open(file) {
    if (isInput(file)) return 0;
    const error = new Error(`ENOENT: no such file or directory, open '${file}'`);
    throw Object.assign(error, { code: "ENOENT", path: String(file) });
  }
  /** @param {unknown} file @param {unknown} text @param {unknown} [start] @param {unknown} [size] */
  function writeTo(file, text, start, size) {
    if (text instanceof Uint8Array && typeof start === "number") {
      text = text.subarray(start, typeof size === "number" ? start + size : undefined);
    }
    if (file === 1 || file === "/dev/stdout") computer.write(text);
    else if (file !== 2 && file !== "/dev/stderr") computer.meter.file = String(file);
    return /** @type {string} */ (text).length;
  }
  /** @param {unknown} file @param {unknown} [options] */
  function readFileSync(file, options) {
    open(file);
    return inEncoding(bytesOf(computer.take()), options);
  }
  /** @param {unknown} file @param {unknown} [options] */
  const readFile = async (file, options) => readFileSync(file, options);
  return partly("fs", {
    readFileSync,
    promises: partly("fs.promises", { readFile }),
    /** @param {unknown} file @param {any[]} rest */
    readFile(file, ...rest) {
      const done = rest.pop();
      readFile(file, rest[0]).then((text) => done(null, text), done);
    },
    /** @param {unknown} file @param {Uint8Array} buffer @param {any} offset @param {number} [length] */
    readSync(file, buffer, offset, length) {
      open(file);
      const start = Number(offset?.offset ?? offset) || 0;
      const text = computer.take(length ?? offset?.length ?? buffer.length - start);
      return bytesOf(text).copy(buffer, start);
    },
    /** @param {unknown} file @param {any} [options] */
    createReadStream(file, options) {
      open(options?.fd ?? file);
      const encoding = typeof options === "string" ? options : options?.encoding;
      return inputStream(computer).setEncoding(encoding);
    },
    openSync: (/** @type {unknown} */ file, mode = "r") => (mode === "r" ? open(file) : file),
    closeSync: ignore,
    existsSync: isInput,
    writeSync: writeTo,
    writeFileSync: writeTo,
    appendFileSync: writeTo,
  });
}

/** @param {unknown} value */
function assert(value, message = "The expression evaluated to a falsy value") {
  if (value) return;
  throw Object.assign(new Error(message), { name: "AssertionError", code: "ERR_ASSERTION" });
}

/** @param {Computer} computer @param {unknown} lodash */
function globalsOf(computer, lodash) {
  const fs = fileSystem(computer);
  /** @type {Record<string, unknown>} */
  const modules = {
    fs,
    "fs/promises": fs.promises,
    process: computer.process,
    readline: partly("readline", { createInterface }),
    os: partly("os", { EOL: "\n" }),
    util: partly("util", { format }),
    buffer: partly("buffer", { Buffer }),
    assert: partly("assert", Object.assign(assert.bind(null), { ok: assert })),
    lodash,
  };
  /** @param {string} path */
  function require(path) {
    const name = path.replace("node:", "");
    if (modules[name]) return modules[name];
    if (namesOf("modules").includes(name) || name.startsWith("@datastructures-js/"))
      return missing(name);
    throw new Error(`Cannot find module '${path}'`);
  }
  const module = { exports: {} };
  /** @param {unknown[]} values */
  const printLine = (...values) => computer.write(`${format(...values)}\n`);
  const silent = { error: ignore, warn: ignore, assert: ignore, trace: ignore, time: ignore };
  /** @param {unknown} timer */
  const clear = (timer) => void (computer.jobs = computer.jobs.filter((each) => each !== timer));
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
    console: partly("console", { ...silent, log: printLine, info: printLine, debug: printLine }),
    /** @type {(call: () => void, delay?: number, ...values: unknown[]) => unknown} */
    setTimeout: (call, delay, ...values) =>
      computer.later(call, Math.max(1, delay ?? 1), ...values),
    /** @type {(call: () => void, ...values: unknown[]) => unknown} */
    setImmediate: (call, ...values) => computer.later(call, 0, ...values),
    clearTimeout: clear,
    clearImmediate: clear,
    setInterval: missing("setInterval"),
    ...(lodash ? { _: lodash } : {}),
  };
}

/** @param {Computer} computer */
function olderNames(computer) {
  return {
    readline: () =>
      computer.take(computer.unread.indexOf("\n") + 1).replace(/\r?\n/, "") || undefined,
    print: (/** @type {unknown[]} */ ...values) => computer.write(`${values.join(" ")}\n`),
    write: (/** @type {unknown[]} */ ...values) => computer.write(values.join(" ")),
  };
}
