// A match. htmx swaps it; this keeps the address, focus and announcements up.
/* global aimOf, byId, whenHtmx, showAddress, showError, releaseOf, isTouching, RELEASE, FAILURE */
"use strict";

// A held key would go on to choose whatever takes the focus next.
document.addEventListener("keydown", (event) => {
  if (event.repeat && event.key === "Enter") event.preventDefault();
});

whenHtmx(() => {
  const movesMade = () => byId("board").firstElementChild.dataset.move;
  let before = movesMade();
  let wasChoice = false;

  // Taps that came while a move was on its way. Each is made on the board that follows.
  const taps = [];
  const isWaiting = () => byId("match").matches(".htmx-request");
  document.addEventListener(
    "click",
    (event) => {
      const part = aimOf(event).closest(".pile, .choices a, #take-back");
      if (!part || !isTouching() || !isWaiting()) return;
      taps.push(part.id ? `#${part.id}` : part.matches(".pile-0") ? ".pile-0" : ".pile-1");
      event.preventDefault();
      event.stopPropagation();
    },
    { capture: true },
  );

  function makeTaps() {
    while (taps.length && !isWaiting()) {
      const part = byId("match").querySelector(taps.shift());
      part?.dispatchEvent(new MouseEvent("click", { bubbles: true, cancelable: true }));
    }
  }

  function fail() {
    taps.length = 0;
    showError(byId("failure"), FAILURE);
  }

  // Our own 400 is the match again, with a message. A proxy's page is no match, whatever its status.
  document.addEventListener("htmx:beforeSwap", ({ detail }) => {
    const isMatch = releaseOf(detail.xhr) && detail.serverResponse.includes('id="match"');
    detail.shouldSwap = isMatch && releaseOf(detail.xhr) === RELEASE;
    detail.isError = false;
    wasChoice = detail.requestConfig.elt.matches("[data-choice]");
    if (!isMatch) fail();
    else if (!detail.shouldSwap) location.replace(detail.xhr.responseURL);
  });
  for (const type of ["htmx:sendError", "htmx:timeout"]) document.addEventListener(type, fail);

  document.addEventListener("htmx:afterSettle", ({ target }) => {
    if (target.id !== "match") return;
    showAddress(byId("match").dataset.page);
    byId("match").classList.remove("just-moved"); // Within one page, site.js knows a double click.
    const news = document.querySelectorAll("#take-error, #story, #match .notice");
    byId("announcer").textContent = [...news].map((each) => each.textContent).join(" ");
    // Only a move hands the focus to a move. On the heading, one more Enter does nothing.
    const next = (wasChoice && byId("choice-1")) || document.querySelector("#match h1");
    if (document.activeElement === document.body) next.focus({ preventScroll: true });
    const { top, height } = byId("board").getBoundingClientRect();
    if (movesMade() !== before && top + height / 4 < 0) byId("match").scrollIntoView();
    before = movesMade();
    makeTaps();
  });
});
