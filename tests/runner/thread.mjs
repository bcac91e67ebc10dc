// Makes a thread of Node look enough like a browser's worker to run the real one.
import { readFile } from "node:fs/promises";
import { parentPort, workerData } from "node:worker_threads";

const events = new EventTarget();
globalThis.addEventListener = events.addEventListener.bind(events);
globalThis.postMessage = (message) => parentPort.postMessage(message);
globalThis.fetch = async (url) => {
  const headers = { "Content-Type": String(url).endsWith(".wasm") ? "application/wasm" : "" };
  return new Response(await readFile(new URL(url)), { headers });
};
process.on("unhandledRejection", (reason) => {
  events.dispatchEvent(Object.assign(new Event("unhandledrejection"), { reason }));
});

// The worker's clock moves with the work that is done, so no limit depends on this machine's speed.
// The figures are milliseconds, near to those of a laptop.
const STEP = workerData.includes("language=py") ? 150e-6 : 25e-6;
const START_OF_A_PROGRAM = workerData.includes("language=c") ? 5 : 0.1;
const TRIAL = 10;
const { Meter } = await import(new URL("judge/meter.js", workerData));
const { begin, beginCall, count } = Meter.prototype;
let clock = 0;
performance.now = () => clock;
Meter.prototype.begin = function (task) {
  clock += TRIAL;
  this.isWholeProgram = !task.methods.length;
  return begin.call(this, task);
};
Meter.prototype.beginCall = function (hasRead) {
  if (this.isWholeProgram) clock += START_OF_A_PROGRAM;
  return beginCall.call(this, hasRead);
};
Meter.prototype.count = function (steps) {
  clock += steps * STEP;
  return count.call(this, steps);
};

await import(workerData);
parentPort.on("message", (data) => events.dispatchEvent(new MessageEvent("message", { data })));
