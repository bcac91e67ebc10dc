// Makes the result follow the fields, with no page load. The form itself is never swapped.
/* global byId, replay, swapIn, moveParam, RELEASE */
"use strict";

(() => {
  const PAUSE = 200; // Milliseconds without a key.
  const PARTS = ["problem", "verdict", "watch", "rules", "analysis", "lesson"];
  const form = document.querySelector("form.solve");
  const { hide } = form.elements;
  const inputs = [...form.querySelectorAll(".field :is(input, select)")];

  /** What the fields ask for. `game` is the numbers and the house rules. */
  function readFields() {
    const params = new URLSearchParams(new FormData(form));
    const query = String(params);
    params.delete("hide");
    params.delete("speed");
    const game = JSON.stringify([...params].map(([name, value]) => [name, value.trim()]));
    const values = inputs.map((field) => field.value);
    return { query, game, isHidden: hide.checked, values };
  }

  let shown; // The fields that the result on the page is for.
  let timer;
  let latest = 0; // Requests are numbered, and only the latest counts.

  /** Returns whether the fields and the result disagree. */
  function compare() {
    const { game, isHidden } = readFields();
    const isStale = game !== shown.game || isHidden !== shown.isHidden;
    const { classList } = document.querySelector("main");
    classList.toggle("is-stale", isStale);
    classList.toggle("is-covered", isHidden && !shown.isHidden);
    for (const button of document.querySelectorAll(".result [data-copy]")) {
      button.disabled = isStale;
    }
    return isStale;
  }

  async function load() {
    const number = latest;
    const fields = readFields();
    // The same game stays at its move, unless that would show a result that is to be hidden.
    const staysPut = fields.game === shown.game && !(fields.isHidden && replay.isOver());
    const url = `${form.action}?${fields.query}${moveParam(staysPut && replay.shown())}`;
    let isSwapped = false;
    let isPlayWanted = false;
    await swapIn(url, PARTS, ({ status, release }) => {
      if (number !== latest || status !== 200 || !release) return false;
      if (release !== RELEASE) location.replace(url);
      isPlayWanted = replay.isPlaying(); // Typing pauses, so Play was pressed for the new game.
      replay.pause();
      isSwapped = release === RELEASE;
      return isSwapped;
    });
    if (!isSwapped) return;
    shown = fields;
    replay.restart();
    if (isPlayWanted) replay.play();
    compare();
    byId("announcer").textContent = document.title.split(" · ")[0];
  }

  function forget() {
    clearTimeout(timer);
    latest++;
  }

  form.addEventListener("input", ({ target }) => {
    forget();
    if (!compare()) return;
    replay.pause();
    timer = setTimeout(load, target.type === "text" ? PAUSE : 0);
  });
  form.addEventListener("submit", forget);

  function fillIn({ values, isHidden }) {
    values.forEach((value, index) => (inputs[index].value = value));
    hide.checked = isHidden;
    form.dispatchEvent(new Event("input"));
  }

  // Back can revive a result with the numbers that were typed to leave it.
  addEventListener("pageshow", ({ persisted }) => {
    if (!persisted) return;
    fillIn(shown);
    replay.restart();
  });

  // Somebody may have typed before this script came.
  const typed = readFields();
  form.reset();
  shown = readFields();
  if (typed.query !== shown.query) fillIn(typed);
})();
