// Stops code that takes too long, prints too much or stores too much, and keeps what it printed.
/** @import { Cause, Effort, FaultKind, Task } from "../../protocol.js" */

const STEPS_BETWEEN_CHECKS = 5000; // Reading the clock costs far more than a step.
const BYTES_FOR_MORE_TIME = 32 * 2 ** 20;

export class Meter {
  now = performance.now.bind(performance);
  caseMilliseconds = 0;
  mostPrinted = 0;
  mostBytes = 0;
  ends = 0;
  allowedSteps = Infinity;
  /** @type {Effort} */
  effort = { least: null, most: 0 };

  // The rest is about the call under way.
  hasRead = () => true;
  printed = "";
  /** A file that it looked for in vain, or wrote to. A judge has none. */
  file = "";
  /** An error that it caught, and that may be ours. @type {Cause | undefined} */
  hidden;
  /** What ends it, once there is something. @type {FaultKind | ""} */
  stop = "";
  steps = 0;
  nextCheck = 0;
  callEnds = 0;
  heldAtRestart = 0;

  /** Begins a run, the trial of an edit, or the following of one case. @param {Task} task */
  begin({ limits, judge }) {
    this.caseMilliseconds = limits.case_seconds * 1000;
    this.mostPrinted = limits.output_characters;
    this.mostBytes = judge.memory_megabytes * 2 ** 20;
    this.ends = this.now() + limits.run_seconds * 1000;
    this.allowedSteps = Infinity;
    this.effort = { least: null, most: 0 };
  }

  get isOutOfTime() {
    return this.now() > this.ends;
  }

  /**
   * A call's time starts once `hasRead` says that it has its input. A template may fill large
   * tables before that, which takes a browser many times as long as it takes a judge.
   */
  beginCall(hasRead = () => true) {
    this.hasRead = hasRead;
    this.printed = this.file = this.stop = "";
    this.hidden = undefined;
    this.steps = this.nextCheck = this.heldAtRestart = 0;
    this.restartClock();
  }

  restartClock() {
    this.callEnds = this.now() + this.caseMilliseconds;
  }

  endCall() {
    if (this.stop) return;
    const { effort, steps } = this;
    if (effort.least === null || steps < effort.least) effort.least = steps;
    if (steps > effort.most) effort.most = steps;
  }

  /** A step is one round of a loop, or one call. Returns `stop`. @param {number} steps */
  count(steps) {
    this.steps += steps;
    if (this.steps >= this.nextCheck) {
      this.nextCheck = this.steps + STEPS_BETWEEN_CHECKS;
      if (!this.hasRead()) this.restartClock();
      if (this.steps > this.allowedSteps || this.now() > this.callEnds) this.stop ||= "stuck";
      else if (this.isOutOfTime) this.stop ||= "slow";
    }
    return this.stop;
  }

  /**
   * For a runtime that cannot limit its own memory: the call holds at least so much. Returns `stop`.
   * A slow device needs more than a case's time to fill the memory. So a call gets more time while
   * it keeps filling it, and the report can name the real cause.
   * @param {number} bytes
   */
  hold(bytes) {
    if (bytes - this.heldAtRestart > BYTES_FOR_MORE_TIME) {
      this.heldAtRestart = bytes;
      this.restartClock();
    }
    if (bytes > this.mostBytes) this.stop ||= "memory";
    return this.stop;
  }

  /** @param {string} text */
  print(text) {
    if (this.printed.length + text.length > this.mostPrinted) this.stop ||= "flood";
    else this.printed += text;
  }
}
