// A run of the full set, and any reason to doubt what its answers show.
/** @import { Doubt, FullSet, Run } from "../../protocol.js" */
/** @import { Job, Language, Program, Tell } from "../language.js" */
import { asFault, isMethod } from "../language.js";
import { marksOf } from "./answers.js";
import { askMethod, askProgram } from "./asking.js";

/** @type {Doubt} */
const LATE = { kind: "time" };

/**
 * @param {Language} language
 * @param {FullSet & { job: Job }} request
 * @param {Tell} tell
 * @returns {Promise<Run>}
 */
export async function judge(language, { job, cases, expected }, tell) {
  const { task, meter } = job;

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
    const doubt = isRight ? ifRight : ifWrong;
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
