// Stands in for Node's Buffer, as far as solutions use one to read plain text.

export class Bytes extends Uint8Array {
  /** @param {string} [encoding] @param {number} [start] @param {number} [end] */
  toString(encoding = "utf8", start, end) {
    if (!/^(utf-?8|ascii|latin1|binary)$/i.test(encoding)) {
      throw new TypeError(`Unknown encoding: ${encoding}`);
    }
    return new TextDecoder().decode(this.subarray(start, end));
  }

  /** @param {number | string} sought @param {number} [from] */
  indexOf(sought, from) {
    if (typeof sought !== "string") return super.indexOf(sought, from);
    if (sought.length === 1) return super.indexOf(sought.charCodeAt(0), from);
    return this.toString().indexOf(sought, from);
  }
}

/** @param {string} text */
export const bytesOf = (text) => new Bytes(new TextEncoder().encode(text));

/** Bytes, unless an encoding is asked for. @param {string} text @param {any} options */
export function inEncoding(text, options) {
  const encoding = typeof options === "string" ? options : options?.encoding;
  return encoding ? bytesOf(text).toString(encoding) : bytesOf(text);
}

export const Buffer = {
  alloc: (/** @type {number} */ size) => new Bytes(size),
  allocUnsafe: (/** @type {number} */ size) => new Bytes(size),
  concat: (/** @type {Uint8Array[]} */ parts) => new Bytes(parts.flatMap((part) => [...part])),
};
