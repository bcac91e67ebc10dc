// Puts all the cases to a program, and works out what it answered to each.
/** @import { Cause, FaultKind, Outcome, Position, Run } from "../../protocol.js" */
/** @import { Program, Tell } from "../language.js" */
import { Fault } from "../language.js";
import { marksOf } from "./answers.js";
import { callAlone, callMethod, callProgram, callWithInput, startMethod } from "./calls.js";

/** @type {(FaultKind | undefined)[]} */
const ENDS_THE_RUN = ["stuck", "slow", "flood", "memory", "large", "deep", "recursion"];
/** @type {(FaultKind | undefined)[]} */
const NO_CASES_FAULT = ["file", "no-import", "python-2"];
const LARGE_CASE = 1000; // Coins in all.
// A message for every case would double a run's time, so only the first ones go one by one.
const SENT_ONE_BY_ONE = 1000;
const SENT_TOGETHER = 500;

/** @param {Cause | undefined} fault */
const endsTheRun = (fault) => ENDS_THE_RUN.includes(fault?.kind);

/**
 * Gathers outcomes, and sends them on as they come, in case the page has to end this worker.
 * @template {Outcome} Kind
 */
class Outcomes {
  /** @type {Kind[]} */
  all = [];
  sent = 0;

  /** @param {Program} program @param {Tell} tell */
  constructor({ meter }, tell) {
    this.meter = meter;
    this.tell = tell;
  }

  /** Returns whether the run may go on. @param {Kind} outcome */
  add(outcome) {
    const count = this.all.push(outcome);
    const isUpToDate = count < SENT_ONE_BY_ONE;
    if (isUpToDate || count % SENT_TOGETHER === 0) {
      this.tell({ outcomes: this.all.slice(this.sent), isUpToDate });
      this.sent = count;
    }
    return !endsTheRun(outcome.fault) && !this.meter.isOutOfTime;
  }

  /** @param {Position[]} cases @returns {Run} */
  result(cases) {
    const fault = this.all.length < cases.length ? new Fault("slow") : undefined;
    return { outcomes: this.all, fault };
  }
}

/** @param {Program} program @param {Position[]} cases @param {Tell} tell */
export function askMethod(program, cases, tell) {
  const outcomes = new Outcomes(program, tell);
  startMethod(program);
  for (const position of cases) {
    if (!outcomes.add(callMethod(program, position))) break;
  }
  return outcomes.result(cases);
}

/**
 * If the answers do not match the cases one to one, single cases may show which is at fault.
 * @param {Program} program
 * @param {Position[]} cases
 * @param {Tell} tell
 * @returns {Promise<Run>}
 */
export async function askProgram(program, cases, tell) {
  const whole = await callProgram(program, cases);
  const neverStarts = !whole.outcomes.length && NO_CASES_FAULT.includes(whole.fault?.kind);
  if (whole.outcomes.length === cases.length || neverStarts) return whole;
  if (program.meter.isOutOfTime) return { ...whole, isUnplaced: true };
  const mayExpectOther = whole.outcomes.length <= 1 && !endsTheRun(whole.fault);
  if (mayExpectOther && (await expectsAnotherShape(program))) {
    return { outcomes: [], fault: new Fault("shape") };
  }

  /** @type {Outcomes<Outcome & { names: string }>} */
  const singles = new Outcomes(program, tell);
  // Large cases take ever longer, so the last one tells sooner whether a program is too slow.
  const firstLarge = whole.fault?.kind === "stuck" && cases.find(([a, b]) => a + b > LARGE_CASE);
  for (const position of cases) {
    if (position === firstLarge) {
      const { fault } = await callAlone(program, cases[cases.length - 1]);
      if (fault?.kind === "stuck") return { outcomes: singles.all, fault: new Fault("long-game") };
    }
    if (!singles.add(await callAlone(program, position))) break;
  }
  if (doesTheSameAlone(whole, singles)) return singles.result(cases);
  // No case is at fault. All of them together are too much, but perhaps only for a browser.
  const isTooMuch = ["stuck", "memory"].includes(whole.fault?.kind ?? "");
  return { ...whole, fault: isTooMuch ? new Fault("slow") : whole.fault, isUnplaced: true };
}

/**
 * Whether it fails on the judge's shape of input, and works on a shape that people expect.
 * @param {Program} program
 */
async function expectsAnotherShape(program) {
  /** @param {number} count @param {string} input */
  async function answers(count, input) {
    const { outcomes, fault } = await callWithInput(program, input, count);
    return !fault && outcomes.length === count;
  }
  if (await answers(2, "2\n3 4\n5 7\n")) return false;
  return (
    (await answers(1, "3 4\n")) ||
    (await answers(1, "3\n4\n")) ||
    (await answers(2, "2\n3\n4\n5\n7\n")) ||
    (await answers(2, "3 4\n5 7\n"))
  );
}

/**
 * Whether single cases tell the same story as the run of all of them. Say that the whole run
 * printed Bob and Alice, and then crashed. Then the singles must begin Bob, Alice, and one of them
 * must crash too. Either run may have been cut short, so one only has to begin with the other.
 * @param {Run} whole
 * @param {Outcomes<Outcome & { names: string }>} singles
 */
function doesTheSameAlone(whole, { all: singles, meter }) {
  const together = marksOf(whole.outcomes).toUpperCase();
  const apart = singles.map(({ names }) => names.toUpperCase()).join("");
  if (!whole.fault) return meter.isOutOfTime ? together.startsWith(apart) : together === apart;
  /** @param {Cause | undefined} fault */
  const kindOf = (fault) => (endsTheRun(fault) ? "ended" : fault?.kind);
  const failing = singles.filter(({ fault }) => fault?.kind !== "slow");
  const failsAlike = failing.some(({ fault }) => kindOf(fault) === kindOf(whole.fault));
  return failsAlike && (apart.startsWith(together) || together.startsWith(apart));
}
