// The replay's controls. Every one ends in go(), which asks htmx for a move or else loads its page.
"use strict";

(() => {
  const MOST_IN_FLIGHT = 2;
  const replay = byId("replay"), play = byId("play"), slider = byId("slider");
  const speed = byId("speed"), goTo = byId("go-to");
  const total = Number(replay.dataset.totalMoves);
  const shown = () => Number(byId("board").firstElementChild.dataset.move);
  const moveParam = (move) => (move ? `&move=${encodeURIComponent(move)}` : "");
  const shownAddress = () => replay.dataset.page + moveParam(shown());

  let wanted = shown(); // Where the presses so far lead, which the page may not show yet.
  let asked = 0, settled = 0; // Requests are numbered, and replies up to `settled` are stale.
  let inFlight = 0, waiting = null;
  let playing = false, timer;
  let hasHtmx = false, leaving = false;

  function go(move) {
    wanted = move;
    request(String(wanted));
  }

  /** `move` is text, since the server reads what was typed into Go to move. */
  function request(move, typed = false) {
    if (!hasHtmx) return loadPage(move);
    const number = ++asked;
    waiting = () => send(number, move, typed);
    sendWaiting();
  }

  function sendWaiting() {
    if (!waiting || inFlight >= MOST_IN_FLIGHT) return;
    waiting();
    waiting = null;
  }

  function send(number, move, typed) {
    // htmx queues the requests of one element, so each has its own: a slow one blocks no other.
    const source = replay.appendChild(document.createElement("template"));
    let fresh = false;
    source.addEventListener("htmx:beforeOnLoad", (event) => {
      const { status, responseText } = event.detail.xhr;
      fresh = number > settled && status === 200;
      if (fresh) return;
      event.preventDefault();
      if (typed && status === 400 && number > settled) {
        pause();
        showTypingError(responseText);
      }
    });
    const keepList = !byId("move-list") || (!typed && !inFlight && isListed(Number(move)));
    const url = replay.dataset.step + moveParam(move) + (keepList ? "&keep_list=1" : "");
    inFlight++;
    htmx
      .ajax("GET", url, { source, target: "#board" })
      .catch(() => {})
      .then(() => {
        source.remove();
        inFlight--;
        if (fresh) arrived(number);
        else if (number === asked && number > settled) failed();
        sendWaiting();
      });
  }

  /** Whether the move list already shows this move and its neighbours. */
  function isListed(move) {
    return byId(`m${Math.max(move - 1, 0)}`) && byId(`m${Math.min(move + 1, total)}`);
  }

  function loadPage(move) {
    const extras = (playing ? "&autoplay=1" : "") + (speed.value === "1" ? "" : `&speed=${speed.value}`);
    const url = new URL(replay.dataset.page + moveParam(move) + extras, location);
    if (url.search === location.search) return location.reload();
    url.hash = document.activeElement.id; // The fragment brings the focus back.
    leaving = true;
    location.replace(url);
  }

  function arrived(number) {
    settled = number;
    byId("failure").textContent = "";
    showTypingError("");
    if (number === asked) wanted = shown();
    showAddress(shownAddress());
    showControls();
    if (playing && number === asked) keepPlaying();
  }

  function failed() {
    pause();
    byId("failure").textContent = FAILURE;
  }

  function showTypingError(message) {
    byId("go-to-error").textContent = message;
    goTo.ariaInvalid = message ? "true" : null;
  }

  function showControls() {
    const move = shown();
    slider.value = wanted;
    byId("first").ariaDisabled = byId("previous").ariaDisabled = move === 0;
    byId("last").ariaDisabled = byId("next").ariaDisabled = move === total;
    for (const row of document.querySelectorAll("#move-list button")) {
      row.ariaCurrent = Number(row.value) === move ? "step" : null;
    }
    for (const element of document.querySelectorAll("[data-pattern]")) {
      const startsOver = move === total && "startsOver" in element.dataset;
      const text = element.dataset.pattern.replace("{move}", moveParam(startsOver ? 0 : move));
      element[element.href ? "href" : "value"] = text;
    }
  }

  function setPlaying(value) {
    clearTimeout(timer);
    playing = value;
    play.ariaLabel = playing ? "Pause" : "Play";
  }

  function keepPlaying() {
    setPlaying(shown() < total);
    if (playing) timer = setTimeout(() => go(wanted + 1), 1000 / speed.value);
  }

  /** Stops at the move on the page, whatever is on its way. */
  function pause() {
    setPlaying(false);
    if (leaving) window.stop();
    leaving = false;
    waiting = null;
    settled = asked;
    wanted = shown();
    showControls();
    showAddress(shownAddress());
  }

  function toggle() {
    if (playing || !total) return pause();
    setPlaying(true);
    go(wanted === total ? 0 : wanted + 1);
  }

  function stepTo(destination) {
    if (playing) pause();
    const move = Math.max(0, Math.min(destination(), total));
    if (move !== wanted) go(move);
  }

  const ACTIONS = {
    first: () => stepTo(() => 0),
    previous: () => stepTo(() => wanted - 1),
    play: toggle,
    next: () => stepTo(() => wanted + 1),
    last: () => stepTo(() => total),
  };
  const KEYS = { Home: "first", ArrowLeft: "previous", " ": "play", ArrowRight: "next", End: "last" };

  document.addEventListener("submit", (event) => {
    const { target: form, submitter } = event;
    if (!["steps", "playback", "rows", "jump"].includes(form.id)) return;
    event.preventDefault();
    if (form.id === "rows") return stepTo(() => Number(submitter.value));
    if (form.id !== "jump") return ACTIONS[submitter.id]();
    pause();
    request(goTo.value || " ", true); // An empty field must reach the server, to get its message.
  });

  // A page load in mid-drag would end the drag, so without htmx the slider waits to be let go.
  for (const type of ["input", "change"]) {
    slider.addEventListener(type, () => {
      const move = Math.round(slider.valueAsNumber);
      if (hasHtmx === (type === "input")) stepTo(() => move);
    });
  }

  document.addEventListener("keydown", (event) => {
    const { key, target } = event;
    if (!KEYS[key] || event.altKey || event.ctrlKey || event.metaKey || event.shiftKey) return;
    if (target.matches("input:not([type=range]), select, textarea")) return;
    if (key === " " && target.matches("button, summary")) return;
    event.preventDefault();
    if (key !== " " || !event.repeat) ACTIONS[KEYS[key]]();
  });

  // In the move list the focus follows the current move, so that it never slides out of the window.
  replay.addEventListener("htmx:beforeSwap", () => {
    if (!document.activeElement.closest("#move-list")) return;
    queueMicrotask(() => byId(`m${shown()}`).focus({ preventScroll: true }));
  });

  const tidyAddress = () => showAddress(shownAddress() + location.hash);
  addEventListener("popstate", tidyAddress); // Back from #why revives the move that was left.
  addEventListener("pagehide", () => setPlaying(false));
  whenHtmx(() => (hasHtmx = true));
  if (play.ariaLabel === "Pause") keepPlaying();
  else if (!goTo.ariaInvalid) tidyAddress();
})();
