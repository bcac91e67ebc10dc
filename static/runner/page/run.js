// Run, Run this case and Stop. The code goes to the worker, and nowhere else.
/* global byId, editor, language, report, WorkerLink, RELEASE */
"use strict";

(() => {
  const { dataset } = byId("runner"),
    limits = JSON.parse(dataset.limits),
    task = JSON.parse(dataset.job);
  const caseForm = byId("one-case");
  const SILENCE = 90; // Seconds. A download or a compiler that says nothing for so long has failed.
  const GRACE = 1.5; // Seconds for the worker to stop the code itself.

  // What the page says in each stage, how long it waits, and why it then ends the worker.
  const waiting = { seconds: () => SILENCE, then: "unavailable", restartsOnNews: true };
  const STAGES = {
    idle: { words: () => "" },
    starting: { ...waiting, words: () => "Starting…" },
    loading: { ...waiting, words: () => `Loading ${language.facts.download}…` },
    preparing: {
      ...waiting,
      words: () => "Getting the compiler ready. Only the first run is this slow…",
    },
    compiling: { ...waiting, words: () => "Compiling…", then: "unsupported" },
    running: { words: () => "Running…", seconds: () => limits.run_seconds + GRACE, then: "stuck" },
    following: {
      words: () => "Running one case…",
      seconds: () => limits.run_seconds + GRACE,
      then: "stuck",
    },
    reporting: { words: () => "Checking the answers…" },
    searching: {
      words: () => "Looking for the faulty line…",
      seconds: () => Number(language.facts.searchSeconds) + GRACE,
      then: "stuck",
    },
  };

  let stage = "idle",
    watchdog,
    fullSet;
  let current = null; // What is under way: its code, its language and the outcomes so far.
  const link = new WorkerLink(onNews);
  const isBusy = () => stage !== "idle" && stage !== "searching";

  function enter(next, share) {
    const { words, seconds, then, restartsOnNews } = STAGES[next];
    if (next !== stage || restartsOnNews) {
      clearTimeout(watchdog);
      if (seconds) watchdog = setTimeout(() => link.end(then), seconds() * 1000);
    }
    stage = next;
    byId("run").setAttribute("aria-disabled", isBusy());
    if (stage === "idle" && document.activeElement === byId("stop")) byId("run").focus();
    byId("stop").hidden = byId("progress").hidden = stage === "idle";
    if (share === undefined) byId("progress").removeAttribute("value");
    else byId("progress").value = share;
    if (byId("status").textContent !== words()) byId("status").textContent = words();
  }

  function onNews({ stage: next, share, outcomes, isUpToDate }) {
    if (!current?.isListening) return;
    if (next in STAGES) enter(next, share);
    if (!outcomes) return;
    current.outcomes.push(...outcomes);
    current.isUpToDate = isUpToDate;
    if (outcomes.length > 1) enter("running", current.outcomes.length / fullSet.cases.length);
  }

  function showProblem(problem) {
    for (const each of document.querySelectorAll("[data-problem]")) {
      each.hidden = each.dataset.problem !== problem;
    }
  }

  const clearProblem = () => showProblem(null);

  /** Thrown to leave a job that cannot go on. `problem` names the message to show, if any. */
  class Abandoned {
    constructor(problem) {
      this.problem = problem;
    }
  }

  /** Waits for our server. The learner may press Stop meanwhile. */
  async function fromServer(job, promise) {
    const reply = await promise.catch(() => null);
    if (job !== current) throw new Abandoned();
    if (!reply) throw new Abandoned("server");
    return reply;
  }

  async function ask(job, request) {
    job.isListening = true;
    const url = `/worker/${job.language}.js?v=${RELEASE}`;
    const reply = await link.ask(url, { ...request, code: job.code, task });
    if (job !== current) throw new Abandoned();
    if (reply.ended === "unavailable") throw new Abandoned("runtime");
    return reply;
  }

  /** If the worker had to be ended, the answers that had come are all that we know. */
  function resultOf(job, reply) {
    if (!reply.ended) return reply;
    const fault = { kind: reply.ended, text: reply.text ?? "", line: 0 };
    const isAtNextCase = job.isUpToDate && reply.ended !== "stopped";
    return {
      outcomes: isAtNextCase ? [...job.outcomes, { mark: "-", fault }] : job.outcomes,
      fault,
    };
  }

  /** Does `work` with the code in the field, unless there is a reason not to. */
  async function begin(work) {
    if (isBusy()) return;
    const code = editor.field.value;
    if (language.value === "other") return byId("elsewhere").querySelector("a").focus();
    if (!code.trim()) return showProblem("empty");
    if (code.length > limits.code_characters) return showProblem("long");
    clearProblem();
    const job = { code, language: language.value, outcomes: [], isUpToDate: task.isMethod };
    current = job;
    enter("starting");
    try {
      await work(job);
    } catch (error) {
      if (!(error instanceof Abandoned)) throw error;
      if (error.problem) showProblem(error.problem);
    } finally {
      if (job === current) finish();
    }
  }

  function finish() {
    current = null;
    if (report.isSearching) report.endSearch({});
    if (link.isSpoilt) link.end();
    enter("idle");
  }

  async function leaveSearch(job) {
    await link.cancel();
    if (job !== current) throw new Abandoned();
    if (link.isSpoilt) link.end();
  }

  async function search(job) {
    if (!report.isSearching || !link.isAlive) return;
    enter("searching", 0);
    report.endSearch(await ask(job, { type: "search" }));
  }

  const about = ({ code, language }) => ({ code, language });

  async function runAll(job) {
    report.clear();
    await leaveSearch(job);
    fullSet ??= await fromServer(job, loadFullSet());
    const result = resultOf(job, await ask(job, { type: "run", ...fullSet }));
    if (result.outcomes.concat(result).some(({ fault }) => fault?.kind === "memory")) link.end();
    enter("reporting");
    const made = await fromServer(job, report.post(report.url, job, result));

    const index = Number(made.part.querySelector("[data-steps]")?.dataset.index);
    const position = fullSet.cases[index];
    const followed =
      position && link.isAlive && (await ask(job, { type: "follow", position, index }));
    report.fillSteps(made, job.code, followed, result.outcomes[index]);
    report.show(about(job), made);
    position?.forEach((count, at) => (caseForm.elements[at].value = count));
    bringIntoView(byId("report"));
    await search(job);
  }

  async function runOne(job) {
    report.clearIfStale();
    const typed = new URLSearchParams(new FormData(caseForm));
    const reply = await fromServer(job, fetch(`${caseForm.action}?${typed}`));
    const text = await reply.text();
    if (!reply.ok && reply.status !== 400) throw new Abandoned("server");
    byId("case-error").textContent = reply.ok ? "" : text;
    await leaveSearch(job);
    if (reply.ok) {
      const followed = await ask(job, { type: "follow", position: text.split(",").map(Number) });
      job.isUpToDate = true;
      const result = followed.outcome ? { outcomes: [followed.outcome] } : resultOf(job, followed);
      if (followed.outcome?.fault?.kind === "memory") link.end();
      enter("reporting");
      const made = await fromServer(
        job,
        report.post(caseForm.action, job, result, Object.fromEntries(typed)),
      );
      report.fillSteps(made, job.code, followed);
      report.showCase(about(job), made);
      bringIntoView(byId("case"));
    }
    await search(job); // If this case has interrupted one.
  }

  function stop() {
    // A run that is ended still gets a report on the answers that have come.
    if (stage === "running" || stage === "following") return link.end("stopped");
    const wasSearching = stage === "searching";
    if (wasSearching) link.cancel();
    else if (stage !== "reporting") link.end("stopped");
    finish();
    if (!wasSearching) byId("status").textContent = "Stopped.";
  }

  function bringIntoView(part) {
    const { top } = part.getBoundingClientRect();
    if (top < 0 || top > innerHeight * 0.6) part.scrollIntoView();
  }

  async function loadFullSet() {
    const words = async (url) => {
      const reply = await fetch(url);
      if (!reply.ok) throw new Error("no cases");
      return (await reply.text()).trim().split(/\s+/);
    };
    const [numbers, winners] = await Promise.all([words(dataset.cases), words(dataset.winners)]);
    const counts = numbers.slice(-2 * winners.length).map(Number); // Less any count of cases.
    return {
      cases: winners.map((_, index) => counts.slice(2 * index, 2 * index + 2)),
      expected: winners.map((winner) => winner[0]).join(""),
    };
  }

  byId("run").addEventListener("click", () => begin(runAll));
  byId("stop").addEventListener("click", stop);
  caseForm.addEventListener("submit", (event) => {
    event.preventDefault();
    begin(runOne);
  });
  editor.field.addEventListener("keydown", (event) => {
    if (event.key === "Enter" && (event.ctrlKey || event.metaKey)) begin(runAll);
  });
})();
