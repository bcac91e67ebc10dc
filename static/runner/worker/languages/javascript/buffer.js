// Stands in for Node's Buffer, as far as solutions use one for plain text.
import { lack, noteMisses } from "./lacking.js";

/** The other encodings agree with UTF-8 only on ASCII. @param {string} text @param {any} encoding */
export function checked(text, encoding) {
  if (!encoding || /^utf-?8$/i.test(encoding)) return text;
  const agrees = /^(ascii|latin1|binary)$/i.test(encoding) && /^\p{ASCII}*$/u.test(text);
  return agrees ? text : lack(`the encoding ${encoding}`);
}

/** @param {any} value One byte, text or bytes. */
const patternOf = (value) => bytesOf(typeof value === "number" ? [value] : value);

/** @param {Bytes} bytes @param {unknown} sought @param {number} from @param {1 | -1} step */
function find(bytes, sought, from, step) {
  if (typeof from !== "number") lack("a search with an encoding");
  const pattern = patternOf(sought);
  let at = from < 0 ? bytes.length + from : Math.min(from, bytes.length);
  if (step > 0 || !pattern.length) at = Math.max(0, at);
  for (; at >= 0 && at <= bytes.length; at += step) {
    if (pattern.every((byte, index) => bytes[at + index] === byte)) return at;
  }
  return -1;
}

class Bytes extends Uint8Array {
  slice(start = 0, end = this.length) {
    return this.subarray(start, end); // Unlike an array's, it shares its bytes.
  }

  toString(encoding = "", start = 0, end = this.length) {
    const part = this.subarray(Math.max(0, start), Math.max(0, end));
    return checked(new TextDecoder().decode(part), encoding);
  }

  toJSON() {
    return { type: "Buffer", data: [...this] };
  }

  /** @param {unknown} sought */
  indexOf(sought, from = 0) {
    return find(this, sought, from, 1);
  }

  /** @param {unknown} sought */
  lastIndexOf(sought, from = Infinity) {
    return find(this, sought, from, -1);
  }

  /** @param {unknown} sought */
  includes(sought, from = 0) {
    return this.indexOf(sought, from) >= 0;
  }

  /** @param {unknown} value */
  fill(value, start = 0, end = this.length) {
    const pattern = patternOf(value);
    if (pattern.length > 1 || !(start >= 0 && end >= 0)) lack("this use of fill");
    return super.fill(pattern[0], start, end);
  }

  /** @param {Uint8Array} target */
  copy(target, at = 0, start = 0, end = this.length) {
    const part = this.subarray(start, Math.min(end, start + target.length - at));
    target.set(part, at);
    return part.length;
  }

  /** @param {string} text @param {any[]} rest Any start, length and encoding. */
  write(text, ...rest) {
    const encoding = typeof rest.at(-1) === "string" ? rest.pop() : "ascii";
    return bytesOf(text, encoding).copy(this, rest[0], 0, rest[1]);
  }
}

/** @param {any} source Text, bytes, or an ArrayBuffer with a start and a length. @param {any[]} rest */
export function bytesOf(source, ...rest) {
  if (typeof source === "string") source = new TextEncoder().encode(checked(source, rest[0]));
  if (Object(source) !== source) throw new TypeError("A Buffer needs text or bytes");
  return new Bytes(source, ...rest);
}

/** Bytes, unless an encoding is asked for. @param {string} text @param {any} options */
export function inEncoding(text, options) {
  const encoding = typeof options === "string" ? options : options?.encoding;
  return encoding ? checked(text, encoding) : bytesOf(text);
}

/** @param {any} source @param {string} [encoding] */
export function Buffer(source, encoding) {
  return typeof source === "number" ? new Bytes(source) : bytesOf(source, encoding);
}
Object.assign(Buffer, {
  prototype: Bytes.prototype,
  from: bytesOf,
  alloc: (size = 0, value = 0) => (value ? new Bytes(size).fill(value) : new Bytes(size)),
  allocUnsafe: Buffer,
  byteLength: (text = "", encoding = "") => bytesOf(text, encoding).length,
  isBuffer: (/** @type {unknown} */ value) => value instanceof Bytes,
  /** @param {Uint8Array[]} parts @param {number} [length] */
  concat(parts, length) {
    const all = parts.flatMap((part) => [...part]);
    return new Bytes(Object.assign(all, { length: length ?? all.length }));
  },
});
noteMisses(Buffer);
