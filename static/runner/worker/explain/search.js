// Looks for small edits of the learner's own code, each of which makes every case right.
/** @import { Clues, Fix, FullSet } from "../../protocol.js" */
/** @import { Job, Language, Program, Tell, Trial } from "../language.js" */
import { marksOf } from "../judge/answers.js";
import { callMethod, callProgram, startMethod } from "../judge/calls.js";
import { asFault, isMethod, nextTask } from "../language.js";
import { likelyEdits } from "./ranking.js";
import { withEdit } from "../tokens.js";

/** @typedef {FullSet & Clues & { job: Job }} Search */

const MOST_LINES = 3;
const SHARE_FOR_MORE = 0.25; // Of the search's time, once one line is found.
const LARGEST_SMALL = 100;
const SPARE_STEPS = 200_000;

/** At most `size` of them, far apart. @param {number[]} numbers @param {number} size */
function spread(numbers, size) {
  const gap = Math.ceil(numbers.length / size) | 1; // An even gap could meet only one winner.
  return numbers.filter((_, at) => at % gap === 0);
}

/**
 * A wrong edit soon fails the first round, whose cases are small and cheap. An edit gets a few
 * times the steps that the learner's own code needed, so an endless one is cheap too.
 * @param {Search} search
 */
function roundsOf({ cases, marks, expected, effort }) {
  const all = cases.map((_, index) => index);
  const small = all.filter((index) => cases[index].every((count) => count <= LARGEST_SMALL));
  const failed = small.filter((index) => marks[index] !== expected[index]);
  /** @param {number[]} numbers @param {number} steps */
  const round = (numbers, steps) => ({
    cases: numbers.map((index) => cases[index]),
    expected: numbers.map((index) => expected[index]).join(""),
    steps,
  });
  return [
    round([...spread(failed, 8), ...spread(small, 30)], SPARE_STEPS + 4 * (effort.least ?? 0)),
    round(all, 50 * SPARE_STEPS + 4 * effort.most),
  ];
}

/** @param {Program} program @param {Job} job @param {ReturnType<typeof roundsOf>} rounds */
async function isRight(program, job, rounds) {
  const { meter } = job;
  meter.begin(job.task); // Its time is its own, so a slow compile before it throws nothing away.
  for (const { cases, expected, steps } of rounds) {
    if (isMethod(job.task)) {
      meter.allowedSteps = rounds[1].steps;
      startMethod(program);
      meter.allowedSteps = steps;
      if (cases.some((each, at) => callMethod(program, each).mark !== expected[at])) return false;
    } else {
      meter.allowedSteps = steps;
      const { outcomes, fault } = await callProgram(program, cases);
      if (fault || marksOf(outcomes) !== expected) return false;
    }
  }
  return true;
}

/**
 * Tells of one fix for each line that has one, as soon as it is found, and while the time lasts.
 * @param {Language} language
 * @param {Search} search
 * @param {Tell} tell
 * @param {() => boolean} isCancelled
 */
export async function findFixes(language, search, tell, isCancelled) {
  const { job, linesThatRan, seconds } = search;
  const { now } = job.meter;
  const original = await language.compile(job);
  const edits = likelyEdits(job, language.syntax, linesThatRan, original.notes().slip?.line);
  const rounds = roundsOf(search);

  /** @param {Trial} trial */
  async function works({ edit, standIn }) {
    try {
      if (standIn && !(await isRight(standIn, job, rounds))) return false;
      const edited = { ...job, code: withEdit(job.code, edit) };
      return await isRight(await language.compile(edited, { editOf: original }), job, rounds);
    } catch (error) {
      return !asFault(error);
    }
  }

  /** @type {Fix[]} */
  const fixes = [];
  let tried = 0;
  let ends = now() + seconds * 1000;
  const isOver = () => isCancelled() || now() > ends;
  /** @type {AsyncIterable<Trial> | Trial[]} */
  const trials = language.trials?.(job, edits, isOver) ?? edits.map((edit) => ({ edit }));
  for await (const trial of trials) {
    const { start, end, line, text: meant, cause } = trial.edit;
    await nextTask();
    // A stand-in has been compiled already, and costs next to nothing.
    if (isCancelled() || (isOver() && (!trial.standIn || fixes.length))) break;
    tell({ stage: "searching", share: tried++ / edits.length });
    if (fixes.some((fix) => fix.line === line) || !(await works(trial))) continue;
    const text = withEdit(job.code, trial.edit).split("\n")[line - 1];
    fixes.push({ line, text, found: job.code.slice(start, end), meant, cause });
    tell({ fixes });
    if (fixes.length === MOST_LINES) break;
    ends = Math.min(ends, now() + SHARE_FOR_MORE * seconds * 1000);
  }
  return { isOutOfTime: !fixes.length && now() > ends };
}
