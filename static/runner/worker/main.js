// The worker that runs a learner's code. Each request of the page gets any news, and then "done".
//
// Its policy lets it load nothing from our server, so webapp/checker/worker.py sends it as one
// file: those of this folder, and those of one language.
/* global LIMITS, language, meter, Fault, askMethod, askProgram, followCase, findFix, oddCharacterIn */
/* exported tell, nextTask, task */

const tell = self.postMessage.bind(self);
let task; // The game as its judge poses it: see Task in webapp/checker/worker.py.
let loading;
let latest; // The code that ran last, with its program and all that is known of it.
let isCancelled = false;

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
    tell({ stage: "loading", share: bytes / language.bytes });
  };
  const fail = () => tell({ done: { ended: "unavailable" } });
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

async function compile(code) {
  try {
    return await language.compile(code);
  } catch (error) {
    // A compiler has only a number for a character that it does not know.
    throw (error instanceof Fault && oddCharacterIn(code, error)) || error;
  }
}

async function prepare(code) {
  if (latest?.code !== code) latest = { code, program: await compile(code), outcomes: [] };
  return latest;
}

const REQUESTS = {
  /** All the cases. */
  async run({ code, cases, expected }) {
    latest = null;
    const { program } = await prepare(code);
    tell({ stage: "running" });
    meter.begin(LIMITS.run_seconds);
    const result = await (task.isMethod ? askMethod : askProgram)(program, cases);
    Object.assign(latest, { cases, expected, outcomes: result.outcomes, effort: meter.effort });
    return { ...result, ...program.warnings };
  },

  /** One case, step by step. `index` is its place among the cases of the run, if it has one. */
  async follow({ code, position, index }) {
    const { program, outcomes } = await prepare(code);
    tell({ stage: "following" });
    const followed = await followCase(code, program, position, outcomes[index]);
    if (index !== undefined) latest.linesThatRan = new Set(followed.lines);
    return followed;
  },

  search: () => (latest?.cases ? findFix(latest, () => isCancelled) : {}),
};

async function answer(request) {
  task = request.task;
  try {
    await (loading ??= load());
    await language.loadFor?.(request.code ?? "");
  } catch {
    return { ended: "unavailable" };
  }
  try {
    return await REQUESTS[request.type](request);
  } catch (error) {
    if (error instanceof Fault) return { outcomes: [], fault: error };
    // The runtime itself has failed, and cannot be used again.
    return { ended: Fault.isDeep(error) ? "deep" : "unsupported", text: String(error) };
  }
}

addEventListener("message", async ({ data }) => {
  isCancelled = data.type === "cancel";
  if (isCancelled) return;
  const done = await answer(data);
  language.restore?.(); // Now, so that the page knows before the next run if it cannot be done.
  tell({ done, isSpoilt: language.isSpoilt });
});
