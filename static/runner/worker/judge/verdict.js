// A run of the full set, and whether the judge can be trusted to agree with it.
/** @import { Doubt, FullSet, Run } from "../../protocol.js" */
/** @import { Job, Language, Program, Tell } from "../language.js" */
import { asFault, isMethod } from "../language.js";
import { bareCode, reachableTokens } from "../tokens.js";
import { marksOf } from "./answers.js";
import { askMethod, askProgram } from "./asking.js";
import { callProgram } from "./calls.js";

/** @type {Doubt} */
const LATE = { kind: "time" };
const FEW = 40; // Cases. Line ends that matter soon show.

/**
 * @param {Language} language
 * @param {FullSet & { job: Job }} request
 * @param {Tell} tell
 * @returns {Promise<Run>}
 */
export async function judge(language, { job, cases, expected }, tell) {
  const { task, meter } = job;

  /** @param {Program} program @returns {Promise<Doubt | undefined>} */
  async function onWindows(program) {
    if (!task.judge.may_be_windows) return;
    const device = reachableTokens(job, language.syntax).find(({ text }) => /^.\/dev\//.test(text));
    const text =
      device?.text ?? /<sys\/(resource|mman)\.h>/.exec(bareCode(job.code, language.syntax))?.[0];
    if (text) return { kind: "only-linux", text };
    meter.begin(task);
    const { outcomes, fault } = await callProgram(program, cases.slice(0, FEW), "\r\n");
    const isSame = !fault && marksOf(outcomes) === expected.slice(0, FEW);
    if (!isSame && !meter.stop) return { kind: "line-ends" };
  }

  /** @param {Program} program @param {Tell} tellOutcomes */
  async function tryOut(program, tellOutcomes) {
    tell({ stage: "running" });
    meter.begin(task);
    const began = meter.now();
    const run = await (isMethod(task) ? askMethod : askProgram)(program, cases, tellOutcomes);
    const isRight = !run.fault && marksOf(run.outcomes) === expected;
    const allowed = (task.judge.seconds ?? Infinity) * language.slowness * 1000;
    const late = meter.now() - began > allowed ? LATE : undefined;
    const { ifRight = late, ifWrong, reading, ...notes } = program.notes();
    const { effort } = meter;
    const doubt = isRight ? (ifRight ?? (await onWindows(program))) : ifWrong;
    return { run: { ...run, ...notes, doubt, effort }, isRight, reading };
  }

  const { run, isRight, reading } = await tryOut(await language.compile(job), tell);
  if (!reading || (isRight && !reading.ifOnlyOurs)) return run;
  const other = await reading
    .compile()
    .then((program) => tryOut(program, () => {}))
    .catch((error) => void asFault(error));
  if (!other || other.isRight === isRight) return run;
  const kind = isRight ? reading.ifOnlyOurs : reading.ifOnlyOther;
  const better = isRight ? run : other.run;
  return kind ? { ...better, doubt: { kind } } : better;
}
