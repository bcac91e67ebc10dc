// Puts the cases to a compiled program, and works out what it answered to each.
//
// An outcome's `mark` is A or B for a winner, a or b if a judge would reject its spelling, and -
// for no answer. Only marks go to the server. `text` and `fault` stay in the browser.
/* global meter, Fault, tell */
/* exported askMethod, askProgram, startMethod, callMethod, callProgram, callAlone, marksOf */

const NAMES = /alice|bob/gi;
const CLEAN_LINE = /^\s*((Alice|Bob)(\s+|$))*$/;
const CLEAN = { Alice: { mark: "A" }, Bob: { mark: "B" } };
const ENDS_THE_RUN = ["stuck", "slow", "flood", "memory", "deep", "recursion"];
const SHOWN_CHARACTERS = 200;
const LARGE_CASE = 1000; // Coins in all.

const marksOf = (outcomes) => outcomes.map(({ mark }) => mark).join("");
const shown = (text) => text.slice(0, SHOWN_CHARACTERS);
const misspelt = (name, text) => ({ mark: name[0].toLowerCase(), text: shown(text) });
const unanswered = (fault) => ({ mark: "-", fault });
const asFault = (error) => {
  if (error instanceof Fault) return error;
  throw error;
};

/** Runs what stands outside the method. No case has been given yet. */
function startMethod(program) {
  meter.beginCall(() => false);
  program.start();
}

function callMethod(program, [x, y]) {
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

function readReturned(text) {
  if (text === "Alice" || text === "Bob") return CLEAN[text];
  if (text === "") throw new Fault("empty");
  const names = text.match(NAMES);
  if (names?.length === 1) return misspelt(names[0], JSON.stringify(text));
  throw new Fault("other", JSON.stringify(shown(text)));
}

const judgeInput = (cases) =>
  `${cases.length}\n${cases.map((each) => each.join(" ")).join("\n")}\n`;

/** Runs a whole program once, with these cases as its input. */
async function callProgram(program, cases, input = judgeInput(cases)) {
  let fault;
  meter.beginCall(program.hasRead);
  try {
    await program.run(input);
    if (meter.stop) throw new Fault(meter.stop);
  } catch (error) {
    fault = asFault(error);
  }
  meter.endCall();
  return { outcomes: readPrinted(meter.printed), fault };
}

/** One outcome for each name. Any other text spoils the answer after it, or the last one. */
function readPrinted(printed) {
  const outcomes = [];
  let stray = "";
  for (const line of printed.split("\n")) {
    if (!CLEAN_LINE.test(line)) stray ||= line;
    for (const name of line.match(NAMES) ?? []) {
      outcomes.push(stray ? misspelt(name, stray) : CLEAN[name]);
      stray = "";
    }
  }
  if (stray && outcomes.length) outcomes.push(misspelt(outcomes.pop().mark, stray));
  return outcomes;
}

/** What a whole program answers to an input of one case. `names` are all that it printed. */
async function callAlone(program, position) {
  const { outcomes, fault } = await callProgram(program, [position]);
  const printed = shown(meter.printed.trim());
  const names = marksOf(outcomes);
  if (fault) return { ...unanswered(fault), names };
  if (outcomes.length === 1) return { ...outcomes[0], names };
  return { ...unanswered(printed ? new Fault("other", printed) : new Fault("silent")), names };
}

/**
 * Gathers outcomes, and sends them on as they come, in case the page has to end this worker.
 * A message for every case would double a run's time, so only the first ones go one by one.
 */
class Outcomes {
  static SENT_ONE_BY_ONE = 1000;
  static SENT_TOGETHER = 500;
  all = [];
  sent = 0;

  /** Returns whether the run may go on. */
  add(outcome) {
    const count = this.all.push(outcome);
    // While this holds, the page knows that silence comes from the very next case.
    const isUpToDate = count < Outcomes.SENT_ONE_BY_ONE;
    if (isUpToDate || count % Outcomes.SENT_TOGETHER === 0) {
      tell({ outcomes: this.all.slice(this.sent), isUpToDate });
      this.sent = count;
    }
    return !ENDS_THE_RUN.includes(outcome.fault?.kind) && !meter.isOutOfTime;
  }

  result(cases) {
    const fault = this.all.length < cases.length ? new Fault("slow") : undefined;
    return { outcomes: this.all, fault };
  }
}

function askMethod(program, cases) {
  const outcomes = new Outcomes();
  startMethod(program);
  for (const position of cases) {
    if (!outcomes.add(callMethod(program, position))) break;
  }
  return outcomes.result(cases);
}

/** If the answers do not match the cases one to one, single cases may show which is at fault. */
async function askProgram(program, cases) {
  const whole = await callProgram(program, cases);
  if (whole.outcomes.length === cases.length) return whole;
  if (meter.isOutOfTime) return { ...whole, isUnplaced: true };
  const isEnded = ENDS_THE_RUN.includes(whole.fault?.kind);
  if (whole.outcomes.length <= 1 && !isEnded && (await expectsAnotherShape(program))) {
    return { outcomes: [], fault: new Fault("shape") };
  }

  const singles = new Outcomes();
  // Large cases take ever longer, so the last one tells sooner whether a program is too slow.
  const firstLarge = whole.fault?.kind === "stuck" && cases.find(([a, b]) => a + b > LARGE_CASE);
  for (const position of cases) {
    if (position === firstLarge) {
      const { fault } = await callAlone(program, cases.at(-1));
      if (fault?.kind === "stuck") return { outcomes: singles.all, fault: new Fault("long-game") };
    }
    if (!singles.add(await callAlone(program, position))) break;
  }
  if (doesTheSameAlone(whole, singles.all)) return singles.result(cases);
  // No case is at fault. All of them together are too much, but perhaps only for a browser.
  if (["stuck", "memory"].includes(whole.fault?.kind)) whole.fault = new Fault("slow");
  return { ...whole, isUnplaced: true };
}

/** Whether it fails on the judge's shape of input, and works on a shape that people expect. */
async function expectsAnotherShape(program) {
  async function answers(count, input) {
    const { outcomes, fault } = await callProgram(program, [], input);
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
 */
function doesTheSameAlone(whole, singles) {
  const together = marksOf(whole.outcomes).toUpperCase();
  const apart = singles.map(({ names }) => names.toUpperCase()).join("");
  if (!whole.fault) return meter.isOutOfTime ? together.startsWith(apart) : together === apart;
  const kindOf = (fault) => (ENDS_THE_RUN.includes(fault?.kind) ? "ended" : fault?.kind);
  const failing = singles.filter(({ fault }) => fault?.kind !== "slow");
  const failsAlike = failing.some(({ fault }) => kindOf(fault) === kindOf(whole.fault));
  return failsAlike && (apart.startsWith(together) || together.startsWith(apart));
}
