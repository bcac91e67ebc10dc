// The worker that runs a learner's code: requests in, replies out. Its address names its language.
/** @import { Done, Job, News, Request } from "../protocol.js" */
/** @import { Language } from "./language.js" */
import { followCase } from "./explain/follow.js";
import { findFixes } from "./explain/search.js";
import { oddCharacterIn } from "./explain/tokens.js";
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
  const fail = () => tell({ done: { ended: new Fault("unavailable") } });
  globalThis.fetch = (...request) => {
    const reply = plainFetch(...request);
    reply
      .then((response) => {
        if (!response.ok) return fail();
        return response.clone().body?.pipeTo(new WritableStream({ write: count }));
      })
      .catch(fail);
    return reply;
  };
  language ??= await LANGUAGES[extension]();
  await language.load(job, tell);
  globalThis.fetch = plainFetch;
}

/** @param {Request} request */
function reply(request) {
  switch (request.type) {
    case "run":
      return judge(language, request, tell);
    case "follow":
      return followCase(language, request, tell);
    case "search":
      return findFixes(language, request, tell, () => isCancelled);
  }
}

/** @param {Request} request @returns {Promise<Done<unknown>>} */
async function answer(request) {
  try {
    await load(request.job);
  } catch {
    return { ended: new Fault("unavailable") };
  }
  try {
    return { reply: await reply(request) };
  } catch (error) {
    if (error instanceof Fault) {
      // A compiler has only a number for a character that it does not know.
      return { fault: oddCharacterIn(request.job.code, language.syntax, error) ?? error };
    }
    // The runtime itself has failed.
    return { ended: new Fault(isDeep(error) ? "deep" : "unsupported", String(error)) };
  }
}

addEventListener("message", async (/** @type {MessageEvent<Request | "cancel">} */ { data }) => {
  isCancelled = data === "cancel";
  if (data === "cancel") return;
  const done = await answer(data);
  tell({ done: { ...done, isSpoilt: language?.isSpoilt() } });
});
