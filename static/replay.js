// The replay's controls. Every one ends in go(), which asks for a move by its number.
// follow.js may swap in another game, so no element is kept here.
/* global listenToKeys, byId, showAddress, showError, ownOrigin, moveParam, FAILURE, Player, Steps */
/* exported replay */
"use strict";

const replay = (() => {
  const facts = () => byId("replay").dataset;
  const ending = () => byId("strip").querySelector("[data-over]");
  const isOver = () => Boolean(ending());
  const shown = () =>
    Number(ending()?.dataset.over ?? byId("board").firstElementChild.dataset.move);
  /** While the result is hidden, the page knows only a number that leads to the end. */
  const last = () => (isOver() ? shown() : Number(facts().last));

  let wanted; // Where the presses so far lead, which the page may not show yet.
  let focusedList = null;
  let typed = null; // What Go to move last asked for. Only a long game has it, and the slider.

  const player = new Player(() => go(wanted >= last() ? 0 : wanted + 1));
  const steps = new Steps({
    arrived(isLatest) {
      if (isLatest) wanted = shown();
      showMessages("", "");
      showMove();
      focusedList?.querySelector("[aria-current]")?.focus();
      if (!isLatest) return;
      // An empty field lets the keys through.
      if (byId("go-to")?.value === typed) byId("go-to").value = "";
      if (isOver()) player.stop();
      if (player.playing) player.stepped();
      if (!byId("slider")?.matches(":active")) steps.prefetch(shown(), last());
    },
    refused(message) {
      showMessages(message, "");
    },
    outdated(move) {
      location.replace(address(move));
    },
    failed() {
      pause();
      showMessages("", FAILURE);
    },
  });

  function go(move) {
    // A swap replaces the strip and the list, so the focus is handed on to their current move.
    focusedList = document.activeElement.closest("#strip, #move-list");
    typed = null;
    wanted = move;
    steps.request(move);
  }

  function stepTo(destination) {
    if (player.playing) pause();
    const move = Math.max(0, Math.min(destination(), last()));
    if (move !== wanted) go(move);
  }

  function play() {
    if (last()) player.start();
  }

  /** Stops at the move on the page, whatever is on its way. */
  function pause() {
    player.stop();
    steps.cancel();
    wanted = shown();
    if (byId("slider")) byId("slider").value = wanted;
  }

  function address(move) {
    const cell = byId("method")?.dataset.picked;
    const speed = byId("speed").value;
    const extras = (speed === "1" ? "" : `&speed=${speed}`) + (cell ? `&cell=${cell}` : "");
    return facts().page + moveParam(move) + extras;
  }

  /** Brings up to date all that names the move and is not swapped. */
  function showMove() {
    const move = shown();
    if (byId("slider")) byId("slider").value = wanted;
    for (const id of ["first", "previous"]) byId(id).setAttribute("aria-disabled", move === 0);
    for (const id of ["next", "last"]) byId(id).setAttribute("aria-disabled", isOver());
    for (const element of document.querySelectorAll("[data-pattern]")) {
      const text = ownOrigin(element.dataset.pattern).replace("{move}", moveParam(move));
      element[element.href ? "href" : "value"] = text;
    }
    const toPlay = byId("to-play");
    if (toPlay) toPlay.search = toPlay.search.replace(/&move=\d+/, "") + moveParam(move);
    markRow(byId(`m${move}`));
    showAddress(address(move));
  }

  /** A short game's list is whole, so it stays, and scrolls. */
  function markRow(row) {
    if (!row) return;
    const list = byId("move-list");
    list.querySelector("[aria-current]").removeAttribute("aria-current");
    row.setAttribute("aria-current", "step");
    if (!byId("rows").matches(".whole")) return;
    requestAnimationFrame(() => {
      const { offsetTop: top, offsetHeight: height } = row;
      const lowest = top + 2 * height - list.clientHeight;
      list.scrollTop = Math.min(Math.max(list.scrollTop, lowest), top - height);
    });
  }

  function showMessages(typing, failure) {
    showError(byId("failure"), failure);
    const goTo = byId("go-to");
    if (!goTo) return;
    showError(byId("go-to-error"), typing);
    if (typing) goTo.setAttribute("aria-invalid", "true");
    else goTo.removeAttribute("aria-invalid");
  }

  const ACTIONS = {
    first: () => stepTo(() => 0),
    previous: () => stepTo(() => wanted - 1),
    play: () => (player.playing ? pause() : play()),
    next: () => stepTo(() => wanted + 1),
    last: () => stepTo(last),
  };
  listenToKeys(ACTIONS);

  document.addEventListener("submit", (event) => {
    const { target: form, submitter } = event;
    if (form.id === "jump") {
      pause();
      focusedList = null;
      typed = byId("go-to").value;
      steps.request(typed || " "); // An empty field must reach the server, to get its message.
    } else if (["rows", "turns"].includes(form.id)) stepTo(() => Number(submitter.value));
    else if (["steps", "playback"].includes(form.id)) ACTIONS[submitter.id]();
    else return;
    event.preventDefault();
  });

  document.addEventListener("input", ({ target }) => {
    if (target.id === "slider") {
      const move = Math.round(target.valueAsNumber);
      stepTo(() => move);
    } else if (target.id === "speed") {
      facts().speed = target.value;
      const kept = byId("kept-speed"); // For Solve.
      if (kept) Object.assign(kept, { value: target.value, disabled: target.value === "1" });
      showAddress(address(shown()));
    }
  });

  const tidyAddress = () => showAddress(address(shown()) + location.hash);
  addEventListener("popstate", tidyAddress); // Back from #why revives the move that was left.
  document.addEventListener("htmx:afterSettle", ({ target }) => {
    if (target.id === "method") tidyAddress();
  });
  for (const type of ["htmx:sendError", "htmx:timeout", "htmx:responseError"]) {
    byId("lesson")?.addEventListener(type, () => {
      const message = "That cell could not be loaded. Check your connection and try again.";
      showError(byId("method-failure"), message);
    });
  }
  document.addEventListener("visibilitychange", () => {
    if (!document.hidden) steps.prefetch(shown(), last());
    else if (player.playing) pause();
  });

  /** A visitor who never steps should not pay for more than these. */
  const prefetchFew = () => steps.prefetch(shown(), last(), [1, 2, -1]);

  wanted = shown();
  if (player.playing && !document.hidden) player.stepped();
  else player.stop();
  markRow(byId(`m${wanted}`));
  if (!byId("go-to")?.hasAttribute("aria-invalid")) tidyAddress();
  prefetchFew();

  return {
    play,
    pause,
    isPlaying: () => player.playing,
    shown,
    isOver,
    /** For when another game has been swapped in. */
    restart() {
      pause();
      showMove();
      prefetchFew();
    },
  };
})();
