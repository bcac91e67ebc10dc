// Stops code that takes too long or prints too much, and keeps what it printed.
/* global LIMITS */
/* exported Fault, meter */

/** Why there is no answer. The kinds are listed in webapp/checker/output.py. */
class Fault {
  constructor(kind, text = "", line = 0) {
    this.kind = kind;
    this.text = text.slice(0, 2000);
    this.line = line;
  }

  /** Whether the browser's own stack is full. Firefox has other words for that. */
  static isDeep(error) {
    return /Maximum call stack size|too much recursion/.test(String(error));
  }
}

const meter = {
  STEPS_BETWEEN_CHECKS: 5000, // Reading the clock costs far more than a step.
  BYTES_FOR_MORE_TIME: 64 * 2 ** 20,
  now: performance.now.bind(performance),
  printed: "",
  stop: null, // The kind of Fault that ends the current call, once there is one.

  /** Begins a run, a search or the following of one case. */
  begin(seconds) {
    this.ends = this.now() + seconds * 1000;
    this.allowedSteps = Infinity;
    this.effort = { least: null, most: 0 }; // The steps of the calls that came to their end.
  },

  get isOutOfTime() {
    return this.now() > this.ends;
  },

  /**
   * A call's time starts once `hasRead` says that it has its input. A template may fill large
   * tables before that, which takes a browser many times as long as it takes a judge.
   */
  beginCall(hasRead = () => true) {
    this.hasRead = hasRead;
    this.printed = "";
    this.stop = null;
    this.steps = this.nextCheck = this.stored = 0;
    this.restartClock();
  },

  restartClock() {
    this.callEnds = this.now() + LIMITS.case_seconds * 1000;
    this.storedAtRestart = this.stored;
  },

  endCall() {
    if (this.stop) return;
    const { effort, steps } = this;
    if (effort.least === null || steps < effort.least) effort.least = steps;
    if (steps > effort.most) effort.most = steps;
  },

  /** A step is one round of a loop, or one call. Returns `stop`. */
  count(steps) {
    this.steps += steps;
    if (this.steps >= this.nextCheck) {
      this.nextCheck = this.steps + this.STEPS_BETWEEN_CHECKS;
      if (!this.hasRead()) this.restartClock();
      if (this.steps > this.allowedSteps || this.now() > this.callEnds) this.stop ??= "stuck";
      else if (this.isOutOfTime) this.stop ??= "slow";
    }
    return this.stop;
  },

  /**
   * For a runtime that cannot limit its own memory. Returns `stop`.
   * A slow device needs more than a case's time to fill the memory. So a call gets more time while
   * it keeps filling it, and the report can name the real cause.
   */
  store(bytes) {
    this.stored += bytes;
    if (this.stored - this.storedAtRestart > this.BYTES_FOR_MORE_TIME) this.restartClock();
    if (this.stored > LIMITS.memory_megabytes * 2 ** 20) this.stop ??= "memory";
    return this.stop;
  },

  print(text) {
    if (this.printed.length + text.length > LIMITS.output_characters) this.stop ??= "flood";
    else this.printed += text;
  },
};
