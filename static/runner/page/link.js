// The page's line to the worker: one request at a time, and the means to end one that hangs.
/* exported WorkerLink */
"use strict";

class WorkerLink {
  static TIME_TO_CANCEL = 5000; // A compile cannot be broken off, and may take some seconds.

  /** `onNews` gets each message that comes before a request is done. */
  constructor(onNews) {
    this.onNews = onNews;
    this.settled = Promise.resolve();
  }

  get isAlive() {
    return Boolean(this.worker);
  }

  /** Gives the worker's reply, or {ended} with the reason why there is none. */
  ask(url, request) {
    if (url !== this.url) this.end("replaced");
    this.url = url;
    this.worker ??= this.start(url);
    this.settled = new Promise((resolve) => (this.resolve = resolve));
    this.worker.postMessage(request);
    return this.settled;
  }

  start(url) {
    const worker = new Worker(url, { type: "module" });
    let hasSpoken = false; // From then on an error is the code's, and the worker reports it.
    worker.onerror = () => worker === this.worker && !hasSpoken && this.end("unavailable");
    worker.onmessage = ({ data }) => {
      hasSpoken = true;
      if (worker !== this.worker) return;
      if (!data?.done) return this.onNews(data ?? {});
      this.isSpoilt ||= data.isSpoilt;
      this.resolve(data.done);
      if (data.done.ended) this.end();
    };
    return worker;
  }

  /** Asks the worker to leave its search. If it does so in time, its runtime stays loaded. */
  async cancel() {
    this.worker?.postMessage({ type: "cancel" });
    const timer = setTimeout(() => this.end("stopped"), WorkerLink.TIME_TO_CANCEL);
    await this.settled;
    clearTimeout(timer);
  }

  /** The only way to stop code that the meter misses, and to give its memory back. */
  end(why) {
    this.worker?.terminate();
    this.worker = null;
    this.isSpoilt = false;
    this.resolve?.({ ended: why });
  }
}
