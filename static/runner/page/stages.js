// What the page says in each stage of a run, and how long it waits there.
/** @import { FaultKind, Stage } from "../protocol.js" */
/** @import { Settings } from "./page.js" */
import { byId } from "./page.js";

/** @typedef {Stage | "idle" | "starting" | "reporting"} Name */

const SILENCE = 90; // Seconds. A download or a compiler that says nothing for so long has failed.
const GRACE = 1.5; // Seconds for the worker to stop the code itself.

export class Stages {
  /** @type {Name} */
  now = "idle";
  language = "";
  watchdog = 0;

  /** @param {Settings} settings @param {(kind?: FaultKind) => void} giveUp Is told the kind of fault. */
  constructor(settings, giveUp) {
    this.settings = settings;
    this.giveUp = giveUp;
  }

  get isBusy() {
    return this.now !== "idle" && this.now !== "searching";
  }

  /**
   * The seconds that a stage may be silent, and the fault if they pass.
   * @param {Name} name
   * @returns {[number, FaultKind?]}
   */
  patienceFor(name) {
    const running = this.settings.task.limits.run_seconds + GRACE;
    if (name === "idle" || name === "reporting") return [0];
    if (name === "running" || name === "following") return [running, "stuck"];
    if (name !== "searching") return [SILENCE, name === "compiling" ? "compile" : undefined];
    return [running + this.settings.languages[this.language].search_seconds, "stuck"];
  }

  /** With a `share`, it is news from within a stage. @param {Name} next @param {number} [share] */
  enter(next, share) {
    const [seconds, kind] = this.patienceFor(next);
    const words = byId("status").dataset[next] ?? "";
    if (next !== this.now || share === undefined || next === "loading" || next === "searching") {
      clearTimeout(this.watchdog);
      if (seconds) this.watchdog = setTimeout(() => this.giveUp(kind), seconds * 1000);
    }
    this.now = next;
    byId("run").setAttribute("aria-disabled", String(this.isBusy));
    if (next === "idle" && document.activeElement === byId("stop")) byId("run").focus();
    byId("stop").hidden = byId("progress").hidden = next === "idle";
    if (share === undefined) byId("progress").removeAttribute("value");
    else byId("progress").setAttribute("value", String(share));
    if (byId("status").textContent !== words) byId("status").textContent = words;
  }
}
