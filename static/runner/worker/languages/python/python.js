// Python, run by Pyodide. The .py files beside this one are the other half.
/** @import { Job, Language, Notes, Options, Program } from "../../language.js" */
import { noMethod } from "../../explain/advice.js";
import { bareCode, reachableTokens } from "../../tokens.js";
import { Fault, isMethod, textOf } from "../../language.js";
import { syntax } from "./syntax.js";

const FILES = ["dialect.py", "faults.py", "follower.py", "machine.py", "program.py", "values.py"];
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
let isFull = false;

/** @type {Language} */
export const python = {
  syntax,
  follows: true,
  slowness: 3,
  load,
  // LeetCode's “Python” is Python 2, where / rounds down.
  compile: async (job, options) => compile(job, options, looksLikePython2(job)),
  // Only a new worker gives memory back.
  isSpoilt: () => isFull,
  namesIn: (owner) => PythonProgram.names_in(owner).split(" "),
};

/** @param {Job} job */
async function load({ task, meter }) {
  if (PythonProgram) return;
  const { loadPyodide } = await import(`${task.packages.pyodide}pyodide.mjs`);
  const texts = Promise.all(FILES.map((name) => textOf(name, import.meta.url)));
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
  (await texts).forEach((text, at) => pyodide.FS.writeFile(`/runner/${FILES[at]}`, text));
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
  limitMemory(meter);
}

/** Python raises MemoryError when its memory cannot grow. @param {Job["meter"]} meter */
function limitMemory(meter) {
  const { grow } = WebAssembly.Memory.prototype;
  WebAssembly.Memory.prototype.grow = function (pages) {
    const bytesHeld = this.buffer.byteLength + Number(pages) * PAGE_BYTES;
    isFull ||= isMetered && bytesHeld > meter.mostBytes / 2;
    if (isMetered && bytesHeld > meter.mostBytes) throw new RangeError("over the limit");
    return grow.call(this, pages);
  };
}

/** Its starter code has this, and Python3's has not. @param {Job} job */
function looksLikePython2({ code, task }) {
  const bare = bareCode(code, syntax);
  return isMethod(task) && /Solution\s*\(object\)/.test(bare) && !/\) *->/.test(bare);
}

/**
 * @param {Job} job
 * @param {Options | undefined} options
 * @param {boolean} isPython2
 * @returns {Program}
 */
function compile(job, options, isPython2) {
  const { watcher, editOf } = options ?? {};
  const { meter } = job;
  /** @param {number} line @param {string} happened */
  const onStep = (line, happened) => {
    const { ends, ...row } = JSON.parse(happened);
    if (ends) watcher?.endsWithNothing(ends);
    else watcher?.add(line, row);
  };
  latest?.destroy();
  const program = PythonProgram.callKwargs(job.code, JSON.stringify(job.task), {
    is_edit: Boolean(editOf),
    is_python_2: isPython2,
    on_step: watcher && onStep,
  });
  latest = program;
  metered(meter, () => program.compile(), false);
  const ask = program.ask; // Each look into a Python object takes time.
  return {
    hasRead: () => pyodide.FS.getStream(0)?.position !== 0,
    run(input) {
      metered(meter, () => {
        const fault = program.run(input);
        meter.file = program.remove_files();
        return fault;
      });
    },
    start() {
      if (!metered(meter, () => program.start())) throw noMethod(job, syntax);
    },
    ask: (x, y) => metered(meter, () => ask(x, y)),
    meter,
    notes: () => notesOn(job, isPython2),
  };
}

/** @param {Job} job @param {boolean} isPython2 @returns {Notes} */
function notesOn(job, isPython2) {
  const tokens = reachableTokens(job, syntax);
  /** @type {Notes} */
  const notes = {};
  const narrow = tokens.find(({ text }) => /^(maxsize|hash|getsizeof|calcsize)$/.test(text));
  if (narrow) notes.ifWrong = { kind: "narrow", text: narrow.text };
  if (isPython2 && tokens.some(({ text }) => text === "/" || text === "/=")) {
    notes.reading = {
      compile: async () => compile(job, {}, false),
      ifOnlyOurs: "only-python-2",
      ifOnlyOther: "only-python-3",
    };
  }
  return notes;
}

/**
 * program.py gives a fault as a tuple, and an answer as text.
 * @param {Job["meter"]} meter
 * @param {() => any} call
 * @returns {string}
 */
function metered(meter, call, isTheLearners = true) {
  isMetered = isTheLearners;
  const reply = call();
  isMetered = false;
  if (typeof reply !== "object") return reply;
  const [kind, text, line] = reply.toJs();
  reply.destroy();
  throw new Fault((kind === "stuck" && meter.stop) || kind, text, line);
}
