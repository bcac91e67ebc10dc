// Runs the code page in Node: its real scripts on jsdom, its real worker in a thread, and the real
// runtimes. conftest.py sends one call a line, and reads one reply a line.
import { createRequire } from "node:module";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";
import { Worker as Thread } from "node:worker_threads";

const ROOT = new URL("../../", import.meta.url);
const CACHE = new URL(".cache/", ROOT);
const { JSDOM } = createRequire(CACHE)("jsdom");
const load = (path) => import(new URL(`static/runner/${path}`, ROOT));
const plainFetch = fetch;
const { Stages } = await load("page/stages.js");
const { patienceFor } = Stages.prototype;

/** By address. A compiler takes long to start, so the next page takes over the last one's thread. */
const threads = new Map();
let workersStarted = 0;

globalThis.Worker = class {
  constructor(address) {
    workersStarted++;
    this.address = String(address);
    if (!threads.has(this.address)) {
      const options = {
        workerData: this.address,
        resourceLimits: { maxOldGenerationSizeMb: 2048 },
      };
      threads.set(this.address, new Thread(new URL("thread.mjs", import.meta.url), options));
    }
    this.thread = threads.get(this.address);
    this.thread.owner = this;
    this.thread.removeAllListeners("message").on("message", (data) => {
      if (data.done) this.thread.isBusy = false;
      this.onmessage({ data });
    });
  }

  postMessage(message) {
    if (message !== "cancel") this.thread.isBusy = true;
    this.thread.postMessage(message);
  }

  terminate() {
    if (this.thread.owner !== this) return;
    this.thread.owner = null;
    threads.delete(this.address);
    this.thread.removeAllListeners("message").terminate();
  }
};

function until(holds) {
  return new Promise((resolve) => {
    const observer = new window.MutationObserver(check);
    function check() {
      if (!holds()) return;
      observer.disconnect();
      resolve();
    }
    observer.observe(document.body, { subtree: true, attributes: true, childList: true });
    check();
  });
}

const byId = (id) => document.getElementById(id);

const CALLS = {
  /** `kept` is the tab's storage, as after a reload. */
  async open(url, limits, kept) {
    // A late reply to the last page must not reach this one.
    for (const thread of threads.values()) if (thread.isBusy) thread.owner.terminate();
    const { window } = new JSDOM(await (await plainFetch(url)).text(), { url });
    const { document, location, sessionStorage } = window;
    Object.assign(globalThis, { window, document, location, sessionStorage, innerHeight: 800 });
    globalThis.FormData = window.FormData;
    globalThis.addEventListener = window.addEventListener.bind(window);
    globalThis.fetch = (path, options) => plainFetch(new URL(path, url), options);
    window.Element.prototype.scrollIntoView = () => {};
    for (const [name, text] of Object.entries(kept)) sessionStorage.setItem(name, text);

    const settings = JSON.parse(byId("runner").dataset.settings);
    const { packages } = settings.task;
    for (const [name, address] of Object.entries(packages)) {
      packages[name] = CACHE + address.slice(1);
    }
    packages.pyodide = fileURLToPath(packages.pyodide); // In Node it wants a path.
    Object.assign(settings.task.limits, limits);
    settings.task.judge.seconds = limits.judge_seconds ?? settings.task.judge.seconds;
    // The watchdog keeps real time, so only a test of code that hangs may have it.
    Stages.prototype.patienceFor = function (stage) {
      return limits.watchdog && stage === "running" ? patienceFor.call(this, stage) : [0];
    };
    for (const language of Object.values(settings.languages)) {
      language.search_seconds = limits.search_seconds ?? language.search_seconds;
    }
    settings.editor = "data:,";
    byId("runner").dataset.settings = JSON.stringify(settings);
    (await load("page/run.js")).openPage();
  },

  type(selector, text) {
    const field = document.querySelector(selector);
    field.value = text;
    field.dispatchEvent(new window.Event(field.matches("select") ? "change" : "input"));
  },

  click: (selector) => document.querySelector(selector).click(),
  waitForPart: (selector) => until(() => document.querySelector(selector)),
  waitFor: (words) => until(() => byId("status").textContent === words),

  /** The page once it is idle, without what is hidden. */
  async read() {
    await until(() => byId("stop").hidden);
    const page = byId("frame").cloneNode(true);
    page.querySelector("#runner").removeAttribute("data-settings");
    for (const part of page.querySelectorAll("[hidden], .when-stale, #task, #side > [data-hint]"))
      part.remove();
    const fields = [...document.querySelectorAll("#code, #one-case [type=text]")];
    const isLoaded = threads.has(
      [...threads.keys()].find((key) => key.includes(`language=${byId("language").value}&`)),
    );
    const values = fields.map(({ value }) => value);
    return { html: page.outerHTML, values, kept: { ...sessionStorage }, workersStarted, isLoaded };
  },

  /** Calls a function, in which the exports of these modules are names. */
  async call(paths, source, values) {
    const names = Object.assign({}, ...(await Promise.all(paths.map(load))));
    return new Function(...Object.keys(names), `return ${source}`)(...Object.values(names))(
      ...values,
    );
  },
};

for await (const line of createInterface({ input: process.stdin })) {
  const [name, ...values] = JSON.parse(line);
  console.log(JSON.stringify((await CALLS[name](...values)) ?? null));
}
process.exit();
