// Play and Pause: when the next move is due.
/* exported Player */
"use strict";

class Player {
  /** `advance` asks for the next move, and `stepped` must be called once it is shown. */
  constructor(button, speed, advance) {
    Object.assign(this, { button, speed, advance });
    this.began = performance.now();
  }

  get playing() {
    return this.button.getAttribute("aria-label") === "Pause";
  }

  start() {
    this.button.setAttribute("aria-label", "Pause");
    this.step();
  }

  stop() {
    clearTimeout(this.timer);
    this.button.setAttribute("aria-label", "Play");
  }

  step() {
    this.began = performance.now();
    this.advance();
  }

  /** Time spent fetching counts towards the pace, though a move is always seen for a while. */
  stepped() {
    const beat = 1000 / this.speed.value,
      spent = performance.now() - this.began;
    clearTimeout(this.timer);
    this.timer = setTimeout(() => this.step(), Math.max(beat - spent, beat / 2));
  }
}
