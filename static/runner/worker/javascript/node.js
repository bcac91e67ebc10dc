// As much of Node.js, and of Codeforces' own JavaScript, as solutions use to read and print.
/* global language, meter, Fault */
/* exported judgeNames, CleanExit */

class CleanExit {}

/** Stands in for Node's Buffer. */
class Bytes extends Uint8Array {
  toString() {
    return new TextDecoder().decode(this);
  }

  static from(source) {
    return new Bytes(typeof source === "string" ? new TextEncoder().encode(source) : source);
  }

  static concat(parts) {
    return Bytes.from(parts.join(""));
  }

  static alloc(size) {
    return new Bytes(size);
  }
}

function write(text) {
  meter.print(String(text));
  return true;
}

function writeTo(file, text) {
  if (file === 1 || file === "/dev/stdout") write(text);
}

function printLine(...values) {
  const isPlain = (value) => Array.isArray(value) || value?.constructor === Object;
  const inFull = (_, value) => (typeof value === "bigint" ? `${value}n` : value);
  const show = (value) => (isPlain(value) ? JSON.stringify(value, inFull) : String(value));
  write(`${values.map(show).join(" ")}\n`);
}

/** An object with Node's `on`, which also takes the calls that only set a stream up. */
function emitter() {
  const listeners = [];
  const chain = () => source;
  const source = {
    on: (event, listener) => chain(listeners.push({ event, listener })),
    once: (event, listener) => chain(listeners.push({ event, listener, isOnce: true })),
    emit(event, ...values) {
      for (const each of listeners.filter((one) => one.event === event)) {
        if (each.isOnce) listeners.splice(listeners.indexOf(each), 1);
        each.listener(...values);
      }
    },
    addListener: (event, listener) => source.on(event, listener),
    resume: chain,
    pause: chain,
    setEncoding: chain,
  };
  return source;
}

/** The names that a program finds ready, and the tasks that feed it `input` once it has started. */
function judgeNames(input) {
  const lines = input.split("\n").slice(0, -1);
  const tasks = [];
  const later = (task, _, ...values) => tasks.push(() => task(...values));
  let hasRead = false;
  const read = (text) => {
    hasRead = true;
    return text;
  };

  const stdin = Object.assign(emitter(), { fd: 0 });
  let unread = input;
  stdin.read = () => {
    const text = unread;
    unread = null;
    return read(text);
  };
  stdin[Symbol.asyncIterator] = async function* () {
    yield read(input);
  };
  later(() => {
    stdin.emit("readable");
    stdin.emit("data", read(input));
    stdin.emit("end");
    stdin.emit("close");
  });

  function createInterface() {
    const reader = emitter();
    let isClosed = false,
      isIterated = false;
    reader.close = () => {
      if (isClosed) return;
      isClosed = true;
      reader.emit("close");
    };
    reader.question = (prompt, answer) => {
      write(prompt);
      reader.once("line", answer);
    };
    reader[Symbol.asyncIterator] = () => {
      isIterated = true;
      return (async function* () {
        while (lines.length) yield read(lines.shift());
      })();
    };
    later(function feed() {
      if (isIterated || isClosed || !lines.length) return reader.close();
      reader.emit("line", read(lines.shift()));
      later(feed);
    });
    return reader;
  }

  const process = Object.assign(emitter(), {
    stdin,
    stdout: { write, fd: 1 },
    stderr: { write() {} },
    env: {},
    argv: [],
    platform: "linux",
    nextTick: later,
    hrtime: Object.assign(() => [0, 0], { bigint: () => 0n }),
    memoryUsage: () => ({}),
    exit(code) {
      throw code ? new Error(`The program ended with exit code ${code}`) : new CleanExit();
    },
  });
  let unreadBytes = Bytes.from(input);
  const fs = {
    readFileSync: (_, encoding) => read(encoding ? input : Bytes.from(input)),
    readSync(_, buffer, offset = 0, length = buffer.length - offset) {
      const piece = read(unreadBytes.subarray(0, length));
      buffer.set(piece, offset);
      unreadBytes = unreadBytes.subarray(piece.length);
      return piece.length;
    },
    writeSync: writeTo,
    writeFileSync: writeTo,
    existsSync: () => false,
  };
  const modules = {
    fs,
    process,
    readline: { createInterface },
    os: { EOL: "\n" },
    lodash: language.lodash,
  };
  const module = { exports: {} };

  function require(name) {
    const found = modules[name.replace("node:", "")];
    if (found) return found;
    // A template may load a module that it never uses.
    function refuse() {
      throw new Fault("unsupported", `require("${name}")`);
    }
    return new Proxy(refuse, { get: () => refuse });
  }
  require.main = module;

  const names = {
    require,
    process,
    module,
    exports: module.exports,
    Buffer: Bytes,
    _: language.lodash,
    global: self,
    console: {
      ...console,
      log: printLine,
      info: printLine,
      debug: printLine,
      error() {},
      warn() {},
    },
    setTimeout: later,
    setImmediate: later,
    readline: () => read(lines.shift()),
    print: printLine,
    write,
  };
  return { names, tasks, hasRead: () => hasRead };
}
