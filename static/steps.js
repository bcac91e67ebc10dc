// Fetches a replay's steps and puts them on the page: in order, and ahead of need.
/* global byId, whenHtmx, releaseOf, RELEASE, moveParam */
/* exported Steps */
"use strict";

class Steps {
  static MOST_IN_FLIGHT = 2;

  /** `on` has arrived(isLatest), refused(message), outdated(move) and failed(). */
  constructor(url, on) {
    Object.assign(this, { url, on });
    this.asked = this.settled = 0; // Requests are numbered, and those up to `settled` are stale.
    this.inFlight = 0;
    this.nearby = [];
    this.carry = throughFetch;
    whenHtmx(() => (this.carry = throughHtmx));
  }

  /** `move` may be any text, since the server reads what was typed into Go to move. */
  request(move) {
    const number = ++this.asked;
    this.waiting = () => this.send(number, move);
    this.sendWaiting();
  }

  /** Drops whatever is on its way. */
  cancel() {
    this.waiting = null;
    this.settled = this.asked;
    this.showWaiting();
  }

  /** Puts the steps around `move` into the browser's cache, where a press will find them. */
  prefetch(move, last, offsets = [1, 2, 3, 4, -1]) {
    if (document.hidden) return;
    const moves = offsets.map((offset) => move + offset).filter((n) => n >= 0 && n <= last);
    for (const each of moves.filter((n) => !this.nearby.includes(n))) {
      fetch(this.url + moveParam(each), { priority: "low" })
        .then((reply) => reply.blob())
        .catch(() => {}); // If it is still failing when it is needed, the user is told then.
    }
    this.nearby = [move, ...moves];
  }

  sendWaiting() {
    if (this.waiting && this.inFlight < Steps.MOST_IN_FLIGHT) {
      this.waiting();
      this.waiting = null;
    }
    this.showWaiting();
  }

  showWaiting() {
    byId("board").classList.toggle("busy", this.asked > this.settled);
  }

  async send(number, move) {
    let reply = {},
      swapped = false;
    this.inFlight++;
    await this.carry(this.url + moveParam(move), (given) => {
      reply = given;
      swapped = number > this.settled && reply.status === 200 && reply.release === RELEASE;
      return swapped;
    }).catch(() => {});
    this.inFlight--;
    if (number > this.settled && (swapped || number === this.asked)) {
      this.settled = number;
      if (swapped) this.on.arrived(number === this.asked);
      else if (reply.release && reply.status === 400) this.on.refused(reply.text);
      else if (reply.release && reply.status === 200) this.on.outdated(move);
      else this.on.failed();
    }
    this.sendWaiting();
  }
}

/** Both carriers swap the reply in only if `accept` says so. */
function throughHtmx(url, accept) {
  // htmx queues the requests of one element, so each has its own: a slow one blocks no other.
  const source = byId("replay").appendChild(document.createElement("template"));
  source.addEventListener("htmx:beforeOnLoad", (event) => {
    const { xhr } = event.detail;
    const reply = { status: xhr.status, text: xhr.responseText, release: releaseOf(xhr) };
    if (!accept(reply)) event.preventDefault();
  });
  return htmx.ajax("GET", url, { source, target: "#board" }).finally(() => source.remove());
}

/** For when htmx has not come: page loads would lose presses, typing and the scroll position. */
async function throughFetch(url, accept) {
  const response = await fetch(url, { signal: AbortSignal.timeout?.(10000) });
  const text = await response.text();
  if (!accept({ status: response.status, text, release: releaseOf(response) })) return;
  const step = new DOMParser().parseFromString(text, "text/html");
  document.title = step.title;
  byId("board").replaceChildren(step.querySelector("svg"));
  for (const part of step.querySelectorAll("[hx-swap-oob]")) {
    byId(part.id).replaceChildren(...part.childNodes);
  }
}
