// Play and Pause: when the next move is due.
/* global byId */
/* exported Player */
"use strict";

class Player {
  /** `advance` asks for the next move, and `stepped` must be called once it is shown. */
  constructor(advance) {
    this.advance = advance;
    this.began = performance.now();
  }

  get playing() {
    return byId("play").getAttribute("aria-label") === "Pause";
  }

  start() {
    byId("play").setAttribute("aria-label", "Pause");
    this.step();
  }

  stop() {
    clearTimeout(this.timer);
    byId("play").setAttribute("aria-label", "Play");
  }

  step() {
    this.began = performance.now();
    this.advance();
  }

  /** Time spent fetching counts towards the pace, though a move is always seen for a while. */
  stepped() {
    const beat = 1000 / byId("speed").value,
      spent = performance.now() - this.began;
    clearTimeout(this.timer);
    this.timer = setTimeout(() => this.step(), Math.max(beat - spent, beat / 2));
  }
}
