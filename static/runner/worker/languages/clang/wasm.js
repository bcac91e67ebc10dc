// Runs what the compiler has made, and finds the learner's line when it stops.
/** @import { Job, Program } from "../../language.js" */
/** @import { Compiler } from "./compiler.js" */
import { Fault, isDeep } from "../../language.js";
import { Sanitizer } from "./sanitizer.js";

class Halt extends Error {}

const NO_SUCH_FILE = 44; // WASI's numbers for these two errors.
const NO_MEMORY = 48;
const BELOW_STACK_POINTER = 2 ** 16; // A function that calls no other may use bytes there.
/** @type {Record<string, string>} clang's words for a failed check, and ours. */
const PLAIN_CAUSES = {
  "Integer divide or remainder overflowed": "Division by zero",
  "Alignment, null, or object-size error": "A null pointer was used",
  "Execution reached the end of a value-returning function without returning a value":
    "The function ended with no return",
};

/**
 * @param {Compiler} compiler
 * @param {Uint8Array<ArrayBuffer>} bytes
 * @param {Job} job
 * @param {{ catches?: boolean, copy?: { number: number } }} options For `copy`, see copies.js.
 * @returns {Promise<Program>}
 */
export async function wasmProgram(compiler, bytes, { task, meter }, { catches, copy }) {
  const { WASI, File, OpenFile, ConsoleStdout, PreopenDirectory } = compiler.wasi;
  const module = await WebAssembly.compile(bytes);
  const decoder = new TextDecoder();
  const stackBytes = task.c.stack_megabytes * 2 ** 20;
  /** @type {Map<string, ReturnType<typeof explain>>} One fault may come in thousands of cases. */
  const explained = new Map();
  /** @type {any} Those of the run under way. */
  let system;
  /** @type {any} */
  let exports;
  /** @type {any} */
  let input;
  /** @type {Sanitizer} */
  let sanitizer;
  /** @type {string | null} */
  let answer;
  let complaint = "";
  Reflect.set(Error, "stackTraceLimit", 50); // Enough to reach from the library to the learner's code.

  /** @param {number} address @param {number} length */
  const textAt = (address, length) =>
    decoder.decode(new Uint8Array(exports.memory.buffer, address, length));

  const env = {
    __sanitizer_cov_trace_pc() {
      if (meter.count(1)) throw new Halt();
    },
    __cxa_allocate_exception() {
      throw new Halt();
    },
    __cxa_throw() {},
    clock: () => BigInt(Math.round(meter.now() * 1e6)), // WASI counts nanoseconds.
    last_coin_copy: () => copy?.number,
    system: () => -1, // For system("pause").
    /** @param {number} address @param {number} length */
    answer(address, length) {
      answer = address ? textAt(address, length) : null;
    },
  };

  /** @param {string} text */
  function instantiate(text) {
    input = new OpenFile(new File(new TextEncoder().encode(text)));
    /** @param {(text: string) => void} take */
    const stream = (take) =>
      new ConsoleStdout((/** @type {Uint8Array} */ each) => take(decoder.decode(each)));
    const streams = [
      input,
      stream((printed) => meter.print(printed)),
      stream((printed) => (complaint = (complaint + printed).slice(-1000))),
      new PreopenDirectory(".", new Map()), // Without a folder, we would never hear of a file.
    ];
    system = new WASI(["main"], [], streams, { debug: false });
    const { path_open: open } = system.wasiImport;
    /** @param {number[]} values The third and fourth are the file's name. */
    function path_open(...values) {
      const name = textAt(values[2], values[3]);
      const result = open(...values);
      if (!meter.file || result === NO_SUCH_FILE) meter.file = name;
      return result;
    }
    sanitizer = new Sanitizer();
    const imports = {
      env: { ...env, ...sanitizer.imports() },
      wasi_snapshot_preview1: { ...system.wasiImport, path_open },
    };
    exports = sanitizer.exports = new WebAssembly.Instance(module, imports).exports;
  }

  /** @param {any} error @param {ReturnType<typeof explain>} explanation */
  function faultOf(error, { cause, line }) {
    if (meter.stop) return new Fault(meter.stop, "", line);
    if (error.fault) return new Fault(error.fault.kind, error.fault.text, line);
    if (isDeep(error)) return new Fault("deep");
    if (isOutOfMemory()) return new Fault("memory", "", line);
    if (wasRefusedMemory()) return new Fault("large");
    const lastWords = complaint.trim().split("\n").at(-1) ?? "";
    if (error instanceof Halt || /-fno-exceptions/.test(lastWords)) {
      return new Fault(
        catches ? "throw" : "crash",
        "An exception was thrown, and not caught",
        line,
      );
    }
    // WebAssembly cannot call a function with other parameters than it has, as old C does.
    if (/signature_mismatch|undefined_weak|bitcast_invalid/.test(error.stack)) {
      return new Fault("crash", "A function has other parameters than its caller gives", line);
    }
    if (/^signed integer|^negation/i.test(cause ?? "")) return new Fault("overflow", "", line);
    if (cause) return new Fault("crash", cause, line);
    const failed = /^Assertion failed: (.*) \(code\.\w+: .*: (\d+)\)$/.exec(lastWords);
    if (failed) return new Fault("assert", failed[1], Number(failed[2]));
    const isAbort = /unreachable/i.test(error.message);
    return new Fault("crash", isAbort ? lastWords || "abort()" : error.message, line);
  }

  /** `new` ends the program when it gets no memory, and `malloc` gives a null pointer. */
  function isOutOfMemory() {
    const heap = exports.memory.buffer.byteLength - stackBytes;
    return heap > 0.9 * meter.mostBytes || exports.__stack_pointer.value < 0;
  }

  /** One block was larger than the limit, though it may never have been used. */
  function wasRefusedMemory() {
    const memory = new DataView(exports.memory.buffer);
    const errno = exports.errno && memory.getInt32(exports.errno.value, true);
    return errno === NO_MEMORY || /bad_alloc/.test(complaint);
  }

  /** @template Result @param {() => Result} call */
  function guarded(call) {
    complaint = "";
    const stackTop = exports.__stack_pointer.value;
    try {
      return call();
    } catch (/** @type {any} */ error) {
      if (copy) throw new Fault("crash"); // Finding the line takes time.
      const explanation = explained.get(error.stack) ?? explain(compiler, bytes, error.stack);
      explained.set(error.stack, explanation);
      throw faultOf(error, explanation);
    } finally {
      // A crash leaves the stack as it was.
      const lowest = Math.max(0, exports.__stack_pointer.value - BELOW_STACK_POINTER);
      if (exports.__stack_pointer.value !== stackTop) sanitizer.mark(lowest, stackTop, 0);
      exports.__stack_pointer.value = stackTop;
    }
  }

  return {
    notes: () => ({}),
    hasRead: () => Boolean(input.file_pos),
    meter,
    run(text) {
      instantiate(text);
      const code = guarded(() => system.start({ exports }));
      if (code) throw new Fault("crash", `The program ended with exit code ${code}`);
    },
    start() {
      instantiate("");
      guarded(() => system.initialize({ exports }));
    },
    ask(x, y) {
      guarded(() => exports.last_coin_ask(x, y));
      if (answer === null) throw new Fault("no-value", "NULL");
      return answer;
    },
  };
}

/**
 * The learner's line in an error's stack, and the check that failed there, from the debug data.
 * @param {Compiler} compiler
 * @param {Uint8Array} bytes
 * @param {unknown} stack
 * @returns {{ cause?: string, line: number }}
 */
function explain(compiler, bytes, stack) {
  const start = codeSectionStart(bytes);
  const places = [...String(stack).matchAll(/wasm-function\[\d+\]:(0x\w+)/g)];
  const addresses = new Set(places.map((place) => (Number(place[1]) - start).toString(16)));
  if (!addresses.size) return { line: 0 };
  let frames = "";
  /** @param {Uint8Array | null} text */
  const stdout = (text) => (frames += new TextDecoder().decode(text ?? undefined));
  const options = { stdout, stderr: null, synchronously: true, decodeASCII: false };
  compiler.llvm.runLLVM(
    ["addr2line", "-fi", "-e", "a.out", ...addresses],
    { "a.out": bytes },
    options,
  );
  const cause = /__clang_trap_msg\$[^$]*\$(?:.* failed: )?(.*)/.exec(frames)?.[1];
  return {
    cause: cause && (PLAIN_CAUSES[cause] ?? cause),
    line: Number(/\/code\.\w+:([1-9]\d*)/.exec(frames)?.[1] ?? 0),
  };
}

/**
 * A stack counts bytes from the start of the file, and debug data from the start of the code.
 * @param {Uint8Array} bytes
 */
function codeSectionStart(bytes) {
  const HEADER = 8;
  const CODE_SECTION = 10;
  let at = HEADER;
  for (;;) {
    const section = bytes[at++];
    let size = 0;
    for (let shift = 0, hasMore = true; hasMore; shift += 7) {
      size |= (bytes[at] & 127) << shift;
      hasMore = bytes[at++] > 127;
    }
    if (section === CODE_SECTION) return at;
    at += size;
  }
}
