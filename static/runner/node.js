// As much of Node.js, and of Codeforces' own JavaScript, as solutions use to read and print.
/* global meter, Fault */
/* exported judgeNames, CleanExit */

class CleanExit {}

/** Stands in for Node's Buffer. */
class Bytes extends Uint8Array {
  toString() {
    return new TextDecoder().decode(this);
  }
}

function write(text) {
  meter.print(String(text));
  return true;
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
  const later = (task) => tasks.push(task);

  const stdin = Object.assign(emitter(), { fd: 0 });
  let unread = input;
  stdin.read = () => {
    const text = unread;
    unread = null;
    return text;
  };
  stdin[Symbol.asyncIterator] = async function* () {
    yield input;
  };
  later(() => {
    stdin.emit("readable");
    stdin.emit("data", input);
    stdin.emit("end");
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
        while (lines.length) yield lines.shift();
      })();
    };
    later(function feed() {
      if (isIterated || isClosed || !lines.length) return reader.close();
      reader.emit("line", lines.shift());
      later(feed);
    });
    return reader;
  }

  const process = {
    stdin,
    stdout: { write },
    stderr: { write() {} },
    env: {},
    argv: [],
    platform: "linux",
    nextTick: later,
    exit(code) {
      throw code ? new Error(`The program ended with exit code ${code}`) : new CleanExit();
    },
  };
  const fs = {
    readFileSync: (_, encoding) => (encoding ? input : new Bytes(new TextEncoder().encode(input))),
    writeSync: (_, text) => write(text),
    writeFileSync: (_, text) => write(text),
    existsSync: () => false,
  };
  const modules = { fs, process, readline: { createInterface }, os: { EOL: "\n" }, lodash: self._ };
  const module = { exports: {} };

  function require(name) {
    const found = modules[name.replace("node:", "")];
    if (found) return found;
    throw new Fault("unsupported", `require("${name}")`);
  }
  require.main = module;

  const names = {
    require,
    process,
    module,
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
    readline: () => lines.shift(),
    print: printLine,
    write,
  };
  return { names, tasks };
}
