// Runs programs on our stand-ins for Node, and says what each printed and how it ended.
// Standard input has the task, the programs and their input as JSON.
import { readFileSync, writeSync } from "node:fs";

const events = new EventTarget();
globalThis.addEventListener = events.addEventListener.bind(events);
process.on("unhandledRejection", (reason, promise) => {
  events.dispatchEvent(Object.assign(new Event("unhandledrejection"), { reason, promise }));
});
const { Meter } = await import("../../static/runner/worker/judge/meter.js");
const { javascript } =
  await import("../../static/runner/worker/languages/javascript/javascript.js");

const { task, programs, input } = JSON.parse(readFileSync(0, "utf8"));
const meter = new Meter();
await javascript.load({ code: "", task });
const results = [];
for (const code of programs) {
  const program = await javascript.compile({ code: `${code}\n;require("fs")`, task, meter });
  meter.begin(task);
  meter.allowedSteps = 100_000;
  meter.beginCall();
  const fault = await program.run(input).catch((error) => error);
  const error = fault && `${fault.kind}: ${fault.text}`;
  results.push({ printed: meter.printed, error, missed: program.notes().ifWrong?.text });
}
writeSync(1, JSON.stringify(results));
