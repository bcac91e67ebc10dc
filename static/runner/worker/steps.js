// What the code did on one case: a row for each line that ran. Each language reports to `steps`.
/* global LIMITS, task, meter, Fault, startMethod, callMethod, callAlone */
/* exported steps, followCase */

const steps = {
  isOn: false,

  begin(code) {
    this.code = code.split("\n");
    this.early = new Map(); // The rows from before the input was read, by line.
    this.repeated = new Set();
    this.first = [];
    this.last = [];
    this.lines = new Set();
    this.count = this.leftOut = this.printedSoFar = 0;
    this.isCut = false;
  },

  /** A loop that runs before the input is read only fills a table. */
  wants(line) {
    return this.isOn && (!this.repeated.has(line) || meter.hasRead());
  },

  /** `values` are pairs of a name and a text. `returned` is a text, if the line returned one. */
  add(line, values, returned) {
    if (!this.isOn) return;
    const printed = this.cut(meter.printed.slice(this.printedSoFar));
    this.printedSoFar = meter.printed.length;
    const texts = values.map(([name, text]) => [name, this.cut(text)]);
    const row = { line, values: texts, printed, returned: returned && this.cut(returned) };
    if (!meter.hasRead()) {
      if (this.early.has(line)) this.repeated.add(line);
      return void this.early.set(line, row);
    }
    this.lines.add(line);
    this.keep(row);
    if (++this.count < LIMITS.followed_lines) return;
    this.isOn = false;
    this.isCut = true;
    meter.stop ??= "stuck";
  },

  cut: (text) =>
    text.length > LIMITS.value_characters ? `${text.slice(0, LIMITS.value_characters)}…` : text,

  /** A test and what it guards may share a line, and so they share a row. */
  keep(row) {
    const isEmpty = ({ values, printed, returned }) => !(values.length || printed || returned);
    const rows = this.last.length ? this.last : this.first;
    if (rows.at(-1)?.line === row.line) {
      if (isEmpty(row)) return;
      if (isEmpty(rows.at(-1))) rows.pop();
    }
    const half = LIMITS.step_rows / 2;
    (this.first.length < half ? this.first : this.last).push(row);
    if (this.last.length > half) {
      this.last.shift();
      this.leftOut++;
    }
  },

  /** Of what came before the input, only what the later lines use is no noise. */
  end(fault) {
    const printed = this.cut(meter.printed.slice(this.printedSoFar));
    if (this.isOn && printed) this.keep({ line: 0, values: [], printed });
    if (this.isOn && fault?.line) this.keep({ line: fault.line, values: [], printed: "" });
    this.isOn = false;
    const text = [...this.lines].map((line) => this.code[line - 1]).join(" ");
    const used = new Set(text.match(/[\p{L}\d_$]+/gu));
    const isUsed = ([name]) => used.has(name) || !used.size;
    const matters = ({ line, values, printed }) =>
      !this.repeated.has(line) && (printed || values.some(isUsed));
    const first = [...this.early.values()].filter(matters).concat(this.first);
    const half = LIMITS.step_rows / 2;
    const { last, lines, isCut } = this;
    const leftOut = this.leftOut + Math.max(0, first.length - half);
    if (first.length + last.length <= LIMITS.step_rows && !this.leftOut) {
      return { first: [...first, ...last], last: [], leftOut: 0, lines: [...lines], isCut };
    }
    return { first: first.slice(0, half), last, leftOut, lines: [...lines], isCut };
  },
};

/** `known` is the outcome of this case in the whole run, if it was a part of one. */
async function followCase(code, program, position, known) {
  const SHOWN_CHARACTERS = 1000;

  async function call(subject, onStart) {
    meter.begin(LIMITS.run_seconds);
    try {
      if (task.isMethod) startMethod(subject);
    } catch (error) {
      if (error instanceof Fault) return { mark: "-", fault: error };
      throw error;
    }
    onStart?.();
    return task.isMethod ? callMethod(subject, position) : callAlone(subject, position);
  }

  if (!program.followed) {
    const outcome = await call(program);
    const more = meter.printed.length > SHOWN_CHARACTERS ? "…" : "";
    return { outcome, printed: meter.printed.slice(0, SHOWN_CHARACTERS) + more };
  }
  steps.begin(code);
  // What stands outside a method is no part of a case.
  const outcome = await call(program.followed(), () => (steps.isOn = true));
  const rows = steps.end(outcome.fault);
  // Following is slow. What it could not finish, the code alone still may.
  const wasStopped = ["stuck", "slow"].includes(outcome.fault?.kind);
  if (!wasStopped) return { ...rows, outcome };
  return { ...rows, isCut: true, outcome: known ?? (await call(program)) };
}
