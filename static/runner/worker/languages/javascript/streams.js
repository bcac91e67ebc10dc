// Node's ways to read the input piece by piece: a stream, and readline on top of it.
/** @import { Computer } from "./node.js" */
import { inEncoding } from "./buffer.js";

/** @typedef {(...values: any[]) => void} Listener */

export class Emitter {
  /** @type {{ event: string, listener: Listener, isOnce?: boolean }[]} */
  listeners = [];

  /** @param {string} event @param {Listener} listener */
  on(event, listener, isOnce = false) {
    this.listeners.push({ event, listener, isOnce });
    return this;
  }

  /** @param {string} event @param {Listener} listener */
  once(event, listener) {
    return this.on(event, listener, true);
  }

  /** @param {string} event @param {unknown[]} values */
  emit(event, ...values) {
    const called = this.listeners.filter((each) => each.event === event);
    this.listeners = this.listeners.filter((each) => !(each.isOnce && called.includes(each)));
    for (const { listener } of called) listener.apply(this, values);
    return called.length > 0;
  }
}

/** All the input comes as one piece, once somebody asks for it. */
export class Input extends Emitter {
  fd = 0;
  encoding = "";
  isFlowing = false;

  /** @param {Computer} computer */
  constructor(computer) {
    super();
    this.computer = computer;
  }

  /** @param {string} event @param {Listener} listener */
  on(event, listener, isOnce = false) {
    if (event === "data" || event === "readable") this.resume();
    return super.on(event, listener, isOnce);
  }

  resume() {
    if (this.isFlowing) return this;
    this.isFlowing = true;
    this.computer.later(() => {
      if (!this.emit("readable")) this.read();
    });
    this.computer.later(() => {
      this.emit("readable");
      this.emit("end");
      this.emit("close");
    });
    return this;
  }

  pause() {
    return this;
  }

  /** @param {string} encoding */
  setEncoding(encoding) {
    this.encoding = encoding;
    return this;
  }

  /** @param {number} [size] */
  read(size) {
    const text = this.computer.take(size);
    if (!text) return null;
    const piece = inEncoding(text, this.encoding);
    this.emit("data", piece);
    return piece;
  }

  async *[Symbol.asyncIterator]() {
    yield this.read();
  }
}

/** As in Node, all the lines come in one go. So those that nobody waits for are lost. */
class Lines extends Emitter {
  /** @type {Listener | undefined} */
  waiting = undefined;
  isClosed = false;

  /** @param {any} input @param {any} output */
  constructor(input, output) {
    super();
    this.output = output;
    input.on("data", (/** @type {unknown} */ piece) => {
      for (const line of String(piece).split(/\r?\n/).slice(0, -1)) {
        const { waiting } = this;
        this.waiting = undefined;
        if (waiting) waiting(line);
        else this.emit("line", line);
      }
    });
    input.on("end", () => this.close());
  }

  close() {
    if (this.isClosed) return;
    this.isClosed = true;
    this.emit("close");
  }

  /** @param {string} text @param {Listener} answer */
  question(text, answer) {
    this.output?.write(text);
    this.waiting = answer;
  }

  [Symbol.asyncIterator]() {
    /** @type {string[]} */
    const lines = [];
    this.on("line", (line) => lines.push(line));
    const closed = new Promise((resolve) => this.once("close", resolve));
    return (async function* () {
      await closed;
      yield* lines;
    })();
  }
}

/** @param {any} options Or the input itself. @param {any} [output] */
export function createInterface(options, output) {
  const isInput = options instanceof Emitter;
  return isInput ? new Lines(options, output) : new Lines(options.input, options.output);
}
