// The page's line to the worker: one request at a time, and the means to end one that hangs.
/** @import { Done, FaultKind, Job, News, Replies, Requests } from "../protocol.js" */

const TIME_TO_CANCEL = 5000; // A compile cannot be broken off, and may take some seconds.

export class WorkerLink {
  /** @type {Worker | undefined} */
  worker;
  language = "";
  /** @type {Promise<Done<any>>} */
  settled = Promise.resolve({});
  /** @type {(done: Done<any>) => void} */
  resolve = () => {};

  /** @param {(news: News) => void} onNews */
  constructor(onNews) {
    this.onNews = onNews;
  }

  /**
   * @template {keyof Requests} Type
   * @param {string} language
   * @param {{ type: Type, job: Job } & Requests[Type]} request
   * @returns {Promise<Done<Replies[Type]>>}
   */
  ask(language, request) {
    if (language !== this.language) this.end("stopped");
    this.language = language;
    this.worker ??= this.start();
    this.settled = new Promise((resolve) => (this.resolve = resolve));
    this.worker.postMessage(request);
    return this.settled;
  }

  start() {
    // The worker's policy must name our host, and behind a proxy only the browser knows that.
    const query = new URLSearchParams({ language: this.language, host: location.host });
    const address = new URL(`../worker/main.js?${query}`, import.meta.url);
    const worker = new Worker(address, { type: "module" });
    let hasSpoken = false; // From then on an error is the code's, and the worker reports it.
    worker.onerror = () => worker === this.worker && !hasSpoken && this.end();
    worker.onmessage = (/** @type {MessageEvent<News & { done?: Done<any> }>} */ { data }) => {
      hasSpoken = true;
      if (worker !== this.worker) return;
      if (!data.done) return this.onNews(data);
      this.resolve(data.done);
      if (data.done.ended || data.done.isUnavailable || data.done.isSpoilt) this.end("stopped");
    };
    return worker;
  }

  /** Asks the worker to leave its search. If it does so in time, its runtime stays loaded. */
  async cancel() {
    this.worker?.postMessage("cancel");
    const timer = setTimeout(() => this.end("stopped"), TIME_TO_CANCEL);
    await this.settled;
    clearTimeout(timer);
  }

  /**
   * The only way to stop code that the meter misses, and to give its memory back. With no
   * kind of fault, the worker never loaded.
   * @param {FaultKind} [kind]
   */
  end(kind) {
    this.worker?.terminate();
    this.worker = undefined;
    this.resolve(kind ? { ended: { kind, text: "", line: 0 } } : { isUnavailable: true });
  }
}
