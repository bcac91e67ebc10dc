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

await import(workerData);
parentPort.on("message", (data) => events.dispatchEvent(new MessageEvent("message", { data })));
