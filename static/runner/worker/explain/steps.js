// What the code does on one case.
/** @import { Followed, Requests } from "../../protocol.js" */
/** @import { Ending, Job, Language, Program, Tell } from "../language.js" */
import { shown } from "../judge/answers.js";
import { callAlone, callMethod, startMethod, unanswered } from "../judge/calls.js";
import { asFault, isMethod } from "../language.js";
import { Recorder } from "./recorder.js";

const SHOWN_CHARACTERS = 1000;
const MOST_ENDINGS = 8; // Each costs one more run of the case.
const TRACER = "Tracer"; // No program prints this by itself.

/**
 * @param {Language} language
 * @param {Requests["follow"] & { job: Job }} request
 * @param {Tell} tell
 * @returns {Promise<Followed>}
 */
export async function followCase(language, { job, position, known }, tell) {
  /** @param {Program} program @param {Recorder} [recorder] */
  async function call(program, recorder) {
    tell({ stage: "following" });
    job.meter.begin(job.task);
    try {
      if (isMethod(job.task)) startMethod(program);
    } catch (error) {
      return unanswered(asFault(error));
    }
    if (recorder) recorder.isOn = true; // What stands outside a method is no part of a case.
    return isMethod(job.task) ? callMethod(program, position) : callAlone(program, position);
  }

  /** The function whose value, if it had one, would be printed as the answer. @param {Ending[]} endings */
  async function missingReturn(endings) {
    for (const ending of endings.slice(-MOST_ENDINGS)) {
      const code = language.syntax.withAnswer?.(job.code, ending, TRACER) ?? job.code;
      const { fault } = await call(await language.compile({ ...job, code }));
      if (fault?.kind === "other" && fault.text === TRACER) return ending;
    }
  }

  if (!language.follows) {
    const outcome = await call(await language.compile(job));
    return { outcome, printed: shown(job.meter.printed, SHOWN_CHARACTERS) };
  }
  const watcher = new Recorder(job);
  const outcome = await call(await language.compile(job, { watcher }), watcher);
  const steps = watcher.end(outcome.fault);
  const { fault } = outcome;
  // Only following shows where a function ended.
  if (isMethod(job.task)) {
    if (fault?.kind === "no-value") fault.line = [...steps.first, ...steps.last].at(-1)?.line ?? 0;
  } else if (fault && ["no-value", "silent", "crash"].includes(fault.kind)) {
    const ending = await missingReturn([...watcher.endings.values()]);
    if (ending && fault.kind === "no-value") fault.line = ending.line;
    return { outcome, steps, noReturn: ending?.name };
  }
  if (!["stuck", "slow"].includes(fault?.kind ?? "")) return { outcome, steps };
  // Following is slow. What it could not finish, the code alone still may.
  const alone = known ?? (await call(await language.compile(job)));
  return { outcome: alone, steps: { ...steps, isCut: true } };
}
