// Python, run by Pyodide. The .py files beside this one are the other half.
/** @import { Job } from "../../../protocol.js" */
/** @import { Language, Notes, Options, Program } from "../../language.js" */
import { reachableTokens } from "../../explain/tokens.js";
import { meter } from "../../judge/meter.js";
import { Fault, isMethod, textOf } from "../../language.js";
import { syntax } from "./syntax.js";

const FILES = ["dialect", "faults", "follower", "machine", "program", "values"];
const CTRL_C = 2;
const STEPS_BETWEEN_READS = 50;
const READS_BETWEEN_PRESSES = 20; // Python needs a few steps to act on a press.
const PAGE_BYTES = 2 ** 16;

/** @type {any} Pyodide. */
let pyodide;
/** @type {any} The class in program.py, */
let PythonProgram;
/** @type {any} and the latest object of it. */
let latest;
let isMetered = false;
let reads = 0;
let bytesHeld = 0;

/** @type {Language} */
export const python = {
  syntax,
  follows: true,
  slowness: 3,
  load,
  // LeetCode's “Python” is Python 2, where / rounds down.
  compile: async (job, options) => compile(job, options, looksLikePython2(job)),
  // Only a new worker gives memory back.
  isSpoilt: () => bytesHeld > meter.mostBytes / 2,
};

/** @param {Job} job */
async function load({ task }) {
  if (PythonProgram) return;
  const { loadPyodide } = await import(`${task.packages.pyodide}pyodide.mjs`);
  const texts = Promise.all(FILES.map((name) => textOf(`${name}.py`, import.meta.url)));
  pyodide = await loadPyodide({ indexURL: task.packages.pyodide });
  const decoder = new TextDecoder();
  pyodide.setStdout({
    /** @param {Uint8Array} bytes */
    write(bytes) {
      meter.print(decoder.decode(bytes, { stream: true }));
      return bytes.length;
    },
  });
  pyodide.setStdin({ stdin: () => null }); // machine.py puts a real file in its place.
  pyodide.setStderr({ write: (/** @type {Uint8Array} */ bytes) => bytes.length });
  pyodide.FS.mkdir("/runner");
  (await texts).forEach((text, at) => pyodide.FS.writeFile(`/runner/${FILES[at]}.py`, text));
  PythonProgram = pyodide.runPython(
    "import sys; sys.path.append('/runner'); from program import Program; sys.path.pop(); Program",
  );
  // Python takes this for a shared array, and reads its first cell as it runs. A getter lets the
  // meter stop a loop with no second thread, no change to the code, and no new worker.
  pyodide.setInterruptBuffer({
    get 0() {
      const isStopped = isMetered && meter.count(STEPS_BETWEEN_READS);
      return isStopped && ++reads % READS_BETWEEN_PRESSES === 0 ? CTRL_C : 0;
    },
    set 0(_) {},
  });
  limitMemory();
}

/** Python raises MemoryError when its memory cannot grow. */
function limitMemory() {
  const { grow } = WebAssembly.Memory.prototype;
  WebAssembly.Memory.prototype.grow = function (pages) {
    bytesHeld = this.buffer.byteLength + Number(pages) * PAGE_BYTES;
    if (isMetered && bytesHeld > meter.mostBytes) throw new RangeError("over the limit");
    return grow.call(this, pages);
  };
}

/** Its starter code has these, and Python3's has not. @param {Job} job */
function looksLikePython2({ code, task }) {
  return isMethod(task) && /Solution\s*\(object\)|:type \w+:/.test(code) && !/\) *->/.test(code);
}

/**
 * @param {Job} job
 * @param {Options | undefined} options
 * @param {boolean} isPython2
 * @returns {Program}
 */
function compile(job, options, isPython2) {
  const { watcher, editOf } = options ?? {};
  /** @param {number} line @param {string} happened */
  const onStep = (line, happened) => watcher?.add(line, JSON.parse(happened));
  latest?.destroy();
  const program = PythonProgram.callKwargs(job.code, JSON.stringify(job.task), {
    is_edit: Boolean(editOf),
    is_python_2: isPython2,
    on_step: watcher && onStep,
  });
  latest = program;
  unwrap(program.compile());
  const ask = program.ask; // Each look into a Python object takes time.
  const { newer } = program;
  return {
    hasRead: () => pyodide.FS.getStream(0)?.position !== 0,
    run(input) {
      metered(() => {
        const fault = program.run(input);
        meter.file = program.remove_files();
        return fault;
      });
    },
    start: () => void metered(() => program.start()),
    ask: (x, y) => metered(() => ask(x, y)),
    notes: () => notesOn(job, isPython2, newer),
  };
}

/** @param {Job} job @param {boolean} isPython2 @param {string} newer @returns {Notes} */
function notesOn(job, isPython2, newer) {
  const tokens = reachableTokens(job, syntax);
  /** @type {Notes} */
  const notes = {};
  // A list takes half the memory here that it takes on a 64-bit judge.
  if (python.isSpoilt()) notes.ifRight = new Fault("memory");
  if (newer) notes.ifRight = new Fault("newer", newer);
  const narrow = tokens.find(({ text }) => /^(maxsize|hash|getsizeof|calcsize)$/.test(text));
  if (narrow) notes.ifWrong = new Fault("narrow", narrow.text, narrow.line);
  if (isPython2 && tokens.some(({ text }) => text === "/" || text === "/=")) {
    notes.reading = {
      compile: async () => compile(job, {}, false),
      ifOnlyOurs: "only-python-2",
      ifOnlyOther: "only-python-3",
    };
  }
  return notes;
}

/** @param {() => any} call */
function metered(call) {
  isMetered = true;
  const reply = call();
  isMetered = false;
  return unwrap(reply);
}

/** program.py gives a fault as a tuple, and an answer as text. @param {any} reply @returns {string} */
function unwrap(reply) {
  if (typeof reply !== "object") return reply;
  const [kind, text, line] = reply.toJs();
  reply.destroy();
  throw new Fault(kind === "interrupted" ? meter.stop : kind, text, line);
}
