// Run, Run this case and Stop. The code goes to the worker, and nowhere else.
/** @import { Clues, Done, Followed, FullSet, News, Outcome, Position, Requests, Run } from "../protocol.js" */
import { Field } from "./field.js";
import { WorkerLink } from "./link.js";
import { LanguageMenu } from "./menu.js";
import { all, byId, readSettings } from "./page.js";
import { Report } from "./report.js";
import { checkServer, fetchReport, loadFullSet, NewRelease, readCase } from "./server.js";
import { Stages } from "./stages.js";
import { fillSteps } from "./table.js";

/**
 * @typedef {object} Work What is under way.
 * @property {string} code
 * @property {string} language
 * @property {Outcome[]} outcomes Those that have come so far.
 * @property {boolean} isUpToDate
 * @property {boolean} [isListening] Before that, news is about an older search.
 */

/** Thrown to leave work that cannot go on. */
class Abandoned {
  /** @param {string} [problem] The message to show, if any. */
  constructor(problem) {
    this.problem = problem;
  }
}

class Runner {
  settings = readSettings();
  field = new Field(this.settings);
  menu = new LanguageMenu(this.field, this.settings);
  report = new Report(this.field, this.menu);
  link = new WorkerLink((news) => this.hear(news));
  stages = new Stages(this.settings, (kind) => this.link.end(kind));
  caseForm = /** @type {HTMLFormElement} */ (byId("one-case"));
  caseFields = /** @type {HTMLInputElement[]} */ (all("[type=text]", this.caseForm));
  /** @type {Work | undefined} */
  current;
  /** @type {FullSet | undefined} */
  fullSet;
  /** For the search that the report waits for. @type {FullSet & Clues | undefined} */
  clues;

  /** @param {News} news */
  hear({ stage, share, outcomes, isUpToDate = false, fixes }) {
    const { current, stages, fullSet } = this;
    if (!current?.isListening) return;
    // A search compiles and runs too, but the learner need not wait for that.
    if (stage && (stages.now !== "searching" || stage === "searching")) stages.enter(stage, share);
    if (fixes && this.report.isSearching) this.report.showFixes(fixes);
    if (!outcomes || !fullSet) return;
    current.outcomes.push(...outcomes);
    current.isUpToDate = isUpToDate;
    if (outcomes.length > 1)
      stages.enter("running", current.outcomes.length / fullSet.cases.length);
  }

  /** The learner may press Stop meanwhile. @template Reply @param {Work} work @param {Promise<Reply>} promise */
  async fromServer(work, promise) {
    const reply = await promise.catch((error) => {
      const problem = error instanceof NewRelease ? "release" : "server";
      throw new Abandoned(work === this.current ? problem : undefined);
    });
    if (work !== this.current) throw new Abandoned();
    return reply;
  }

  /** @template {keyof Requests} Type @param {Work} work @param {Type} type @param {Requests[Type]} request */
  async ask(work, type, request) {
    const job = { code: work.code, task: this.settings.task };
    work.isListening = true;
    const done = await this.link.ask(work.language, { ...request, type, job });
    if (work !== this.current) throw new Abandoned();
    if (done.isUnavailable) {
      await this.fromServer(work, checkServer()); // The worker's own files come from there.
      throw new Abandoned("runtime");
    }
    this.menu.noteLoaded(work.language);
    return done;
  }

  /** Does `steps` with the code in the field, unless there is a reason not to. @param {(work: Work) => Promise<void>} steps */
  async begin(steps) {
    const { field, menu, settings, stages } = this;
    if (stages.isBusy) return;
    if (menu.value === "other") return all("#elsewhere a")[0].focus();
    if (!field.value.trim()) return showProblem("empty");
    if (field.value.length > settings.task.limits.code_characters) return showProblem("long");
    if (menu.value !== "js" && !("WebAssembly" in globalThis)) return showProblem("webassembly");
    showProblem("");
    const isUpToDate = settings.task.methods.length > 0;
    const work = { code: field.value, language: menu.value, outcomes: [], isUpToDate };
    this.current = work;
    stages.language = work.language;
    stages.enter("starting");
    try {
      await steps.call(this, work);
    } catch (error) {
      if (!(error instanceof Abandoned)) throw error;
      if (error.problem) showProblem(error.problem);
    } finally {
      if (work === this.current) this.finish();
    }
  }

  finish() {
    this.current = undefined;
    const isPastReport = () => byId("report").getBoundingClientRect().top < 0;
    const wasPastReport = isPastReport();
    if (this.report.isSearching) this.report.endSearch();
    this.stages.enter("idle");
    // On a phone the progress bar stands above the report, which moves up when it goes.
    if (isPastReport() && !wasPastReport) byId("report").scrollIntoView();
  }

  /** @param {Work} work */
  async leaveSearch(work) {
    await this.link.cancel();
    if (work !== this.current) throw new Abandoned();
  }

  /** @param {Work} work */
  async search(work) {
    if (!this.report.isSearching || !this.clues) return;
    this.stages.enter("searching", 0);
    const { reply, ended } = await this.ask(work, "search", this.clues);
    const isOutOfTime = reply?.isOutOfTime ?? (ended?.kind === "stuck" && byId("fix").hidden);
    byId("out-of-time").hidden = !isOutOfTime;
  }

  /** The query of the case in the fields, with any paste that the server has not read yet. */
  get typedCase() {
    const names = this.caseFields.flatMap(({ name }) => [name, `${name}_pasted`]);
    const sent = /** @type {string[][]} */ ([...new FormData(this.caseForm)]);
    return new URLSearchParams(sent.filter(([name]) => names.includes(name)));
  }

  /** Until somebody gives a case, the fields hold only an example. */
  get hasOwnCase() {
    const isTyped = this.caseFields.some(({ value, defaultValue }) => value !== defaultValue);
    return isTyped || this.caseForm.matches("[data-own]");
  }

  /** @param {Work} work */
  async runAll(work) {
    const { report, settings } = this;
    report.clear();
    await this.leaveSearch(work);
    const fullSet = (this.fullSet ??= await this.fromServer(work, loadFullSet(settings.links)));
    const done = await this.ask(work, "run", fullSet);
    const run = done.reply ?? whatIsKnown(work, done);
    const { outcomes, effort } = run;
    const isFull = [run, ...outcomes].some(({ fault }) => fault?.kind === "memory");
    if (isFull) this.link.end("memory");
    const mayGoOn = effort && !isFull;
    /** @param {Position} position */
    function knownAt([x, y]) {
      if (run.isUnplaced) return undefined;
      return outcomes[fullSet.cases.findIndex((each) => each[0] === x && each[1] === y)];
    }
    /** @param {Position} [position] @returns {Promise<Done<Followed>>} */
    const followAt = async (position) =>
      position && mayGoOn ? this.ask(work, "follow", { position, known: knownAt(position) }) : {};

    // The learner's own case runs alone, as it does for Run this case.
    const query = this.hasOwnCase ? this.typedCase : undefined;
    const own =
      query && (await this.fromServer(work, readCase(`${this.caseForm.action}?${query}`)));
    const ownRun = await followAt(own?.position);
    this.stages.enter("reporting");
    const url = `${settings.links.report}?${query ?? ""}`;
    const ownMark = ownRun.reply?.outcome.mark;
    const made = await this.fromServer(work, fetchReport(url, work.language, run, ownMark));

    const shown = all("[data-steps]", made.part)[0]?.dataset.steps?.split(",").map(Number);
    const position = /** @type {Position | undefined} */ (shown);
    const follow = String(position) === String(own?.position) ? ownRun : await followAt(position);
    fillSteps(made.part, work.code, follow.reply, position && knownAt(position));
    report.show(work, made.fill(follow.reply));
    bringIntoView(byId("report"));

    const marks = outcomes.map(({ mark }) => mark).join("");
    const linesThatRan = follow.reply?.steps?.lines ?? [];
    const seconds = settings.languages[work.language].search_seconds;
    this.clues =
      mayGoOn && !follow.ended ? { ...fullSet, marks, effort, linesThatRan, seconds } : undefined;
    await this.search(work);
  }

  /** @param {Work} work */
  async runOne(work) {
    const { report, caseForm } = this;
    if (report.isStale) report.clear();
    const url = `${caseForm.action}?${this.typedCase}`;
    const { message, position } = await this.fromServer(work, readCase(url));
    byId("case-error").textContent = message;
    await this.leaveSearch(work);
    if (position) {
      const done = await this.ask(work, "follow", { position });
      work.isUpToDate = true;
      const run = done.reply ? { outcomes: [done.reply.outcome] } : whatIsKnown(work, done);
      if (done.reply?.outcome.fault?.kind === "memory") this.link.end("memory");
      this.stages.enter("reporting");
      const made = await this.fromServer(work, fetchReport(url, work.language, run));
      fillSteps(made.part, work.code, done.reply);
      report.showCase(work, made.fill(done.reply));
      bringIntoView(made.part);
    }
    await this.search(work); // If this case has interrupted one.
  }

  stop() {
    const { link, stages } = this;
    const stage = stages.now;
    // A run that is ended still gets a report on the answers that have come.
    if (stage === "running" || stage === "following") return link.end("stopped");
    if (stage === "searching") link.cancel();
    else if (stage !== "reporting") link.end("stopped");
    this.finish();
    if (stage !== "searching") byId("status").textContent = byId("status").dataset.stopped ?? "";
  }
}

/**
 * If the worker had to be ended, the answers that had come are all that we know.
 * @param {Work} work
 * @param {Done<unknown>} done
 * @returns {Run}
 */
function whatIsKnown({ outcomes, isUpToDate }, { fault, ended }) {
  if (!ended) return { outcomes: [], fault };
  const isAtNextCase = isUpToDate && ended.kind !== "stopped";
  return {
    outcomes: isAtNextCase ? [...outcomes, { mark: "-", fault: ended }] : outcomes,
    fault: ended,
  };
}

/** @param {string} problem */
function showProblem(problem) {
  for (const each of all("[data-problem]")) each.hidden = each.dataset.problem !== problem;
  all("[data-problem]:not([hidden])")[0]?.scrollIntoView({ block: "nearest" });
}

/** @param {HTMLElement} part */
function bringIntoView(part) {
  const { top } = part.getBoundingClientRect();
  if (top < 0 || top > innerHeight * 0.6) part.scrollIntoView();
}

export function openPage() {
  const runner = new Runner();
  const run = () => runner.begin(runner.runAll);
  byId("run").addEventListener("click", run);
  byId("stop").addEventListener("click", () => runner.stop());
  runner.caseForm.addEventListener("submit", (event) => {
    event.preventDefault();
    runner.begin(runner.runOne);
  });
  byId("editor").addEventListener("keydown", (event) => {
    if (event.key === "Enter" && (event.ctrlKey || event.metaKey)) run();
  });
  for (const button of all("#runner button:disabled, #run-case"))
    button.removeAttribute("disabled");
  for (const button of all("[data-run-as]")) {
    button.addEventListener("click", () => {
      runner.menu.choose(button.dataset.runAs ?? "");
      run();
    });
  }
  return runner;
}
