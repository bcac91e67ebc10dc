// What the page says in each stage of a run, and how long it waits there.
/** @import { Stage } from "../protocol.js" */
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

  /** @param {Settings} settings @param {(kind: string) => void} giveUp Is told the kind of fault. */
  constructor(settings, giveUp) {
    this.settings = settings;
    this.giveUp = giveUp;
  }

  get isBusy() {
    return this.now !== "idle" && this.now !== "searching";
  }

  /** The words, the seconds, and the fault if they pass. @returns {Record<Name, [string, number?, string?]>} */
  get table() {
    const { download, search_seconds } = this.settings.languages[this.language];
    const running = this.settings.task.limits.run_seconds + GRACE;
    return {
      idle: [""],
      starting: ["Starting…", SILENCE, "unavailable"],
      loading: [`Loading ${download}…`, SILENCE, "unavailable"],
      preparing: [
        "Getting the compiler ready. Only the first run is this slow…",
        SILENCE,
        "unavailable",
      ],
      compiling: ["Compiling…", SILENCE, "unsupported"],
      running: ["Running…", running, "stuck"],
      following: ["Running one case…", running, "stuck"],
      reporting: ["Checking the answers…"],
      searching: ["Looking for the faulty line…", search_seconds + GRACE, "stuck"],
    };
  }

  /** With a `share`, it is news from within a stage. @param {Name} next @param {number} [share] */
  enter(next, share) {
    const [words, seconds, kind = ""] = this.table[next];
    if (next !== this.now || share === undefined || next === "loading") {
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
