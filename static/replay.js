// The replay's controls. Every one ends in go(), which asks for a move by its number.
/* global listenToKeys, byId, showAddress, moveParam, FAILURE, Player, Steps */
"use strict";

(() => {
  const replay = byId("replay"),
    slider = byId("slider"),
    speed = byId("speed");
  const goTo = byId("go-to"); // Only a long game has this, and the slider.
  const shown = () => Number(byId("board").firstElementChild.dataset.move);
  const isOver = () => Boolean(replay.querySelector("[data-over]"));
  /** While the result is hidden, the page knows only a number that leads to the end. */
  const last = () => (isOver() ? shown() : Number(replay.dataset.last));

  let wanted = shown(); // Where the presses so far lead, which the page may not show yet.
  let focusedList = null;
  let typed = null; // What Go to move last asked for.

  const player = new Player(byId("play"), speed, () => go(wanted >= last() ? 0 : wanted + 1));
  const steps = new Steps(replay.dataset.step, {
    arrived(isLatest) {
      if (isLatest) wanted = shown();
      showMessages("", "");
      showMove();
      focusedList?.querySelector("[aria-current]")?.focus();
      if (!isLatest) return;
      if (goTo?.value === typed) goTo.value = ""; // An empty field lets the keys through.
      if (isOver()) player.stop();
      if (player.playing) player.stepped();
      if (!slider?.matches(":active")) steps.prefetch(shown(), last());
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

  /** Stops at the move on the page, whatever is on its way. */
  function pause() {
    player.stop();
    steps.cancel();
    wanted = shown();
    showMove();
  }

  function address(move) {
    const cell = byId("method")?.dataset.picked;
    const extras =
      (speed.value === "1" ? "" : `&speed=${speed.value}`) + (cell ? `&cell=${cell}` : "");
    return replay.dataset.page + moveParam(move) + extras;
  }

  function showMove() {
    const move = shown();
    showAddress(address(move));
    if (slider) slider.value = wanted;
    for (const id of ["first", "previous"]) byId(id).setAttribute("aria-disabled", move === 0);
    for (const id of ["next", "last"]) byId(id).setAttribute("aria-disabled", isOver());
    for (const element of document.querySelectorAll("[data-pattern]")) {
      const text = element.dataset.pattern.replace("{move}", moveParam(move));
      element[element.href ? "href" : "value"] = text;
    }
  }

  function showMessages(typing, failure) {
    byId("failure").textContent = failure;
    if (!goTo) return;
    byId("go-to-error").textContent = typing;
    if (typing) goTo.setAttribute("aria-invalid", "true");
    else goTo.removeAttribute("aria-invalid");
  }

  const ACTIONS = {
    first: () => stepTo(() => 0),
    previous: () => stepTo(() => wanted - 1),
    play: () => (player.playing || !last() ? pause() : player.start()),
    next: () => stepTo(() => wanted + 1),
    last: () => stepTo(last),
  };
  listenToKeys(ACTIONS);

  document.addEventListener("submit", (event) => {
    const { target: form, submitter } = event;
    if (form.id === "jump") {
      pause();
      focusedList = null;
      typed = goTo.value;
      steps.request(typed || " "); // An empty field must reach the server, to get its message.
    } else if (["rows", "turns"].includes(form.id)) stepTo(() => Number(submitter.value));
    else if (["steps", "playback"].includes(form.id)) ACTIONS[submitter.id]();
    else return;
    event.preventDefault();
  });

  slider?.addEventListener("input", () => {
    const move = Math.round(slider.valueAsNumber);
    stepTo(() => move);
  });

  function showSpeed() {
    replay.dataset.speed = speed.value;
    const kept = byId("kept-speed"); // For Solve.
    if (kept) Object.assign(kept, { value: speed.value, disabled: speed.value === "1" });
  }

  speed.addEventListener("change", () => {
    showSpeed();
    showAddress(address(shown()));
  });

  // Hiding acts at once. The replay stays at its move, unless that would show the result.
  const hide = replay.querySelector(".solve [name=hide]");
  hide?.addEventListener("change", () => {
    const { form } = hide;
    const params = new URLSearchParams(new FormData(form));
    const staysPut = !form.dataset.edited && shown() && !(hide.checked && isOver());
    if (staysPut) params.set("move", shown());
    location.assign(`${form.action}?${params}`);
  });
  hide?.form.addEventListener("input", ({ target }) => {
    if (target !== hide) hide.form.dataset.edited = true;
  });

  const tidyAddress = () => showAddress(address(shown()) + location.hash);
  addEventListener("popstate", tidyAddress); // Back from #why revives the move that was left.
  document.addEventListener(
    "htmx:afterSettle",
    ({ target }) => target.id === "method" && tidyAddress(),
  );
  for (const type of ["htmx:sendError", "htmx:timeout", "htmx:responseError"]) {
    byId("why")?.addEventListener(type, () => {
      byId("method-failure").textContent =
        "That cell could not be loaded. Check your connection and try again.";
    });
  }
  document.addEventListener("visibilitychange", () => {
    if (!document.hidden) steps.prefetch(shown(), last());
    else if (player.playing) pause();
  });

  if (player.playing && !document.hidden) player.stepped();
  else player.stop();
  if (!goTo?.hasAttribute("aria-invalid")) tidyAddress();
  steps.prefetch(shown(), last(), [1, 2, -1]); // A visitor who never steps should not pay for more.
})();
