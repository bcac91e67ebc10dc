// What the calls that instrument.js puts into a learner's code do.
/** @import { Watcher } from "../../language.js" */
/** @import { Meter } from "../../judge/meter.js" */
import { Fault } from "../../language.js";
import { mayBeOurs } from "./syntax.js";
import { describe, ownValue, sizeOf } from "./values.js";

/**
 * @typedef {[name: string, get: () => unknown]} Variable One that a line may change.
 * @typedef {{ line: number, variables: Variable[], texts: (string | undefined)[] }} Before
 */

const ITEM_BYTES = 8;
const ENTRY_BYTES = 40; // Of a map or a set, or a small object.
const ADDS_BETWEEN_LOOKS = 7; // A prime, so that each holder of a loop has its turn.
const LARGE_ARRAY = 1000; // Smaller ones come and go in any loop.
const MOST_LIMITS = 8; // We stop a call that has made so many times the memory limit, kept or not.

/** @param {Variable} variable Its `get` fails if the name does not exist yet. */
function textOf([, get]) {
  try {
    return describe(get());
  } catch {
    return undefined;
  }
}

/** @param {unknown} item */
function bytesOfItem(item) {
  if (ArrayBuffer.isView(item)) return item.byteLength;
  return typeof item === "object" && item ? ENTRY_BYTES + (sizeOf(item) ?? 0) * ITEM_BYTES : 0;
}

export class Probes {
  loopLine = 0;
  adds = 0;
  bytesMade = 0;
  member = ownValue;
  /** The first error that the code caught, and that may be ours. @type {unknown} */
  hidden;

  /** @param {Meter} meter @param {Watcher} [watcher] */
  constructor(meter, watcher) {
    this.meter = meter;
    this.watcher = watcher;
  }

  beginCall() {
    this.loopLine = this.bytesMade = 0;
    this.hidden = undefined;
  }

  /** @param {number} line Of a loop, or 0 for a call. */
  step(line) {
    if (line) this.loopLine = line;
    this.stopAt(this.meter.count(1));
  }

  /** @param {Meter["stop"]} stop */
  stopAt(stop, line = this.loopLine) {
    if (stop) throw new Fault(stop, "", line);
  }

  /** @param {unknown} [error] A `catch` or a `finally` begins. */
  caught(error) {
    this.stopAt(this.meter.stop);
    if (mayBeOurs(error)) this.hidden ??= error;
  }

  /** @param {unknown} handle What a promise's `catch` is given. */
  catching(handle) {
    if (typeof handle !== "function") return handle;
    return (/** @type {unknown} */ error) => {
      this.caught(error);
      return handle(error);
    };
  }

  // A browser neither limits nor measures a worker's memory, so these two keep an estimate.

  /** @param {any} holder Something is about to be added to it. */
  grows(holder) {
    if (++this.adds % ADDS_BETWEEN_LOOKS) return holder;
    const size = sizeOf(holder) ?? 0;
    if (size < 2) return holder;
    let each = ENTRY_BYTES;
    if (Array.isArray(holder)) {
      const [first, last] = [ownValue(holder, 0), ownValue(holder, size - 1)];
      each = ITEM_BYTES + (first === last ? 0 : Math.min(bytesOfItem(first), bytesOfItem(last)));
    } else if (ArrayBuffer.isView(holder)) return holder;
    this.stopAt(this.meter.hold(size * each));
    return holder;
  }

  /**
   * An array that is never filled takes no real memory.
   * @param {number} line
   * @param {number} itemBytes
   * @param {boolean} isFilled
   * @param {unknown} size
   */
  allocate(line, itemBytes, isFilled, size) {
    const items = typeof size === "number" ? size : Number(ownValue(size, "length"));
    if (!(items >= LARGE_ARRAY)) return size;
    if (isFilled) this.stopAt(this.meter.hold(items * itemBytes), line);
    this.bytesMade += items * itemBytes;
    if (this.bytesMade > MOST_LIMITS * this.meter.mostBytes) throw new Fault("large", "", line);
    return size;
  }

  // The rest follow the lines.

  /** @param {number} line @param {Variable[]} variables @returns {Before | undefined} */
  before(line, variables) {
    this.stopAt(this.meter.stop);
    return this.watcher?.wants(line)
      ? { line, variables, texts: variables.map(textOf) }
      : undefined;
  }

  /** @param {Before | undefined} before @param {unknown} result @param {{ tests?: boolean[], returned?: string }} [more] */
  after(before, result, more) {
    if (!before) return result;
    /** @type {[string, string][]} */
    const values = [];
    for (const [at, variable] of before.variables.entries()) {
      const text = textOf(variable);
      if (text !== undefined && text !== before.texts[at]) values.push([variable[0], text]);
    }
    this.watcher?.add(before.line, { values, ...more });
    return result;
  }

  /** @param {Before | undefined} before @param {unknown} result */
  returns(before, result) {
    return this.after(before, result, before && { returned: describe(result) });
  }

  /** @param {Before | undefined} before @param {unknown} result */
  test(before, result) {
    return this.after(before, result, { tests: [Boolean(result)] });
  }

  /** @param {string} name Of a function that has reached its end. @param {number} end */
  ends(name, end) {
    this.watcher?.endsWithNothing(name, end);
  }

  /** @param {number} line @param {Variable[]} variables They have just been given their values. */
  set(line, variables) {
    const before = this.before(line, variables);
    this.after(before && { ...before, texts: variables.map(() => "undefined") }, undefined);
    return {};
  }
}
