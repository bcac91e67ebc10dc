// Stands in for Node's Buffer, for plain text.
import { partly, refuse } from "./lacking.js";

const TEXT_ENCODINGS = /^(utf-?8|ascii|latin1|binary)$/i;

/** @param {string} text */
const encode = (text) => new TextEncoder().encode(text);

/** @param {unknown} encoding */
function checkEncoding(encoding) {
  if (encoding && !TEXT_ENCODINGS.test(String(encoding))) refuse(`the encoding ${encoding}`);
}

export class Bytes extends Uint8Array {
  /** @param {string} [encoding] @param {number} [start] @param {number} [end] */
  toString(encoding, start, end) {
    checkEncoding(encoding);
    return new TextDecoder().decode(this.subarray(start, end));
  }

  /** Unlike an array's, it shares its bytes. @param {number} [start] @param {number} [end] */
  slice(start, end) {
    return this.subarray(start, end);
  }

  /** @param {number | string} sought @param {number} [from] */
  indexOf(sought, from) {
    if (typeof sought !== "string") return super.indexOf(sought, from);
    if (sought.length === 1) return super.indexOf(sought.charCodeAt(0), from);
    return this.toString().indexOf(sought, from);
  }

  /** @param {number | string} sought @param {number} [from] */
  includes(sought, from) {
    return this.indexOf(sought, from) >= 0;
  }

  /** @param {number | string} sought */
  lastIndexOf(sought, from = this.length) {
    return typeof sought === "string" ? refuse("lastIndexOf") : super.lastIndexOf(sought, from);
  }

  /** @param {number | string} value @param {number} [start] @param {number} [end] */
  fill(value, start, end) {
    return typeof value === "string" ? refuse("buffer.fill") : super.fill(value, start, end);
  }

  /** @param {Uint8Array} target */
  copy(target, at = 0, start = 0, end = this.length) {
    const piece = this.subarray(start, Math.min(end, start + target.length - at));
    target.set(piece, at);
    return piece.length;
  }

  /** @param {string} text */
  write(text, at = 0) {
    return bytesOf(text).copy(this, at);
  }
}
// Any other name is looked up past our own.
Object.setPrototypeOf(Bytes.prototype, partly("bytes", Object.create(Uint8Array.prototype)));

/** @param {string | ArrayLike<number>} source @param {string} [encoding] */
export function bytesOf(source, encoding) {
  checkEncoding(encoding);
  return new Bytes(typeof source === "string" ? encode(source) : source);
}

/** Text if an encoding is asked for, as Node gives it. @param {Bytes} bytes @param {any} options */
export function inEncoding(bytes, options) {
  const encoding = options?.encoding ?? (typeof options === "string" && options);
  return encoding ? bytes.toString(encoding) : bytes;
}

export const Buffer = partly("Buffer", {
  from: bytesOf,
  alloc: (/** @type {number} */ size, value = 0) => new Bytes(size).fill(value),
  allocUnsafe: (/** @type {number} */ size) => new Bytes(size),
  concat: (/** @type {Uint8Array[]} */ parts) => new Bytes(parts.flatMap((part) => [...part])),
  byteLength: (/** @type {string} */ text) => bytesOf(text).length,
  isBuffer: (/** @type {unknown} */ value) => value instanceof Bytes,
  [Symbol.hasInstance]: (/** @type {unknown} */ value) => value instanceof Bytes,
});
