// What we add to each of htmx's requests: the release check, the address, and word of a failure.
import { showAddress } from "./address.js";
import { byId } from "./dom.js";

/**
 * @typedef {object} Request What we use of the `ctx` in htmx's events.
 * @property {HTMLElement} sourceElement
 * @property {Event} sourceEvent
 * @property {HTMLElement} target
 * @property {string} status
 * @property {{ action: string, body: FormData, form: HTMLFormElement | null, submitter?: HTMLElement,
 *   signal: AbortSignal, abort: () => void }} request
 * @property {Response} response
 */

const root = document.documentElement;
/** Those that are sent or queued. @type {Set<Request>} */
const underWay = new Set();

/** @param {string} name @param {(ctx: Request, event: Event) => void} listener */
export function onHtmx(name, listener) {
  document.addEventListener(`htmx:${name}`, (event) => {
    listener(/** @type {CustomEvent} */ (event).detail.ctx, event);
  });
}

/**
 * For each request that has ended, unless a newer one has made it needless.
 * @param {(ctx: Request, isShown: boolean) => void} listener
 */
export function onReply(listener) {
  onHtmx("finally:request", (ctx) => {
    const { aborted, reason } = ctx.request.signal;
    if (!aborted || reason === "timeout") listener(ctx, ctx.status === "swapped");
  });
}

/** It may have started before this script, or start after it, or never. @param {() => void} then */
export function onceHtmxHasCome(then) {
  if (document.querySelector("[data-htmx-powered]")) then();
  else document.addEventListener("htmx:after:process", then, { once: true });
}

export const hasHtmx = () => root.classList.contains("with-htmx");

/** htmx can drop the request that it has sent, but not those in its queue. */
export function dropRequests() {
  for (const { request } of underWay) request.abort();
  underWay.clear();
}

onceHtmxHasCome(() => root.classList.add("with-htmx"));
onHtmx("config:request", (ctx) => underWay.add(ctx));
onHtmx("finally:request", (ctx) => underWay.delete(ctx));

// Only our server names its release. A proxy's own page is never swapped in.
onHtmx("after:request", ({ request, response }, event) => {
  const release = response.headers.get("Last-Coin-Release");
  const isOurs = release && [200, 400].includes(response.status);
  if (isOurs && release === root.dataset.release) return;
  event.preventDefault();
  if (!isOurs) return;
  request.abort();
  location.replace(request.action.replace("/step?", "?")); // Its own scripts must come with it.
});

onReply((_, isShown) => {
  const failure = byId("failure");
  const words = isShown ? "" : (failure.dataset.words ?? "");
  if (failure.textContent !== words) failure.textContent = words;
  if (isShown) showAddress();
});
