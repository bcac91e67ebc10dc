// Fetches a replay's steps and puts them on the page: in order, and ahead of need.
/* global byId, swapIn, RELEASE, moveParam */
/* exported Steps */
"use strict";

class Steps {
  static MOST_IN_FLIGHT = 2;
  static PARTS = ["board", "narration", "strip", "what-if", "move-list", "headline", "reason"];

  /** `on` has arrived(isLatest), refused(message), outdated(move) and failed(). */
  constructor(on) {
    this.on = on;
    this.asked = this.settled = 0; // Requests are numbered, and those up to `settled` are stale.
    this.inFlight = 0;
    this.nearby = [];
  }

  urlOf(move) {
    return byId("replay").dataset.step + moveParam(move);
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
    const urls = moves.map((each) => this.urlOf(each));
    for (const url of urls.filter((each) => !this.nearby.includes(each))) {
      fetch(url, { priority: "low" })
        .then((reply) => reply.blob())
        .catch(() => {}); // If it is still failing when it is needed, the user is told then.
    }
    this.nearby = [this.urlOf(move), ...urls];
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
    await swapIn(this.urlOf(move), Steps.PARTS, (given) => {
      reply = given;
      swapped = number > this.settled && reply.status === 200 && reply.release === RELEASE;
      return swapped;
    });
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
