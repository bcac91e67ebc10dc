// One call of a method, or one run of a whole program, under the meter.
/** @import { Cause, Outcome, Position } from "../../protocol.js" */
/** @import { Program } from "../language.js" */
import { asFault, Fault } from "../language.js";
import { marksOf, readPrinted, readReturned, shown } from "./answers.js";

/** @param {Cause} fault @returns {Outcome} */
export const unanswered = (fault) => ({ mark: "-", fault });

/** Runs what stands outside the method. No case has been given yet. @param {Program} program */
export function startMethod(program) {
  program.meter.beginCall(() => false);
  program.start();
}

/** @param {Program} program @param {Position} position */
export function callMethod(program, [x, y]) {
  const { meter } = program;
  let outcome;
  meter.beginCall();
  try {
    outcome = readReturned(program.ask(x, y));
    if (meter.stop) throw new Fault(meter.stop);
  } catch (error) {
    outcome = unanswered(asFault(error));
  }
  meter.endCall();
  return outcome;
}

/** @param {Program} program @param {Position[]} cases */
export function callProgram(program, cases) {
  const lines = [cases.length, ...cases.map((each) => each.join(" "))];
  return callWithInput(program, `${lines.join("\n")}\n`, cases.length);
}

/** @param {Program} program @param {string} input @param {number} cases */
export async function callWithInput(program, input, cases) {
  const { meter } = program;
  let fault;
  meter.beginCall(program.hasRead);
  try {
    await program.run(input);
    if (meter.stop) throw new Fault(meter.stop);
  } catch (error) {
    fault = asFault(error);
  }
  meter.endCall();
  const outcomes = readPrinted(meter.printed, cases);
  // Many templates only look whether a file is there, and then use the usual streams.
  const missesItsFile = meter.file && (!program.hasRead() || !(meter.printed || fault));
  if (missesItsFile) return { outcomes: [], fault: new Fault("file", meter.file, fault?.line) };
  return { outcomes, fault: outcomes.length < cases ? (meter.hidden ?? fault) : fault };
}

/**
 * What a whole program answers to an input of one case. `names` are all that it printed.
 * @param {Program} program
 * @param {Position} position
 * @returns {Promise<Outcome & { names: string }>}
 */
export async function callAlone(program, position) {
  const { outcomes, fault } = await callProgram(program, [position]);
  const printed = shown(program.meter.printed.trim());
  const names = marksOf(outcomes);
  if (fault) return { ...unanswered(fault), names };
  if (outcomes.length === 1) return { ...outcomes[0], names };
  const kind = /^(None|undefined)$/.test(printed) ? "no-value" : "other";
  return { ...unanswered(new Fault(printed ? kind : "silent", printed)), names };
}
