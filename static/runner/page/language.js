// Which language Run will use, and the starter code in it.
/* global byId, editor, kept, recognise */
/* exported language */
"use strict";

const language = (() => {
  const menu = byId("language"),
    { dataset } = byId("runner");
  const starters = JSON.parse(dataset.starters),
    limits = JSON.parse(dataset.limits);
  const guesses = () => recognise(editor.field.value.slice(0, limits.code_characters));
  const isStarter = () => Object.values(starters).includes(editor.field.value);

  // The learner's own choice holds for as long as the code looks as it did when they made it.
  let choice = JSON.parse(kept.get("language") ?? "null");

  function decide() {
    const found = guesses();
    const isOverruled = choice && (!found.length || choice.over === String(found));
    if (isOverruled) menu.value = choice.value;
    else if (found.length && !found.includes(menu.value)) {
      menu.value = found[0] in starters ? found[0] : "other";
    } else if (!found.length && menu.value === "other") menu.value = "py";
    show(found[0] in starters ? "" : found[0]);
  }

  function show(otherName) {
    const { value } = menu;
    dataset.language = value;
    byId("elsewhere").hidden = value !== "other";
    byId("other-name").textContent = otherName ? `This looks like ${otherName}.` : "";
    byId("starter").hidden = value === "other" || Boolean(editor.field.value.trim());
    for (const size of document.querySelectorAll("[data-download-of]")) {
      size.hidden = size.dataset.downloadOf !== value;
    }
    for (const link of document.querySelectorAll("[data-judge-link]")) {
      const address = new URL(link.href);
      const named = value === "other" ? otherName?.toLowerCase() : editor.field.value && value;
      if (named) address.searchParams.set("in", named);
      else address.searchParams.delete("in");
      link.href = address;
    }
  }

  menu.addEventListener("change", () => {
    const { value } = menu;
    if (isStarter() && value in starters) editor.replace(starters[value]);
    choice = { value, over: String(guesses()) };
    kept.set("language", JSON.stringify(choice));
    decide();
  });
  byId("starter").addEventListener("click", () => editor.replace(starters[menu.value]));
  editor.field.addEventListener("input", decide);
  addEventListener("pageshow", decide);
  // A link that names a language is newer than a choice for code that has gone.
  if (!editor.field.value && new URLSearchParams(location.search).has("language")) choice = null;
  decide();

  return {
    menu,
    get value() {
      return menu.value;
    },
    /** What the menu says of it, such as what it downloads. */
    get facts() {
      return menu.selectedOptions[0].dataset;
    },
  };
})();
