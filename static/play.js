// Playing the computer. htmx swaps the match; this keeps the address, focus and announcements up.
"use strict";

whenHtmx(() => {
  // A 400 is the page again, with its message.
  htmx.config.responseHandling.unshift({ code: "400", swap: true });

  document.addEventListener("htmx:afterSettle", () => {
    showAddress(byId("match").dataset.page);
    const news = document.querySelectorAll("#take-error, #story, #match .notice");
    byId("announcer").textContent = [...news].map((each) => each.textContent).join(" ");
    if (document.activeElement !== document.body) return;
    (byId("choice-1") ?? byId("restart")).focus({ preventScroll: true });
  });

  for (const type of ["htmx:sendError", "htmx:responseError", "htmx:timeout"]) {
    document.addEventListener(type, () => (byId("failure").textContent = FAILURE));
  }
});
