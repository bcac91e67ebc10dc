// The replay's keys, and when they belong to something else on the page.
/* global byId */
/* exported listenToKeys */
"use strict";

function listenToKeys(actions) {
  const KEYS = {
    Home: "first",
    ArrowLeft: "previous",
    " ": "play",
    ArrowRight: "next",
    End: "last",
  };
  let clicked = null; // A control that has the focus only because it was clicked.

  function isInSight() {
    const { top, height } = byId("board").getBoundingClientRect();
    return top + height * 0.75 > 0 && top + height * 0.25 < innerHeight;
  }

  function belongsTo(target, key) {
    if (target.id === "go-to") return target.value !== "";
    if (target.matches("#speed, #slider")) return false;
    if (target.matches("input:not([name=hide]), textarea, pre, select")) return true;
    // Space presses a button that was reached with Tab. A list hands its focus on at each move.
    return key === " " && target.matches("button, summary, input") && !clicked?.contains(target);
  }

  document.addEventListener("pointerdown", ({ target }) => {
    clicked = target.closest("#strip, #move-list") ?? target.closest("button, summary, .tick");
  });

  document.addEventListener("keydown", (event) => {
    const { key, target } = event;
    if (key === "Tab") clicked = null;
    if (!KEYS[key] || event.altKey || event.ctrlKey || event.metaKey || event.shiftKey) return;
    if (!key.startsWith("Arrow") && !isInSight()) return; // The others scroll the page.
    if (belongsTo(target, key)) return;
    event.preventDefault();
    if (key !== " " || !event.repeat) actions[KEYS[key]]();
  });
}
