// Node's ways to read the input piece by piece: a stream, and readline on top of it.
/** @import { Computer } from "./node.js" */
import { inEncoding } from "./buffer.js";
import { lack, noteMisses } from "./lacking.js";

/** @typedef {(...values: any[]) => void} Listener */

export const READ_DELAY = 2; // Milliseconds. In Node a timer of 0 comes before the input.

export class Emitter {
  /** @type {{ event: string, listener: Listener, isOnce?: boolean }[]} */
  listeners = [];
  addListener = this.on;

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
noteMisses(Emitter.prototype);

/** @param {Emitter} emitter @param {string} event */
export const once = (emitter, event) =>
  new Promise((resolve) => emitter.once(event, (...values) => resolve(values)));

/** Once somebody asks for it, all the input comes as one piece, and then word of its end. */
export class Input extends Emitter {
  fd = 0;
  isPaused = () => this.isFlowing === false;
  /** @type {boolean | undefined} */
  isFlowing;
  /** @type {"unasked" | "asked" | "open" | "whole" | "ended"} */
  state = "unasked";

  /** @param {Computer} computer @param {unknown} [encoding] */
  constructor(computer, encoding) {
    super();
    this.computer = computer;
    this.encoding = encoding;
  }

  /** @param {string} event @param {Listener} listener */
  on(event, listener, isOnce = false) {
    if (event === "readable") this.ask();
    if (event === "data" && this.isFlowing !== false) this.resume();
    return super.on(event, listener, isOnce);
  }

  ask() {
    if (this.state !== "unasked") return;
    this.state = "asked";
    for (const state of /** @type {const} */ (["open", "whole"])) {
      this.computer.later(() => {
        this.state = state;
        if (!this.emit("readable") && this.isFlowing) this.read();
      }, READ_DELAY);
    }
  }

  resume() {
    this.isFlowing = true;
    this.computer.nextTick(() => this.isFlowing && this.read());
    return this;
  }

  pause() {
    this.isFlowing = false;
    return this;
  }

  setEncoding(encoding = "utf8") {
    this.encoding = encoding;
    return this;
  }

  /** @param {number} [size] */
  read(size) {
    const { computer, state } = this;
    this.ask();
    const isThere =
      state === "whole" || (state === "open" && (size ?? 0) <= computer.unread.length);
    const text = isThere && computer.take(size);
    if (state === "whole" && !computer.unread) {
      this.state = "ended";
      for (const event of ["end", "close"]) computer.nextTick(() => this.emit(event));
    }
    if (!text) return null;
    const piece = inEncoding(text, this.encoding);
    this.emit("data", piece);
    return piece;
  }

  async *[Symbol.asyncIterator]() {
    yield* await once(this, "data");
  }
}

/** As in Node, all the lines come in one go, even after a pause. Those that nobody waits for are lost. */
class Lines extends Emitter {
  /** @type {Listener | undefined} */
  waiting = undefined;
  closed = false;

  /** @param {any} options */
  constructor({ input, output, terminal }) {
    super();
    if (output && terminal) lack("a terminal");
    this.input = input.resume();
    this.output = output;
    input.on("data", (/** @type {unknown} */ piece) => {
      if (this.closed) return;
      for (const line of String(piece).split("\n").slice(0, -1)) {
        const { waiting } = this;
        this.waiting = undefined;
        if (waiting) waiting(line);
        else this.emit("line", line);
      }
    });
    input.on("end", () => this.close());
  }

  pause() {
    if (this.input.isPaused()) return this;
    this.input.pause();
    this.emit("pause");
    return this;
  }

  resume() {
    this.input.resume();
    return this;
  }

  close() {
    if (this.closed) return;
    this.closed = true;
    this.pause().emit("close");
  }

  /** @param {string} text @param {Listener} answer */
  question(text, answer) {
    if (this.closed) throw new Error("readline was closed");
    this.resume().output?.write(text);
    this.waiting ??= answer;
  }

  [Symbol.asyncIterator]() {
    /** @type {string[]} */
    const lines = [];
    this.on("line", (line) => lines.push(line));
    const closed = once(this, "close");
    return (async function* () {
      await closed;
      yield* lines;
    })();
  }
}

/** @param {unknown} input Or all the options. @param {unknown} [output] */
export const createInterface = (input, output) =>
  new Lines(input instanceof Emitter ? { input, output } : input);
