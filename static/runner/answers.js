// Puts the cases to a compiled program, and works out what it answered to each.
//
// An outcome's `mark` is A or B for a winner, a or b if a judge would reject its spelling, and -
// for no answer. Only marks go to the server. `text`, `printed` and `fault` stay in the browser.
/* global meter, Fault, tell */
/* exported askMethod, askProgram, callMethod, callProgram, marksOf */

const NAMES = /alice|bob/gi;
const CLEAN_LINE = /^\s*((Alice|Bob)(\s+|$))*$/;
const CLEAN = { Alice: { mark: "A" }, Bob: { mark: "B" } };
const ENDS_THE_RUN = ["stuck", "slow", "flood"];
const SHOWN_CHARACTERS = 1000;

const marksOf = (outcomes) => outcomes.map(({ mark }) => mark).join("");
const misspelt = (name, text) => ({ mark: name[0].toLowerCase(), text: text.slice(0, 200) });
const unanswered = (fault) => ({ mark: "-", fault });
const asFault = (error) => {
  if (error instanceof Fault) return error;
  throw error;
};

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
  if (!meter.printed) return outcome;
  const more = meter.printed.length > SHOWN_CHARACTERS ? "…" : "";
  return { ...outcome, printed: meter.printed.slice(0, SHOWN_CHARACTERS) + more };
}

function readReturned(text) {
  if (text === "Alice" || text === "Bob") return CLEAN[text];
  if (text === "") throw new Fault("empty");
  const names = text.match(NAMES);
  if (names?.length === 1) return misspelt(names[0], JSON.stringify(text));
  throw new Fault("other", JSON.stringify(text.slice(0, 200)));
}

/** Runs a whole program once, with these cases as its input. */
async function callProgram(program, cases) {
  let fault;
  meter.beginCall();
  try {
    await program.run(`${cases.length}\n${cases.map((each) => each.join(" ")).join("\n")}\n`);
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

/** Gathers outcomes, and sends them on as they come, in case the page has to end this worker. */
class Outcomes {
  all = [];
  sent = 0;

  /** Returns whether the run may go on. A message for every case would double its time. */
  add(outcome) {
    this.all.push(outcome);
    const isEachSent = this.all.length < 1000;
    if (isEachSent || this.all.length % 500 === 0) {
      tell({ type: "answered", outcomes: this.all.slice(this.sent), isEachSent });
      this.sent = this.all.length;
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
  meter.beginCall();
  program.start();
  for (const position of cases) {
    if (!outcomes.add(callMethod(program, position))) break;
  }
  return outcomes.result(cases);
}

/** If the answers do not match the cases one to one, single cases may show which is at fault. */
async function askProgram(program, cases) {
  const whole = await callProgram(program, cases);
  if (whole.outcomes.length === cases.length) return whole;

  const singles = new Outcomes();
  let names = "";
  for (const position of cases) {
    const { outcomes, fault } = await callProgram(program, [position]);
    names += marksOf(outcomes);
    if (!singles.add(readSingle(outcomes, fault))) break;
  }
  return agrees(whole, singles.all, names) ? singles.result(cases) : { ...whole, isUnplaced: true };
}

function readSingle(outcomes, fault) {
  const printed = meter.printed.trim();
  if (fault) return unanswered(fault);
  if (outcomes.length === 1) return outcomes[0];
  return unanswered(printed ? new Fault("other", printed.slice(0, 200)) : new Fault("silent"));
}

/** Whether the program did the same on single cases as on all of them together. */
function agrees(whole, singles, names) {
  const together = marksOf(whole.outcomes).toUpperCase();
  const apart = names.toUpperCase();
  if (!whole.fault) return together === apart;
  const kindOf = (fault) => (ENDS_THE_RUN.includes(fault?.kind) ? "stuck" : fault?.kind);
  const failsAlike = singles.some(({ fault }) => kindOf(fault) === kindOf(whole.fault));
  return failsAlike && (apart.startsWith(together) || together.startsWith(apart));
}
