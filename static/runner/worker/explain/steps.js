// What the code does on one case.
/** @import { Followed, Requests } from "../../protocol.js" */
/** @import { Job, Language, Program, Tell } from "../language.js" */
import { shown } from "../judge/answers.js";
import { callAlone, callMethod, startMethod, unanswered } from "../judge/calls.js";
import { asFault, isMethod } from "../language.js";
import { Recorder } from "./recorder.js";

const SHOWN_CHARACTERS = 1000;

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

  if (!language.follows) {
    const outcome = await call(await language.compile(job));
    return { outcome, printed: shown(job.meter.printed, SHOWN_CHARACTERS) };
  }
  const watcher = new Recorder(job);
  const outcome = await call(await language.compile(job, { watcher }), watcher);
  const steps = watcher.end(outcome.fault);
  // Only following shows where a function ended.
  if (outcome.fault?.kind === "no-value") {
    const end = isMethod(job.task) ? [...steps.first, ...steps.last].at(-1) : watcher.noReturn;
    outcome.fault.line = end?.line ?? 0;
    return { outcome, steps, noReturn: watcher.noReturn?.name };
  }
  if (!["stuck", "slow"].includes(outcome.fault?.kind ?? "")) return { outcome, steps };
  // Following is slow. What it could not finish, the code alone still may.
  const alone = known ?? (await call(await language.compile(job)));
  return { outcome: alone, steps: { ...steps, isCut: true } };
}
