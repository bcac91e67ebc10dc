// The one way to ask the server for a page, or for some of its parts, and to show the reply.
// It owns the order of the replies, the check of the release, and what a failure says.
import { withOwnOrigin } from "./copy.js";
import { byId } from "./dom.js";
import { morph } from "./morph.js";

/**
 * @typedef {{ status: number, release: string | null, text: string }} Reply
 * @typedef {(reply: Reply) => boolean} Accept Nothing is swapped unless it says so.
 *
 * @typedef {object} Outcome With none of these, a newer request has made it needless.
 * @property {boolean} [isShown]
 * @property {boolean} [isLatest]
 * @property {boolean} [hasFailed]
 * @property {string} [refusal] The server's message, if it sent that in the place of HTML.
 *
 * @typedef {object} Htmx What we use of it.
 * @property {object} config
 * @property {(name: string, extension: object) => void} defineExtension
 * @property {(verb: string, url: string, context: object) => Promise<void>} ajax
 */

const PATIENCE = 10_000; // Milliseconds.
const MOST_IN_FLIGHT = 2;
const RELEASE = "Last-Coin-Release"; // The header that tells our reply from a proxy's.
const IN_HEAD = "title, meta[name], meta[property], link[rel=canonical]";
const root = document.documentElement;

let asked = 0; // Requests are numbered,
let settled = 0; // and those up to this one are of no more use.
/** @type {Set<Promise<void>>} */
const inFlight = new Set();

/** @param {string} text */
const parse = (text) => new DOMParser().parseFromString(text, "text/html");

/**
 * Each part takes the place of the page's part with the same id.
 * @param {ParentNode} reply
 */
function showParts(reply) {
  for (const part of [...reply.children]) morph(byId(part.id), part);
  return true;
}

/** @param {string} text */
function showHead(text) {
  const fresh = [...parse(text.split("</head>")[0]).head.querySelectorAll(IN_HEAD)];
  const isWhole = text.includes("<body");
  for (const old of document.head.querySelectorAll(IN_HEAD)) {
    if (isWhole || old.matches("title, link")) old.remove();
  }
  document.head.append(...fresh);
}

/**
 * For as long as htmx has not come.
 * @param {string} url
 * @param {Accept} accept
 */
async function throughFetch(url, accept) {
  const response = await fetch(url, { signal: AbortSignal.timeout?.(PATIENCE) });
  const text = withOwnOrigin(await response.text());
  const reply = { status: response.status, release: response.headers.get(RELEASE), text };
  if (accept(reply)) showParts(parse(text).body);
}

let carry = throughFetch;

function useHtmx() {
  const { htmx } = /** @type {{ htmx?: Htmx }} */ (window);
  if (!htmx) return;
  const responseHandling = [{ code: ".*", swap: true }];
  Object.assign(htmx.config, { responseHandling, timeout: PATIENCE, defaultSettleDelay: 0 });
  Object.assign(htmx.config, { allowEval: false, allowScriptTags: false, historyEnabled: false });
  // Its own swaps would replace a field that has the focus, which closes a phone's keyboard.
  htmx.defineExtension("morph", {
    transformResponse: withOwnOrigin,
    /** @type {(style: string, target: Element, reply: ParentNode) => boolean} */
    handleSwap: (_style, _target, reply) => showParts(reply),
  });
  carry = (url, accept) => {
    // htmx queues the requests of one element, so each has its own: a slow one blocks no other.
    const source = document.head.appendChild(document.createElement("template"));
    source.setAttribute("hx-ext", "morph");
    source.addEventListener("htmx:beforeOnLoad", (event) => {
      const { xhr } = /** @type {CustomEvent<{ xhr: XMLHttpRequest }>} */ (event).detail;
      const [release, text] = [xhr.getResponseHeader(RELEASE), withOwnOrigin(xhr.responseText)];
      if (!accept({ status: xhr.status, release, text })) event.preventDefault();
    });
    const request = htmx.ajax("GET", url, { source, target: source, swap: "morph" });
    return request.finally(() => source.remove());
  };
}
useHtmx();
byId("htmx-script").addEventListener("load", useHtmx);

/** Forgets whatever is on its way. */
export function dropRequests() {
  settled = asked;
  inFlight.clear();
  root.classList.remove("is-waiting");
}

/**
 * A reply is shown unless a newer one has been, so quick presses on a slow line still show progress.
 * @param {string} url
 * @param {{ page?: string, failure?: "lost" | "behind" }} options `page` is loaded if the server
 *   has another release. `failure` names a message in base.html.
 * @returns {Promise<Outcome>}
 */
export async function swapIn(url, { page = url, failure = "lost" } = {}) {
  const number = ++asked;
  root.classList.add("is-waiting");
  while (inFlight.size >= MOST_IN_FLIGHT) {
    await Promise.race(inFlight);
    if (number !== asked || number <= settled) return {};
  }

  /** @type {Outcome} */
  let outcome = { hasFailed: true };
  const request = carry(url, ({ status, release, text }) => {
    if (number <= settled || !release || ![200, 400].includes(status)) return false;
    outcome = text.includes("</head>") ? { isShown: true } : { refusal: text };
    if (release !== root.dataset.release) {
      outcome = {};
      location.replace(page);
    } else if (outcome.isShown) showHead(text);
    return Boolean(outcome.isShown);
  }).catch(() => {});
  inFlight.add(request);
  await request;
  inFlight.delete(request);

  const isLatest = number === asked;
  if (number <= settled || !(outcome.isShown || isLatest)) return {};
  settled = number;
  root.classList.toggle("is-waiting", !isLatest);
  const message = outcome.hasFailed ? (byId("failure").dataset[failure] ?? "") : "";
  if (byId("failure").textContent !== message) byId("failure").textContent = message;
  return { ...outcome, isLatest };
}

/**
 * Puts a reply into the browser's cache, where a later request will find it.
 * @param {string} url
 */
export function fetchAhead(url) {
  fetch(url, { priority: "low" })
    .then((reply) => reply.blob())
    .catch(() => {}); // If it is still failing when it is needed, the user is told then.
}
