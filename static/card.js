// Keeps a card's rules and board in step with its form, while somebody types.
// data-card names the parameter that asks for the form again, filled in.
"use strict";

for (const card of document.querySelectorAll("[data-card]")) {
  const PAUSE = 250; // Milliseconds without a key.
  const form = card.querySelector("form");
  let timer, latest;

  async function showPreview() {
    const url = `${form.action}?${new URLSearchParams(new FormData(form))}&${card.dataset.card}=1`;
    latest = url;
    const reply = await fetch(url);
    const page = new DOMParser().parseFromString(await reply.text(), "text/html");
    const preview = page.querySelector(".preview");
    if (url !== latest || !preview) return;
    card.querySelector(".preview").replaceWith(preview);
    card.classList.remove("changed");
  }

  form.addEventListener("input", ({ target }) => {
    if (target.name === "hide") return;
    card.classList.add("changed", "edited");
    latest = null;
    clearTimeout(timer);
    // If it cannot be fetched, the old board stays out of sight.
    timer = setTimeout(() => showPreview().catch(() => {}), PAUSE);
  });
}
