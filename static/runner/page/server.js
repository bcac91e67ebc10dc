// What the page asks of our server. It sends marks, kinds and line numbers, and never any text.
/** @import { Followed, FullSet, Position, Run } from "../protocol.js" */
/** @import { Settings } from "./page.js" */
import { fillSlots } from "./page.js";

const PATIENCE = 30_000;

/** The server has a newer release than this page, whose scripts it no longer serves. */
export class NewRelease {}

/** Of our server: a proxy's own page does not count. @param {string} url @param {RequestInit} [options] */
async function reply(url, options) {
  const response = await fetch(url, { ...options, signal: AbortSignal.timeout?.(PATIENCE) });
  const release = response.headers.get("Last-Coin-Release");
  if (!release || ![200, 400].includes(response.status)) throw new Error("no reply");
  const isFresh = options?.method; // A GET may come from the browser's cache.
  if (isFresh && release !== document.documentElement.dataset.release) throw new NewRelease();
  return { isRefused: !response.ok, text: await response.text() };
}

/** It fails if the server cannot be reached, or has a new release. */
export const checkServer = () => reply(location.pathname, { method: "HEAD", cache: "no-store" });

/** @param {Settings["links"]} links @returns {Promise<FullSet>} */
export async function loadFullSet(links) {
  const replies = await Promise.all([reply(links.cases), reply(links.winners)]);
  const [numbers, winners] = replies.map(({ text }) => text.trim().split(/\s+/));
  const counts = numbers.slice(-2 * winners.length).map(Number); // Less any count of cases.
  return {
    cases: winners.map((_, index) => [counts[2 * index], counts[2 * index + 1]]),
    expected: winners.map((winner) => winner[0]).join(""),
  };
}

/** The two numbers that were typed, or why they cannot be read. @param {string} url */
export async function readCase(url) {
  const { isRefused, text } = await reply(url);
  if (isRefused) return { message: text };
  return { message: "", position: /** @type {Position} */ (text.split(",").map(Number)) };
}

/**
 * The report on a run. Its `fill` puts the learner's own text into its slots.
 * @param {string} url
 * @param {string} language
 * @param {Run} run
 * @param {string} [own] The mark of the learner's own case, which `url` names.
 */
export async function fetchReport(url, language, run, own = "") {
  const { outcomes, fault, isUnplaced, doubt, slip, isOlder } = run;
  const first = outcomes.find((outcome) => outcome.fault)?.fault ?? fault;
  const flawed = outcomes.find((outcome) => outcome.flaw);
  const { advice } = first ?? slip ?? {};
  const body = new URLSearchParams({
    marks: outcomes.map((outcome) => outcome.mark).join(""),
    fault: first?.kind ?? "",
    line: String(first?.line ?? 0),
    flaw: flawed?.flaw ?? "",
    doubt: doubt?.kind ?? "",
    advice: advice?.kind ?? "",
    slip: String(slip?.line ?? 0),
    unplaced: isUnplaced ? "1" : "",
    older: isOlder ? "1" : "",
    language,
    own,
  });
  const { isRefused, text } = await reply(url, { method: "POST", body });
  if (isRefused) throw new Error(text);
  const part = document.createElement("div");
  part.innerHTML = text;
  const texts = {
    fault: first?.text,
    flawed: flawed?.text,
    doubt: doubt?.line ? `line ${doubt.line}: ${doubt.text}` : doubt?.text,
    slip: slip?.text,
    ...advice,
  };
  /** @param {Followed} [followed] The case that it shows. */
  function fill(followed) {
    fillSlots(part, { ...texts, function: followed?.noReturn });
    return { part, line: first?.line || slip?.line || (followed?.outcome.fault?.line ?? 0) };
  }
  return { part, fill };
}
