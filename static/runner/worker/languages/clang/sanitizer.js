// Stops a program that uses memory which is not its own, as LeetCode's AddressSanitizer does.
//
// clang puts a check before each read and write. It looks at the shadow: one byte for each eight
// of the memory, which says how many of them may be used. clang has no library for this in
// WebAssembly, so this is that library. The shadow lies at address 0, below all that the stack uses.
import { Fault } from "../../language.js";

const GAP = 32; // Bytes on each side of a block, which nothing may touch.
const FORBIDDEN = 0xfa;
const KEPT_FREED = 256; // So many freed blocks stay forbidden before they are used again.
const SHADOW_VALUES = ["00", "f1", "f2", "f3", "f5", "f8"];
const SIZES = [1, 2, 4, 8, 16];
const UNUSED = [
  "__asan_init",
  "__asan_unregister_globals",
  "__asan_handle_no_return",
  "__asan_before_dynamic_init",
  "__asan_after_dynamic_init",
  "__sanitizer_annotate_contiguous_container",
  "__sanitizer_annotate_double_ended_contiguous_container",
];
const ALLOCATORS = ["malloc", "calloc", "realloc", "free"];
const IN_METHOD_H = ["strlen", "strcpy", "strncpy", "strcat", "sprintf", "snprintf"];

/** @typedef {{ size: number, line: number, isFreed?: boolean }} Block */

export class Sanitizer {
  /** @type {Map<number, Block>} By address. */
  blocks = new Map();
  /** @type {number[]} */
  freed = [];
  /** @type {any} Those of the program that is running. */
  exports;
  view = new Uint8Array();

  get memory() {
    if (!this.view.length) this.view = new Uint8Array(this.exports.memory.buffer); // It has grown.
    return this.view;
  }

  /** What the program calls. */
  imports() {
    /** @type {Record<string, (...values: number[]) => unknown>} */
    const calls = {
      __wrap_malloc: (size) => this.allocate(size >>> 0),
      __wrap_calloc: (count, size) => this.allocate((count >>> 0) * (size >>> 0), 0),
      __wrap_realloc: (address, size) => this.resize(address, size >>> 0),
      __wrap_free: (address) => this.free(address),
      __asan_memcpy: (to, from, size) => this.copy(to, from, size >>> 0),
      __asan_memmove: (to, from, size) => this.copy(to, from, size >>> 0),
      __asan_memset: (to, value, size) => {
        this.check("writes", to, size >>> 0);
        this.memory.fill(value, to, to + size);
        return to;
      },
      __asan_register_globals: (table, count) => this.guardGlobals(table, count),
      __asan_alloca_poison: (address, size) => this.guard(address, size, GAP),
      __asan_allocas_unpoison: (top, bottom) => top && this.mark(top, bottom, 0),
      __asan_report_load_n: (address, size) => this.refuse("reads", address, size),
      __asan_report_store_n: (address, size) => this.refuse("writes", address, size),
    };
    for (const size of SIZES) {
      calls[`__asan_report_load${size}`] = (address) => this.refuse("reads", address, size);
      calls[`__asan_report_store${size}`] = (address) => this.refuse("writes", address, size);
    }
    for (const value of SHADOW_VALUES) {
      calls[`__asan_set_shadow_${value}`] = (at, size) =>
        void this.memory.fill(parseInt(value, 16), at, at + size);
    }
    for (const name of UNUSED) calls[name] = () => {};
    return calls;
  }

  /** @param {number} start @param {number} end @param {number} value */
  mark(start, end, value) {
    this.memory.fill(value, start >>> 3, end >>> 3);
  }

  /**
   * Allows `size` bytes, and forbids those before them and up to `end`.
   * @param {number} address
   * @param {number} size
   * @param {number} before
   */
  guard(address, size, before, end = address + roundedUp(size, GAP) + GAP) {
    this.mark(address - before, end, FORBIDDEN);
    this.mark(address, address + size, 0);
    if (size % 8) this.memory[(address + size) >>> 3] = size % 8;
  }

  /** @param {number} table Each of its rows begins with an address and two sizes. @param {number} count */
  guardGlobals(table, count) {
    const WORDS = 8;
    const rows = new Uint32Array(this.memory.buffer, table, count * WORDS);
    for (let at = 0; at < rows.length; at += WORDS) {
      const [address, size, sizeWithGap] = rows.subarray(at);
      this.guard(address, size, 0, address + sizeWithGap);
    }
  }

  /** Like the real one, it leaves no zeros in a block. @param {number} size */
  allocate(size, filling = 0xbe) {
    const whole = roundedUp(size, GAP) + 2 * GAP;
    const start = whole < 2 ** 31 && this.exports.last_coin_malloc(whole);
    if (!start) return 0;
    const address = start + GAP;
    this.blocks.set(address, { size, line: this.exports.last_coin_take_line() });
    this.guard(address, size, GAP);
    this.memory.fill(filling, address, address + (filling ? Math.min(size, 4096) : size));
    return address;
  }

  /** @param {number} address @param {number} size */
  resize(address, size) {
    const moved = this.allocate(size);
    if (!moved) return 0;
    const kept = Math.min(size, this.blocks.get(address)?.size ?? 0);
    this.memory.copyWithin(moved, address, address + kept);
    this.free(address);
    return moved;
  }

  /** @param {number} address */
  free(address) {
    const block = this.blocks.get(address);
    if (block?.isFreed) throw stop("It frees the same memory twice.");
    if (!block) {
      if (address && address < this.exports.__heap_base.value) {
        throw stop("It frees memory that did not come from malloc or new.");
      }
      return; // The library made it, or it is null.
    }
    block.isFreed = true;
    this.mark(address, address + roundedUp(block.size, GAP), FORBIDDEN);
    this.freed.push(address);
    // A large block is given back at once, or the memory would run out.
    if (block.size > 2 ** 18) this.giveBack(Number(this.freed.pop()));
    else if (this.freed.length > KEPT_FREED) this.giveBack(Number(this.freed.shift()));
  }

  /** @param {number} address */
  giveBack(address) {
    const size = this.blocks.get(address)?.size ?? 0;
    this.blocks.delete(address);
    this.mark(address - GAP, address + roundedUp(size, GAP) + GAP, 0);
    this.exports.last_coin_free(address - GAP);
  }

  /** @param {number} to @param {number} from @param {number} size */
  copy(to, from, size) {
    this.check("reads", from, size);
    this.check("writes", to, size, from);
    this.memory.copyWithin(to, from, from + size);
    return to;
  }

  /** @param {string} verb @param {number} address @param {number} size @param {number} [source] */
  check(verb, address, size, source) {
    const { memory } = this;
    const last = address + size - 1;
    for (let at = address >>> 3; size && at <= last >>> 3; at++) {
      const used = at === last >>> 3 ? (last % 8) + 1 : 8;
      if (memory[at] && (memory[at] > 8 || used > memory[at]))
        this.refuse(verb, address, size, source);
    }
  }

  /** @param {string} verb @param {number} address @param {number} size @param {number} [source] */
  refuse(verb, address, size, source) {
    const near = [...this.blocks].find(
      ([start, block]) =>
        start - GAP <= address && address < start + roundedUp(block.size, GAP) + GAP,
    );
    const copied = source
      ? new TextDecoder().decode(this.memory.slice(source, source + Math.min(size, 30)))
      : "";
    const needs = /^[ -~]+\0$/.test(copied)
      ? ` "${copied.slice(0, -1)}" needs ${size}, with the zero that ends it.`
      : "";
    if (!near) throw stop(`It ${verb} outside an array.${needs}`);
    const [start, { size: held, line, isFreed }] = near;
    if (isFreed) throw stop(`It ${verb} memory that it has freed.`);
    const where = address < start ? "before the start" : "past the end";
    const bytes = `${held.toLocaleString("en")} byte${held === 1 ? "" : "s"}`;
    throw stop(
      `It ${verb} ${where} of the ${bytes} from ${line ? `line ${line}` : "malloc or new"}.${needs}`,
    );
  }
}

/** @param {number} size @param {number} unit */
const roundedUp = (size, unit) => Math.ceil(size / unit) * unit;

/** An Error, since its stack tells the line. @param {string} text */
const stop = (text) => Object.assign(new Error(text), { fault: new Fault("bad-memory", text) });

export const SANITIZER = {
  imports: Object.keys(new Sanitizer().imports()),
  options: [
    "-DLAST_COIN_CHECKS_MEMORY",
    "-Xclang=-fsanitize=address",
    "-Xclang=-fsanitize-address-use-after-return=never",
    "-mllvm=-asan-mapping-offset=0",
    "-mllvm=-asan-guard-against-version-mismatch=0",
    "-mllvm=-asan-instrumentation-with-call-threshold=-1",
  ],
  /** For C. It notes the line that asks for each block. */
  linesHeader: `#ifdef LAST_COIN_CHECKS_MEMORY
    extern int last_coin_line;
    #define malloc(...) (last_coin_line = __LINE__, malloc(__VA_ARGS__))
    #define calloc(...) (last_coin_line = __LINE__, calloc(__VA_ARGS__))
    #endif`,
  link: [
    "-Wl,--export=__heap_base",
    ...[...ALLOCATORS, ...IN_METHOD_H].map((name) => `-Wl,--wrap=${name}`),
  ],
};
