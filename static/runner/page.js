// Run and Stop: the page's side of a run. The code goes to the worker, and nowhere else.
/* global byId, editor, report */
"use strict";

(() => {
  const SILENCE = 90_000; // A download or a compiler that says nothing for so long has failed.
  const { dataset } = byId("runner"),
    limits = JSON.parse(dataset.limits);
  let worker, job, watchdog, fullSet;
  let stage = "idle"; // Then "loading", "running", "reporting" and perhaps "searching".

  function enter(next, message = "", share) {
    stage = next;
    const isBusy = ["loading", "running", "reporting"].includes(stage);
    byId("run").setAttribute("aria-disabled", isBusy);
    if (stage === "idle" && document.activeElement === byId("stop")) byId("run").focus();
    byId("stop").hidden = stage === "idle";
    byId("progress").hidden = !isBusy;
    if (share === undefined) byId("progress").removeAttribute("value");
    else byId("progress").value = share;
    if (byId("status").textContent !== message) byId("status").textContent = message;
  }

  function watch(milliseconds, onSilence) {
    clearTimeout(watchdog);
    if (onSilence) watchdog = setTimeout(onSilence, milliseconds);
  }

  function endWorker() {
    watch();
    worker?.terminate();
    worker = null;
  }

  function fail(problem) {
    enter("idle");
    for (const each of document.querySelectorAll("[data-problem]")) {
      each.hidden = each.dataset.problem !== problem;
    }
  }

  function unavailable() {
    endWorker();
    fail("runtime");
  }

  /** Ends a worker that cannot stop its own code, and reports the answers that have come. */
  function cutShort(kind, text = "") {
    endWorker();
    if (stage === "searching") return HANDLERS.searched({});
    if (stage === "loading") return enter("idle", "Stopped.");
    if (stage !== "running") return;
    const fault = { kind, text, line: 0 },
      { outcomes } = job;
    if (job.isEachSent && kind !== "stopped") outcomes.push({ mark: "-", fault });
    HANDLERS.finished({ outcomes, fault });
  }

  function wait(message, share) {
    enter("loading", message, share);
    watch(SILENCE, unavailable);
  }

  const HANDLERS = {
    loading: ({ share }) => wait(`Loading ${dataset.runtime}…`, share),
    preparing: () => wait("Getting the compiler ready. Only the first run is this slow…"),
    compiling: () => wait("Compiling…"),
    unavailable,
    broken: ({ text }) => (stage === "loading" ? unavailable() : cutShort("crash", text)),
    running() {
      enter("running", "Running…", 0);
      job.ends = performance.now() + limits.total_seconds * 1000 + 500;
      watch(job.ends - performance.now(), () => cutShort("stuck"));
    },
    answered({ outcomes, isEachSent }) {
      job.outcomes.push(...outcomes);
      job.isEachSent = isEachSent;
      if (outcomes.length > 1) byId("progress").value = job.outcomes.length / job.total;
    },
    async finished(result) {
      watch();
      enter("reporting", "Checking the answers…");
      const reply = await report.fetch(result).catch(() => null);
      if (!reply) return fail("server");
      const willSearch = report.show(job.code, reply, Boolean(worker) && "finds" in dataset);
      enter(willSearch ? "searching" : "idle");
      bringIntoView();
      if (!willSearch) return;
      worker.postMessage({ type: "search" });
      watch(Math.max(job.ends - performance.now(), 500), () => cutShort("stuck"));
    },
    searched(found) {
      if (stage !== "searching") return;
      watch();
      enter("idle");
      report.endSearch(found);
    },
  };

  function bringIntoView() {
    const heading = byId("report").querySelector("h2"),
      { top } = heading.getBoundingClientRect();
    if (top < 0 || top > innerHeight * 0.6) heading.scrollIntoView();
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

  function startWorker() {
    const started = new Worker(dataset.worker, { type: "module" });
    started.onmessage = ({ data }) => started === worker && HANDLERS[data?.type]?.(data);
    started.onerror = () => started === worker && stage === "loading" && unavailable();
    return started;
  }

  async function run() {
    if (stage !== "idle" && stage !== "searching") return;
    if (stage === "searching") HANDLERS.searched({});
    const code = editor.field.value;
    if (!code.trim()) return fail("empty");
    if (code.length > limits.code_characters) return fail("long");
    fail(null);
    report.clear();
    wait("Starting…");
    const mine = (job = { code, outcomes: [], isEachSent: "method" in dataset });
    fullSet ??= await loadFullSet().catch(() => null);
    if (job !== mine || stage !== "loading") return;
    if (!fullSet) {
      watch();
      return fail("server");
    }
    job.total = fullSet.cases.length;
    worker ??= startWorker();
    worker.postMessage({ type: "run", code, isMethod: "method" in dataset, limits, ...fullSet });
  }

  byId("run").addEventListener("click", run);
  byId("stop").addEventListener("click", () => cutShort("stopped"));
  editor.field.addEventListener("keydown", (event) => {
    if (event.key === "Enter" && (event.ctrlKey || event.metaKey)) run();
  });
})();
