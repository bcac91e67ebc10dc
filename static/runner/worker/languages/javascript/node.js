// As much of Node.js, and of Codeforces' older JavaScript, as solutions use to read and print.
// A stand-in does what Node does, or it says so: tests/data/node.txt holds each to the real one.
/** @import { Meter } from "../../judge/meter.js" */
/** @import { Listener } from "./streams.js" */
import { Fault, nextTask } from "../../language.js";
import { Buffer, bytesOf, checked, inEncoding } from "./buffer.js";
import { lack, noteMisses } from "./lacking.js";
import { createInterface, Emitter, Input, once, READ_DELAY } from "./streams.js";
import { mayBeOurs } from "./syntax.js";
import { format, NotedProxy } from "./values.js";

/** @typedef {{ at: number, job: Listener, holdsOpen: boolean }} Timer */

const VERSION = "20.0.0";
const MAIN = "/main.js";
const ONE_TURN = 0.01; // Milliseconds. Time must pass for code that waits with setImmediate.

/** What a promise throws comes here, and not to its caller. @type {PromiseRejectionEvent[]} */
const rejections = [];
addEventListener("unhandledrejection", (event) => {
  event.preventDefault();
  rejections.push(event);
});

const ignore = () => {};
/** No handler may hide such an error. @param {unknown} error */
const isOurs = (error) => error instanceof Fault || mayBeOurs(error);

/** One run's input, clock and names. */
export class Computer {
  hasRead = false;
  /** Timers do not wait, but they keep their order. @type {Timer[]} */
  jobs = [];
  /** These come before any promise or timer. @type {Listener[]} */
  ticks = [];
  clock = 0;
  isExiting = false;
  hasEnded = false;
  exitCode = 0;

  /** @param {Meter} meter @param {string} input @param {boolean} isOlder @param {unknown} lodash */
  constructor(meter, input, isOlder, lodash) {
    this.meter = meter;
    this.unread = input;
    this.process = processOf(this);
    this.globals = globalsOf(this);
    const modules = modulesOf(this);
    const { versions, hrtime } = this.process;
    const inner = [versions, hrtime, modules.fs.promises, modules.assert.strict];
    [...Object.values(modules), ...inner, this.globals.console].forEach(noteMisses);
    /** @type {Record<string, unknown>} */
    this.modules = { ...modules, lodash };
    /** @type {Record<string, unknown>} */
    this.names = { ...localsOf(this, lodash), ...(isOlder && olderNames(this)) };
  }

  /** @param {unknown} text Or bytes. */
  write = (text) => {
    if (text instanceof Uint8Array) text = String(bytesOf(text));
    if (typeof text !== "string") throw new TypeError("Only a string or a Buffer can be written");
    if (!this.hasEnded) this.meter.print(text);
  };

  /** Takes so many characters of the input, or all that is left. @param {number} [size] */
  take(size = Infinity) {
    const text = this.unread.slice(0, size);
    this.unread = this.unread.slice(text.length);
    this.hasRead = true;
    return text;
  }

  /** @param {Listener} call @param {unknown[]} values */
  later = (call, delay = 0, ...values) => {
    const unref = () => Object.assign(timer, { holdsOpen: false });
    /** @type {Timer & { unref: unknown }} */
    const timer = { at: this.clock + delay, job: () => call(...values), holdsOpen: true, unref };
    this.jobs.push(timer);
    this.jobs.sort((one, other) => one.at - other.at);
    return timer;
  };

  /** @param {Listener} call @param {unknown[]} values */
  nextTick = (call, ...values) => void this.ticks.push(() => call(...values));

  /** The meter stops the code at its next step, so no `catch` can run on. @param {number} [code] */
  exit = (code) => {
    const { process } = this;
    process.exitCode = code ?? process.exitCode;
    if (!this.isExiting) {
      this.isExiting = true;
      process.emit("exit", process.exitCode ?? 0);
    }
    if (!this.hasEnded) this.exitCode = Number(process.exitCode ?? 0);
    this.hasEnded = true;
    throw new Fault((this.meter.stop ||= "stopped"));
  };

  /** Runs `main`, and then all that it has left for later. @param {() => void} main */
  async runToItsEnd(main) {
    const { process, meter } = this;
    const isOpen = () => this.jobs.some((timer) => timer.holdsOpen);
    rejections.length = 0;
    this.later(main);
    try {
      while (isOpen()) {
        const [{ at, job }] = this.jobs.splice(0, 1);
        this.clock = at;
        await this.runJob(job);
        if (!isOpen() && process.emit("beforeExit", 0)) await this.runJob(ignore);
      }
      this.exit();
    } catch (error) {
      if (!this.isExiting && !(error instanceof Fault)) process.emit("exit", 1);
      if (!this.hasEnded) throw error;
    } finally {
      this.hasEnded = true;
      await nextTask(); // Its last promises must not reach the next run.
      if (meter.stop === "stopped") meter.stop = "";
    }
    if (this.exitCode)
      throw new Fault("crash", `The program ended with exit code ${this.exitCode}`);
  }

  /** @param {Listener} job */
  async runJob(job) {
    this.ticks.push(job);
    while (this.ticks.length) {
      try {
        for (let tick; (tick = this.ticks.shift());) tick();
      } catch (error) {
        this.fail(error);
      }
      // One turn lets its promises run, and the next brings word of any that failed.
      await nextTask();
      if (!this.ticks.length) await nextTask();
      for (const { reason, promise } of rejections.splice(0)) {
        if (isOurs(reason) || !this.process.emit("unhandledRejection", reason, promise))
          this.fail(reason);
      }
      const stop = this.meter.count(1);
      if (stop) throw new Fault(stop);
    }
  }

  /** @param {unknown} error */
  fail(error) {
    if (isOurs(error) || !this.process.emit("uncaughtException", error)) throw error;
  }
}

/** @param {Computer} computer @param {1 | 2} fd */
function outputOf(computer, fd) {
  /** @param {any} text @param {any[]} rest An encoding, a callback, or both. */
  function write(text, ...rest) {
    if (typeof rest.at(-1) === "function") computer.nextTick(rest.pop());
    if (fd === 1) computer.write(checked(text, rest[0]));
    return true;
  }
  /** @type {typeof write} */
  function end(text = "", ...rest) {
    stream.write = () => lack("writing after the end");
    return typeof text === "function" ? write("", text) : write(text, ...rest);
  }
  const stream = Object.assign(new Emitter(), { fd, write, end });
  return stream;
}

/** @param {Computer} computer */
function processOf(computer) {
  const stdin = new Input(computer);
  return Object.assign(new Emitter(), {
    stdin,
    openStdin: () => stdin.resume(),
    stdout: outputOf(computer, 1),
    stderr: outputOf(computer, 2),
    env: {},
    argv: ["/usr/bin/node", MAIN],
    version: `v${VERSION}`,
    versions: { node: VERSION },
    platform: "linux",
    hrtime: { bigint: () => BigInt(Math.round(computer.meter.now() * 1e6)) },
    nextTick: computer.nextTick,
    exitCode: /** @type {number | undefined} */ (undefined),
    exit: computer.exit,
  });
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
  /** @param {unknown} file @param {any} text @param {unknown} [start] @param {unknown} [size] */
  function writeTo(file, text, start, size) {
    if (text instanceof Uint8Array && typeof start === "number") {
      text = text.subarray(start, typeof size === "number" ? start + size : undefined);
    }
    if (file === 1 || file === "/dev/stdout") computer.write(text);
    else if (file !== 2 && file !== "/dev/stderr") computer.meter.file = String(file);
    return bytesOf(text).length;
  }
  /** @param {unknown} file @param {unknown} [options] */
  function readFileSync(file, options) {
    open(file);
    return inEncoding(computer.take(), options);
  }
  /** @param {unknown} file @param {unknown} [options] */
  const readFile = (file, options) =>
    new Promise((go) => computer.later(go, READ_DELAY)).then(() => readFileSync(file, options));
  return {
    readFileSync,
    promises: { readFile },
    /** @param {unknown} file @param {any[]} rest Any options, and a callback. */
    readFile(file, ...rest) {
      const done = computer.nextTick.bind(null, rest.pop());
      readFile(file, rest[0]).then((text) => done(null, text), done);
    },
    /** @param {unknown} file @param {any} [options] */
    createReadStream(file, options) {
      open(options?.fd ?? file);
      if (options?.start || options?.end) lack("reading a part of a file");
      return new Input(computer, options);
    },
    /** @param {unknown} file @param {Uint8Array} buffer @param {any[]} rest */
    readSync(file, buffer, ...rest) {
      open(file);
      const given = rest[0] instanceof Object ? rest[0] : { offset: rest[0], length: rest[1] };
      if ((given.position ?? rest[2] ?? -1) >= 0) lack("reading from a position");
      const start = given.offset ?? 0;
      const text = computer.take(given.length ?? buffer.length - start);
      buffer.set(bytesOf(text), start);
      return text.length;
    },
    existsSync: isInput,
    writeSync: writeTo,
    writeFileSync: writeTo,
  };
}

/** @param {unknown} value */
function ok(value, message = "The expression evaluated to a falsy value") {
  if (value) return;
  throw Object.assign(new Error(message), { name: "AssertionError", code: "ERR_ASSERTION" });
}

/** @param {(one: unknown, other: unknown) => boolean} isEqual */
function assertWith(isEqual) {
  /** @type {(holds: typeof isEqual) => (one: unknown, other: unknown, message?: string) => void} */
  const compares = (holds) => (one, other, message) =>
    ok(holds(one, other), message ?? format("%O is not equal to %O", one, other));
  const members = { ok, equal: compares(isEqual), strictEqual: compares(Object.is) };
  return Object.assign(ok.bind(null), members);
}

/** @param {Computer} computer */
function modulesOf(computer) {
  const assert = assertWith((one, other) => one == other || Object.is(one, other));
  return {
    fs: fileSystem(computer),
    process: computer.process,
    readline: { createInterface },
    events: { once },
    buffer: { Buffer },
    os: { EOL: "\n" },
    util: { format },
    path: {}, // Templates load it, and then never use it.
    assert: Object.assign(assert, { strict: assertWith(Object.is) }),
  };
}

/** They take the place of the browser's own. @param {Computer} computer */
function globalsOf(computer) {
  const { process, later, meter } = computer;
  /** @param {unknown[]} values */
  const log = (...values) => void process.stdout.write(`${format(...values)}\n`);
  const toStderr = { error: ignore, warn: ignore, assert: ignore, trace: ignore };
  const began = new Map();
  const time = (label = "default") => void began.set(label, meter.now());
  const timeEnd = (label = "default") => log(`${label}: ${meter.now() - began.get(label)}ms`);
  return {
    process,
    Buffer,
    global: globalThis,
    console: { ...toStderr, log, info: log, debug: log, time, timeEnd },
    /** @type {typeof later} */
    setTimeout: (call, delay, ...values) => later(call, Math.max(1, delay || 1), ...values),
    /** @param {Listener} call @param {unknown[]} values */
    setImmediate: (call, ...values) => later(call, ONE_TURN, ...values),
    /** @param {unknown} timer */
    clearTimeout: (timer) => void (computer.jobs = computer.jobs.filter((each) => each !== timer)),
    setInterval: undefined, // The browser's own would run on after the program has ended.
  };
}

/** @param {Computer} computer @param {unknown} lodash */
function localsOf(computer, lodash) {
  /** @param {string} path */
  function require(path) {
    const found = computer.modules[path.replace("node:", "")];
    if (!found) throw new Error(`Cannot find module '${path}'`);
    return found;
  }
  const module = { exports: {}, parent: null };
  [module, require].forEach(noteMisses);
  return {
    require: Object.assign(require, { main: module }),
    module,
    exports: module.exports,
    __dirname: "/",
    __filename: MAIN,
    Proxy: NotedProxy,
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
