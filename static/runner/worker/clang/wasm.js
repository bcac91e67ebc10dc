// Runs what clang.js has compiled, and finds the learner's line when it stops.
/* global SOURCE, LIMITS, JUDGE, language, task, meter, Fault */
/* exported wasmProgram */

class Halt extends Error {}

// clang's words for a failed check, and ours.
const PLAIN_CAUSES = {
  "Integer divide or remainder overflowed": "Division by zero",
  "Alignment, null, or object-size error": "A null pointer was used",
  "Execution reached the end of a value-returning function without returning a value":
    "The function ended with no return",
};

/** Finding a fault's line takes time, and a search has no use for it. */
async function wasmProgram(bytes, { findsLines = true, catches = false }) {
  const { WASI, File, OpenFile, ConsoleStdout } = language.shim;
  const module = await WebAssembly.compile(bytes);
  const decoder = new TextDecoder();
  const explained = new Map(); // By stack, since one fault may come up in thousands of cases.
  let system, instance, answer, stackTop, complaint, copy;
  Error.stackTraceLimit = 50; // Enough to reach from the library up to the learner's code.

  const env = {
    __sanitizer_cov_trace_pc() {
      if (meter.count(1)) throw new Halt();
    },
    __cxa_allocate_exception() {
      throw new Halt("throw");
    },
    __cxa_throw() {},
    clock: () => BigInt(Math.round(performance.now() * 1e6)), // WASI counts nanoseconds.
    last_coin_copy: () => copy,
    system: () => -1, // For system("pause").
    answer(address, length) {
      answer = address
        ? decoder.decode(new Uint8Array(instance.exports.memory.buffer, address, length))
        : null;
    },
  };

  function instantiate(input) {
    const streams = [
      new OpenFile(new File(new TextEncoder().encode(input))),
      new ConsoleStdout((printed) => meter.print(decoder.decode(printed))),
      new ConsoleStdout(
        (printed) => (complaint = (complaint + decoder.decode(printed)).slice(-1000)),
      ),
    ];
    system = new WASI(["main"], [], streams, { debug: false });
    instance = new WebAssembly.Instance(module, { env, wasi_snapshot_preview1: system.wasiImport });
  }

  function faultOf(error, { cause, line }) {
    if (meter.stop) return new Fault(meter.stop, "", line);
    const thrown = new Fault(
      catches ? "throw" : "crash",
      "An exception was thrown, and not caught",
      line,
    );
    if (error instanceof Halt) return thrown;
    if (Fault.isDeep(error)) return new Fault("deep");
    if (isOutOfMemory()) return new Fault("memory", "", line);
    // WebAssembly cannot call a function with other parameters than it has, as old C does.
    if (/signature_mismatch|undefined_weak|bitcast_invalid/.test(error.stack)) {
      return new Fault(
        "unsupported",
        "A function has other parameters than its caller gives",
        line,
      );
    }
    if (cause) {
      // LeetCode checks these too. Codeforces runs on, and is sometimes lucky.
      const isUnchecked = !task.isMethod && /no return|bounds|empty/.test(cause);
      return new Fault(isUnchecked ? "unchecked" : "crash", cause, line);
    }
    const isAbort = /unreachable/i.test(error.message); // As after a failed assert, which says why.
    const lastWords = complaint.trim().split("\n").at(-1);
    if (/-fno-exceptions/.test(lastWords)) return thrown;
    return new Fault("crash", isAbort ? lastWords || "abort()" : error.message, line);
  }

  /** `new` ends the program when it gets no memory, and `malloc` gives a null pointer. */
  function isOutOfMemory() {
    const { memory, __stack_pointer: stack } = instance.exports;
    const most = (JUDGE.stack_megabytes + LIMITS.memory_megabytes) * 2 ** 20;
    const isHeapFull = memory.buffer.byteLength > 0.95 * most;
    return isHeapFull || /bad_alloc/.test(complaint) || stack.value < 0;
  }

  function guarded(call) {
    complaint = "";
    try {
      return call();
    } catch (error) {
      if (!findsLines) throw new Fault("crash");
      if (!explained.has(error.stack)) explained.set(error.stack, explain(error, bytes));
      throw faultOf(error, explained.get(error.stack));
    }
  }

  return {
    /** See copies.js. */
    asCopy(number) {
      copy = number;
      return this;
    },
    hasRead: () => system.fds[0]?.file_pos !== 0n,
    run(input) {
      instantiate(input);
      const code = guarded(() => system.start(instance));
      if (code) throw new Fault("crash", `The program ended with exit code ${code}`);
    },
    start() {
      instantiate("");
      stackTop = instance.exports.__stack_pointer.value;
      guarded(() => system.initialize(instance));
    },
    ask(x, y) {
      instance.exports.__stack_pointer.value = stackTop; // A crash leaves it where it was.
      guarded(() => instance.exports.ask(x, y));
      if (answer === null) throw new Fault("no-value", "NULL");
      return answer;
    },
  };
}

/** The learner's line in an error's stack, and the check that failed there, from the debug data. */
function explain(error, bytes) {
  const start = codeSectionStart(bytes);
  const places = [...String(error.stack).matchAll(/wasm-function\[\d+\]:(0x\w+)/g)];
  const addresses = [...new Set(places.map((place) => (place[1] - start).toString(16)))];
  if (!addresses.length) return { line: 0 };
  let frames = "";
  const stdout = (text) => (frames += new TextDecoder().decode(text ?? undefined));
  const options = { stdout, stderr: null, synchronously: true, decodeASCII: false };
  language.llvm.runLLVM(
    ["addr2line", "-fi", "-e", "a.out", ...addresses],
    { "a.out": bytes },
    options,
  );
  const cause = /__clang_trap_msg\$[^$]*\$(?:.* failed: )?(.*)/.exec(frames)?.[1];
  return {
    cause: PLAIN_CAUSES[cause] ?? cause,
    line: Number(new RegExp(`/${SOURCE}:([1-9]\\d*)`).exec(frames)?.[1] ?? 0),
  };
}

/** A stack counts bytes from the start of the file, and debug data from the start of the code. */
function codeSectionStart(bytes) {
  const HEADER = 8,
    CODE_SECTION = 10;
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
