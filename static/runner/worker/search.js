// Looks for one small edit of the learner's own code that makes every case right.
/* global LIMITS, language, task, meter, Fault, tell, nextTask, reachableParts, editsOf */
/* global startMethod, callMethod, callProgram, marksOf */
/* exported findFix */

// What nobody means to write, such as max(a, a), a - a, a = a or x * 0.
const ODD = [
  /\b([A-Za-z_]\w*)\s*(?:[-+*/%&|^,<>]|[<>=!]=|===|=)\s*\1\b(?=\s*(?:[;:,)?]|$))/g,
  /[*%]\s*[01]\b(?!\s*\.)|[-+/]\s*0\b|\/\s*1\b/g,
  /(?:&&|\|\||\band|\bor)\s*\d+\s*[):?]/g,
];
const ODD_COST = 20; // More than the rank of any kind of edit.
const UNUSED_COST = 6; // For a line that did not run on the shown case, or is far from the answer.

function oddness(line) {
  return ODD.reduce((count, pattern) => count + (line.match(pattern)?.length ?? 0), 0);
}

/** A function's own parameters say what it means. Whoever calls it must fit them. */
function isInSignature(before) {
  return /\b(def +\w+|function *\w*|(bool|int|string|void|char ?\*) *\w+) *\([^)]*$/.test(before);
}

/** The edits of the code that can run, with those that a person would make first. */
function likelyEdits({ code, linesThatRan, program }) {
  const ran = (token) => linesThatRan.has(token.line);
  const isLong = ({ tokens }) => tokens.at(-1).line - tokens[0].line > 2;
  const parts = reachableParts(code).filter(
    (part) => !linesThatRan?.size || part.answers || !isLong(part) || part.tokens.some(ran),
  );
  const near = parts.flatMap((part) =>
    part.tokens.filter(linesThatRan?.size ? ran : () => part.answers),
  );
  const nearLines = new Set(near.map(({ line }) => line));
  const tokens = parts.flatMap((part) => part.tokens);
  const lines = code.split("\n"),
    edits = new Map();
  for (const edit of editsOf(code, language.editable?.(tokens, code) ?? tokens)) {
    const lineStart = code.lastIndexOf("\n", edit.start - 1) + 1;
    if (isInSignature(code.slice(lineStart, edit.start))) continue;
    edit.code = code.slice(0, edit.start) + edit.text + code.slice(edit.end);
    edit.newLine = /.*/.exec(edit.code.slice(edit.start ? lineStart : 0))[0];
    edit.cost += ODD_COST * (oddness(edit.newLine) - oddness(lines[edit.line - 1]));
    if (!nearLines.has(edit.line)) edit.cost += UNUSED_COST;
    if (edit.line === program.warnings?.slipLine) edit.cost -= UNUSED_COST;
    const key = `${edit.line} ${edit.newLine}`;
    if (!edits.has(key) && edit.code !== code) edits.set(key, edit);
  }
  return [...edits.values()].sort((one, other) => one.cost - other.cost);
}

/** Rounds of case numbers. A wrong edit soon fails the first, whose cases are small and cheap. */
function roundsOf({ cases, outcomes, expected, effort }) {
  const LARGEST_SMALL = 100,
    SPARE_STEPS = 200_000;
  const spread = (some, size) =>
    some.filter((_, at) => at % (Math.ceil(some.length / size) | 1) === 0);
  const all = cases.map((_, index) => index);
  const small = all.filter((index) => cases[index].every((count) => count <= LARGEST_SMALL));
  const failed = small.filter((index) => outcomes[index]?.mark !== expected[index]);
  // An edit gets a few times what the learner's own code needed, so an endless one is cheap.
  return [
    {
      numbers: [...spread(failed, 8), ...spread(small, 30)],
      steps: SPARE_STEPS + 4 * effort.least,
    },
    { numbers: all, steps: 50 * SPARE_STEPS + 4 * effort.most },
  ];
}

async function isRight(build, job, rounds) {
  try {
    const program = await build();
    for (const { numbers, steps } of rounds) {
      const cases = numbers.map((index) => job.cases[index]);
      const expected = numbers.map((index) => job.expected[index]).join("");
      if (task.isMethod) {
        meter.allowedSteps = rounds.at(-1).steps;
        startMethod(program);
        meter.allowedSteps = steps;
        const agrees = (position, at) => callMethod(program, position).mark === expected[at];
        if (!cases.every(agrees)) return false;
      } else {
        meter.allowedSteps = steps;
        const { outcomes, fault } = await callProgram(program, cases);
        if (fault || marksOf(outcomes) !== expected) return false;
      }
    }
    return true;
  } catch (error) {
    if (error instanceof Fault) return false;
    throw error;
  }
}

/** Gives `fix` if there is one: a line's number, its new text, and perhaps the bug's cause. */
async function findFix(job, isCancelled) {
  const edits = likelyEdits(job),
    rounds = roundsOf(job);
  const oneByOne = () => edits.map((edit) => ({ edit }));
  meter.begin(LIMITS.search_seconds);
  // A language that is slow to compile gives a quick stand-in for each edit, to be tried first.
  for await (const { edit, standIn } of language.standIns?.(job.code, edits) ?? oneByOne()) {
    await nextTask();
    if (isCancelled() || meter.isOutOfTime) break;
    tell({ stage: "searching", share: edits.indexOf(edit) / edits.length });
    if (standIn && !(await isRight(standIn, job, rounds))) continue;
    if (await isRight(() => language.compileEdit(edit.code, job.program), job, rounds)) {
      return { fix: { line: edit.line, text: edit.newLine, cause: edit.cause } };
    }
  }
  return {};
}
