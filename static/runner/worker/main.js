// The worker that runs a learner's code: requests in, replies out. Its address names its language.
/** @import { Cause, Done, News, Replies, Request } from "../protocol.js" */
/** @import { Job, Language } from "./language.js" */
import { adviceOn } from "./explain/advice.js";
import { findFixes } from "./explain/search.js";
import { followCase } from "./explain/steps.js";
import { Meter } from "./judge/meter.js";
import { judge } from "./judge/verdict.js";
import { Fault, isDeep } from "./language.js";

/** @type {Record<string, () => Promise<Language>>} */
const LANGUAGES = {
  py: async () => (await import("./languages/python/python.js")).python,
  js: async () => (await import("./languages/javascript/javascript.js")).javascript,
  cpp: async () => (await import("./languages/clang/clang.js")).clang("cpp"),
  c: async () => (await import("./languages/clang/clang.js")).clang("c"),
};
const extension = new URL(import.meta.url).searchParams.get("language") ?? "";
const bytesToLoad = { py: 12_300_000, cpp: 104_200_000, c: 104_200_000 }[extension] ?? Infinity;

/** @type {(message: News | { done: Done<unknown> }) => void} */
const tell = postMessage.bind(globalThis);
/** @type {Language} */
let language;
let isCancelled = false;
const meter = new Meter();

/** Meanwhile, `fetch` reports how much has come, and any file that does not. @param {Job} job */
async function load(job) {
  const plainFetch = fetch;
  let bytes = 0;
  /** @param {Uint8Array} chunk */
  function count(chunk) {
    bytes += chunk.length;
    tell({ stage: "loading", share: bytes / bytesToLoad });
  }
  // A runtime that lacks a file may wait for ever.
  const fail = () => tell({ done: { isUnavailable: true } });
  globalThis.fetch = (...request) => {
    const reply = plainFetch(...request);
    reply
      .then((response) => {
        // No runtime has a page among its files, so that is a network's sign-in page.
        if (!response.ok || response.headers.get("Content-Type")?.includes("html")) return fail();
        return response.clone().body?.pipeTo(new WritableStream({ write: count }));
      })
      .catch(fail);
    return reply;
  };
  language ??= await LANGUAGES[extension]();
  await language.load(job, tell);
  globalThis.fetch = plainFetch;
}

/**
 * Only the first fault is shown, so only it gets advice.
 * @param {Request & { job: Job }} request
 * @returns {Promise<[Replies[keyof Replies], Cause?]>}
 */
async function reply(request) {
  if (request.type === "search")
    return [await findFixes(language, request, tell, () => isCancelled)];
  if (request.type === "follow") {
    const followed = await followCase(language, request, tell);
    return [followed, followed.outcome.fault];
  }
  const run = await judge(language, request, tell);
  return [run, run.outcomes.find(({ fault }) => fault)?.fault ?? run.fault];
}

/** @param {Request & { job: Job }} request @returns {Promise<Done<unknown>>} */
async function answer(request) {
  try {
    await load(request.job);
  } catch {
    return { isUnavailable: true };
  }
  try {
    const [found, fault] = await reply(request);
    if (fault) fault.advice = adviceOn(fault, request.job, language);
    return { reply: found };
  } catch (error) {
    if (!(error instanceof Fault)) {
      // The runtime itself has failed.
      return { ended: new Fault(isDeep(error) ? "deep" : "crash", String(error)) };
    }
    error.advice = adviceOn(error, request.job, language);
    return { fault: error };
  }
}

addEventListener("message", async (/** @type {MessageEvent<Request | "cancel">} */ { data }) => {
  isCancelled = data === "cancel";
  if (data === "cancel") return;
  const done = await answer({ ...data, job: { ...data.job, meter } });
  tell({ done: { ...done, isSpoilt: language?.isSpoilt() } });
});
