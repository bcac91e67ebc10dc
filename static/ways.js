// Keeps the links out of a page up with what is typed. templates/components/ways.html makes them.
"use strict";

for (const form of document.querySelectorAll("form[data-counts]")) {
  const counts = form.dataset.counts.split(" ");
  const rules = Object.keys(JSON.parse(form.querySelector("[data-usual]")?.dataset.usual ?? "{}"));

  function refresh(link) {
    const typed = new FormData(form);
    const address = new URL(link.href);
    const params = address.searchParams;
    const put = (name, value) => (value === null ? params.delete(name) : params.set(name, value));
    // A link to another game takes the same two numbers, unless that game has a form here too.
    const names = link.dataset.way ? link.dataset.way.split(" ") : counts;
    const isOtherGame = names[0] !== counts[0];
    if (isOtherGame && document.querySelector(`[data-counts="${link.dataset.way}"]`)) return;

    names.forEach((name, index) => put(name, typed.get(counts[index])));
    for (const name of isOtherGame ? [] : rules) put(name, typed.get(name));
    if (form.querySelector("[type=checkbox][name=hide]")) {
      const ticks = link.dataset.way ? form : document;
      put("hide", ticks.querySelector("[name=hide]:checked")?.value ?? null);
    }
    if ("toForm" in link.dataset) put("form", 1);
    link.href = address;
  }

  form.addEventListener("input", ({ target }) => {
    for (const link of document.querySelectorAll("a[data-way]")) {
      // Other numbers are another game, in which the old move means nothing.
      if (target.name !== "hide") link.search = link.search.replace(/&move=\d+/, "");
      refresh(link);
    }
  });
}
