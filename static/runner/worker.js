// The worker that runs a learner's code. It answers the page's two requests, "run" and "search".
// Its policy lets it load nothing from our server, so webapp/checker/runner.py sends it as one
// file: this one, meter.js, answers.js, edits.js and one language.
/* global language, meter, Fault, askMethod, askProgram, findFix */
/* exported tell, nextTask */

const tell = self.postMessage.bind(self);
let loading, latest;

/** Waits until promises and messages have had their turn. A timer would wait 4 ms. */
function nextTask() {
  const { port1, port2 } = new MessageChannel();
  port2.postMessage(null);
  return new Promise((resolve) => (port1.onmessage = resolve)).then(() => port1.close());
}

/** Makes `fetch` report how much of the runtime has come, and any file that does not. */
function watchDownloads() {
  const plainFetch = fetch;
  let bytes = 0;
  const count = (chunk) => {
    bytes += chunk.length;
    tell({ type: "loading", share: bytes / language.bytes });
  };
  const fail = () => tell({ type: "unavailable" });
  self.fetch = (...request) => {
    const reply = plainFetch(...request);
    reply
      .then((response) => {
        if (!response.ok) return fail();
        return response.clone().body.pipeTo(new WritableStream({ write: count }));
      })
      .catch(fail);
    return reply;
  };
  return () => (self.fetch = plainFetch);
}

async function load() {
  const stopWatching = watchDownloads();
  await language.load();
  stopWatching();
}

async function run(job) {
  try {
    await (loading ??= load());
    await language.loadFor?.(job.code);
  } catch {
    return tell({ type: "unavailable" });
  }
  try {
    const program = await language.compile(job.code, job.isMethod);
    tell({ type: "running" });
    meter.beginRun(job.limits);
    const result = await (job.isMethod ? askMethod : askProgram)(program, job.cases);
    job.outcomes = result.outcomes;
    tell({ type: "finished", ...result, warning: program.warning });
  } catch (error) {
    // Anything but a Fault means that the runtime itself has failed, and cannot be used again.
    if (error instanceof Fault) tell({ type: "finished", outcomes: [], fault: error });
    else tell({ type: "broken", text: String(error) });
  }
}

async function search(job) {
  try {
    const found = await findFix(job, () => job !== latest);
    if (job === latest) tell({ type: "searched", ...found });
  } catch (error) {
    tell({ type: "broken", text: String(error) });
  }
}

let queue = Promise.resolve();
addEventListener("message", ({ data }) => {
  if (data.type === "run") latest = { ...data, outcomes: [] };
  const job = latest;
  queue = queue.then(() => (data.type === "run" ? run(job) : search(job)));
});
