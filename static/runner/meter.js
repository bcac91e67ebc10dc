// Stops code that takes too long or prints too much, and keeps what it printed.
/* exported Fault, meter */

/** Why there is no answer. The kinds are listed in webapp/checker/output.py. */
class Fault {
  constructor(kind, text = "", line = 0) {
    this.kind = kind;
    this.text = text.slice(0, 2000);
    this.line = line;
  }
}

const meter = {
  STEPS_BETWEEN_CHECKS: 5000, // Reading the clock costs far more than a step.
  printed: "",
  stop: null, // The kind of Fault that ends the current call, once there is one.

  beginRun(limits) {
    this.limits = limits;
    this.began = performance.now();
    this.runEnds = this.began + limits.run_seconds * 1000;
    this.allowedSteps = Infinity;
    this.mostSteps = 0;
  },

  /** An edit gets a little more than the learner's own code needed, so an endless one is cheap. */
  beginSearch() {
    this.runEnds = this.began + this.limits.total_seconds * 1000;
    this.allowedSteps = 100_000 + 4 * this.mostSteps;
  },

  get isOutOfTime() {
    return performance.now() > this.runEnds;
  },

  beginCall() {
    this.printed = "";
    this.stop = null;
    this.steps = this.nextCheck = 0;
    this.callEnds = performance.now() + this.limits.case_seconds * 1000;
  },

  endCall() {
    if (!this.stop) this.mostSteps = Math.max(this.mostSteps, this.steps);
  },

  /** A step is one round of a loop, or one call. Returns `stop`. */
  count(steps) {
    this.steps += steps;
    if (this.steps >= this.nextCheck) {
      this.nextCheck = this.steps + this.STEPS_BETWEEN_CHECKS;
      if (this.steps > this.allowedSteps || performance.now() > this.callEnds)
        this.stop ??= "stuck";
      else if (this.isOutOfTime) this.stop ??= "slow";
    }
    return this.stop;
  },

  print(text) {
    if (this.printed.length + text.length > this.limits.output_characters) this.stop ??= "flood";
    else this.printed += text;
  },
};
