// The replay's state. Every control ends in go(), which asks for a move by its number.
import { ownAddress, showAddress } from "./address.js";
import { all, byId, fieldOf } from "./dom.js";
import { dropRequests, fetchAhead, swapIn } from "./swap.js";

export class Replay {
  shown = 0; // The move on the page.
  wanted = 0; // Where the presses so far lead, which the page may not show yet.
  last = 0; // While the result is hidden, only a number that leads to the end.
  speed = "1";
  isPlaying = false;
  isHeld = false; // The fields ask for another game.
  refusal = ""; // Of what was typed into Go to move.
  /** @type {Record<string, string>} */
  changes = {}; // To the page's link, which take a whole page and not a step.
  timer = 0;
  /** @type {string[]} */
  fetched = [];

  /** Takes over the game that the server has drawn. */
  open() {
    this.readPage();
    this.wanted = this.shown;
    this.speed = byId("replay").dataset.speed ?? "1";
    this.refusal = fieldOf("go-to") ? byId("go-to-error").textContent : "";
    this.isHeld = byId("replay").hasAttribute("inert");
    this.show();
    this.fetchAround([1, 2, -1]); // A visitor who never steps should not pay for more.
  }

  readPage() {
    const { place, over } = byId("strip").dataset;
    this.shown = Number(place);
    this.last = over === undefined ? Number(byId("replay").dataset.last) : this.shown;
  }

  /** @param {number | string} move */
  stepUrl(move) {
    return byId("replay").dataset.step + (move ? `&move=${encodeURIComponent(move)}` : "");
  }

  /** @param {number | string} move Text is from Go to move, and the server reads it. */
  async go(move) {
    if (this.isHeld) return this.show();
    if (typeof move === "number") this.wanted = move;
    const began = performance.now();
    const list = document.activeElement?.closest("#strip, #move-list");
    const changes = this.changes;
    const page = new URL(ownAddress() ?? "", location.href);
    for (const [name, value] of Object.entries({ ...changes, move })) {
      page.searchParams.set(name, `${value}`);
    }
    const isStep = typeof move === "string" || !Object.keys(changes).length;
    const outcome = await swapIn(isStep ? this.stepUrl(move) : page.href, { page: page.href });
    if (outcome.hasFailed) this.pause();
    if (!outcome.isShown && !outcome.refusal) return;

    this.refusal = outcome.refusal ?? "";
    if (!isStep && changes === this.changes) this.changes = {};
    this.readPage();
    if (outcome.isLatest) this.arrive(move, began);
    this.show();
    /** @type {HTMLElement | null | undefined} */ (list?.querySelector("[aria-current]"))?.focus();
    showAddress();
  }

  /**
   * @param {number | string} move
   * @param {number} began
   */
  arrive(move, began) {
    this.wanted = this.shown;
    const goTo = fieldOf("go-to");
    if (goTo?.value === move && !this.refusal) goTo.value = ""; // So that it lets the keys through.
    if (this.shown === this.last) this.isPlaying = false;
    if (this.isPlaying) this.playOn(began);
    if (!fieldOf("slider")?.matches(":active")) this.fetchAround([1, 2, 3, 4, -1]);
  }

  /** @param {number} move */
  stepTo(move) {
    const destination = Math.max(0, Math.min(move, this.last));
    if (this.isPlaying) this.pause();
    if (destination !== this.wanted) this.go(destination);
  }

  /** @param {Record<string, string>} changes */
  change(changes) {
    this.changes = { ...this.changes, ...changes };
    this.speed = changes.speed ?? this.speed;
    if (!this.isPlaying) this.go(this.wanted);
  }

  play() {
    if (!this.last || this.isHeld) return;
    this.isPlaying = true;
    this.show();
    this.go(this.wanted >= this.last ? 0 : this.wanted + 1);
  }

  /**
   * Time spent fetching counts towards the pace, though a move is always seen for a while.
   * @param {number} began
   */
  playOn(began) {
    const beat = 1000 / Number(this.speed);
    const wait = Math.max(beat - (performance.now() - began), beat / 2);
    this.isPlaying = true;
    clearTimeout(this.timer);
    this.timer = setTimeout(() => this.play(), wait);
  }

  /** Stops at the move on the page, whatever is on its way. */
  pause() {
    clearTimeout(this.timer);
    if (!this.isHeld) dropRequests();
    this.isPlaying = false;
    this.wanted = this.shown;
    this.show();
  }

  /** @param {number[]} offsets */
  fetchAround(offsets) {
    if (document.hidden || this.isHeld) return;
    const moves = offsets.map((offset) => this.shown + offset);
    const urls = moves.filter((n) => n >= 0 && n <= this.last).map((n) => this.stepUrl(n));
    urls.filter((url) => !this.fetched.includes(url)).forEach(fetchAhead);
    this.fetched = [this.stepUrl(this.shown), ...urls];
  }

  /** The controls, which a step does not send. */
  show() {
    const { shown, last, refusal } = this;
    byId("play").setAttribute("aria-label", this.isPlaying ? "Pause" : "Play");
    for (const end of all("#first, #previous")) end.setAttribute("aria-disabled", `${!shown}`);
    for (const end of all("#next, #last")) end.setAttribute("aria-disabled", `${shown === last}`);
    for (const [id, value] of Object.entries({ slider: this.wanted, speed: this.speed })) {
      const field = fieldOf(id);
      if (field) field.value = `${value}`;
    }
    if (fieldOf("go-to") && byId("go-to-error").textContent !== refusal) {
      byId("go-to-error").textContent = refusal;
      byId("go-to-error").scrollIntoView({ block: "nearest" });
      byId("go-to").setAttribute("aria-invalid", `${Boolean(refusal)}`);
    }
    markRow(shown);
  }
}

/**
 * A short game's list is whole, so it stays, and scrolls.
 * @param {number} move
 */
function markRow(move) {
  const [row] = all(`.whole #m${move}`);
  if (!row) return;
  const list = byId("move-list");
  list.querySelector("[aria-current]")?.removeAttribute("aria-current");
  row.setAttribute("aria-current", "step");
  requestAnimationFrame(() => {
    const { offsetTop: top, offsetHeight: height } = row;
    const lowest = top + 2 * height - list.clientHeight;
    list.scrollTop = Math.min(Math.max(list.scrollTop, lowest), top - height);
  });
}
