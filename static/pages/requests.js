// What we add to each of htmx's requests: the release check, the address, and word of a failure.
import { beginEntry, showAddress } from "./address.js";
import { byId } from "./dom.js";

/**
 * @typedef {object} Request What we use of the `ctx` in htmx's events.
 * @property {string} status
 * @property {{ action: string, body: FormData, form: HTMLFormElement, signal: AbortSignal,
 *   abort: () => void }} request
 * @property {{ raw: Response }} [response]
 */

const root = document.documentElement;
/** @type {Set<Request>} */
export const underWay = new Set();
/** The forms that hold something which the page does not show yet. @type {Set<HTMLFormElement>} */
export const ahead = new Set();

/** @param {string} name @param {(ctx: Request, event: Event) => void} listener */
export function onHtmx(name, listener) {
  document.addEventListener(`htmx:${name}`, (event) => {
    listener(/** @type {CustomEvent} */ (event).detail.ctx, event);
  });
}

/**
 * For each request that has ended, unless it was dropped.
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

export function dropRequests() {
  for (const { request } of underWay) request.abort();
  underWay.clear();
}

onceHtmxHasCome(() => root.classList.add("with-htmx"));
onHtmx("before:request", (ctx) => underWay.add(ctx));
onHtmx("finally:request", (ctx) => underWay.delete(ctx));

// Only our server names its release. A proxy's own page is never swapped in.
onHtmx("after:request", ({ request, response }, event) => {
  const release = response?.raw.headers.get("Last-Coin-Release");
  const isOurs = release && [200, 400].includes(response?.raw.status ?? 0);
  if (isOurs && release === root.dataset.release) return;
  event.preventDefault();
  if (!isOurs) return;
  request.abort();
  // Its own scripts must come with it.
  location.replace(request.action.replace("/step?", "?").replace("&live=1", ""));
});

onReply(({ request, response }, isShown) => {
  const failure = byId("failure");
  if (!isShown) return (failure.textContent ||= failure.dataset.words ?? "");
  ahead.delete(request.form);
  if (!ahead.size) failure.textContent = "";
  if (response?.raw.redirected) beginEntry(); // The server has found a case.
  showAddress();
});
