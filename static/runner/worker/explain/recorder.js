// Keeps a row for each line that ran on one case. It is the Watcher that a language reports to.
/** @import { Ending, Job } from "../language.js" */
/** @import { Cause, Row, Steps } from "../../protocol.js" */
import { shown } from "../judge/answers.js";

const MOST_TESTS = 4; // In one row.

/** @param {Row} row */
const didSomething = ({ values, printed, returned }) => !!(values.length || printed || returned);

export class Recorder {
  isOn = false;
  /** The rows from before the input was read, by line. @type {Map<number, Row>} */
  early = new Map();
  /** @type {Set<number>} */
  repeated = new Set();
  /** @type {Row[]} */
  first = [];
  /** @type {Row[]} */
  last = [];
  /** @type {Set<number>} */
  lines = new Set();
  count = 0;
  leftOut = 0;
  printedSoFar = 0;
  isCut = false;
  /** @type {Map<string, Ending>} */
  endings = new Map();

  /** @param {Job} job */
  constructor({ code, task, meter }) {
    this.meter = meter;
    this.code = code.split("\n");
    this.limits = task.limits;
    this.half = task.limits.step_rows / 2;
  }

  /** A loop that runs before the input is read only fills a table. @param {number} line */
  wants(line) {
    return this.isOn && (!this.repeated.has(line) || this.meter.hasRead());
  }

  /** @param {number} line @param {Partial<Row>} happened */
  add(line, happened) {
    if (!this.isOn) return;
    const row = this.rowOf(line, happened);
    if (!this.meter.hasRead()) {
      if (this.early.has(line) && !row.tests.length) this.repeated.add(line);
      if (!row.tests.length) this.early.set(line, row);
      return;
    }
    this.lines.add(line);
    this.keep(row);
    if (++this.count < this.limits.followed_lines) return;
    this.isOn = false;
    this.isCut = true;
    this.meter.stop ||= "stuck";
  }

  /** @param {string} name @param {number} [end] */
  endsWithNothing(name, end) {
    const row = this.last.at(-1) ?? this.first.at(-1);
    if (row && this.isOn && /^\w+$/.test(name))
      this.endings.set(name, { name, line: row.line, end });
  }

  /** @param {number} line @param {Partial<Row>} happened @returns {Row} */
  rowOf(line, { tests = [], values = [], returned }) {
    /** @param {string} text */
    const cut = (text) => shown(text, this.limits.value_characters);
    const printed = cut(this.meter.printed.slice(this.printedSoFar));
    this.printedSoFar = this.meter.printed.length;
    return {
      line,
      tests,
      values: values.map(([name, text]) => [name, cut(text)]),
      printed,
      returned: returned && cut(returned),
    };
  }

  /** A test and what it guards may share a line, and so they share a row. @param {Row} row */
  keep(row) {
    const rows = this.last.length ? this.last : this.first;
    const previous = rows.at(-1);
    if (previous?.line === row.line) {
      if (!didSomething(row) && !row.tests.length) return;
      if (!didSomething(previous) && previous.tests.length < MOST_TESTS) {
        row.tests = [...previous.tests, ...row.tests];
        rows.pop();
      }
    }
    (this.first.length < this.half ? this.first : this.last).push(row);
    if (this.last.length > this.half) {
      this.last.shift();
      this.leftOut++;
    }
  }

  /**
   * Of what came before the input, only what the later lines use is no noise.
   * @param {Cause} [fault]
   * @returns {Steps}
   */
  end(fault) {
    const lastWords = this.rowOf(0, {});
    if (this.isOn && lastWords.printed) this.keep(lastWords);
    if (this.isOn && fault?.line) this.keep(this.rowOf(fault.line, {}));
    this.isOn = false;
    const lines = [...this.lines];
    const text = lines.map((line) => this.code[line - 1]).join(" ");
    const used = new Set(text.match(/[\p{L}\d_$]+/gu));
    const early = [...this.early.values()].filter(
      ({ line, values, printed }) =>
        !this.repeated.has(line) && (printed || values.some(([name]) => used.has(name) || !text)),
    );
    const first = [...early, ...this.first];
    const { last, isCut, half } = this;
    if (first.length + last.length <= 2 * half && !this.leftOut) {
      return { first: [...first, ...last], last: [], leftOut: 0, lines, isCut };
    }
    const leftOut = this.leftOut + Math.max(0, first.length - half);
    return { first: first.slice(0, half), last, leftOut, lines, isCut };
  }
}
