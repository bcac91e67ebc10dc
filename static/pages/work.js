// A pupil's answers stand only in their own page's address. The browser's tab remembers that.
import { ownAddress, showAddress } from "./address.js";
import { targetOf } from "./dom.js";

/** Under the name of the page, and again under that of its set. @param {string} [address] */
function remember(address = ownAddress()) {
  const { keepAs, passedOn = "" } = document.getElementById("link")?.dataset ?? {};
  if (!keepAs || !address) return;
  const work = new URL(address, location.href).searchParams;
  for (const name of passedOn.split(" ")) work.delete(name);
  try {
    sessionStorage.setItem(keepAs, `${work}`);
    sessionStorage.setItem(`${keepAs} ${work.get("seed")}`, `${work}`);
  } catch {
    // Storage is full or forbidden. Back still returns to the answers.
  }
}

/** A link that names a set returns only to the answers of that set. @param {HTMLAnchorElement} link */
function withAnswers(link) {
  const address = new URL(link.href);
  const seed = address.searchParams.get("seed") ?? "new";
  try {
    const work = sessionStorage.getItem(link.dataset.work + (seed === "new" ? "" : ` ${seed}`));
    if (!work) return;
    address.searchParams.delete("seed");
    address.search = [work, `${address.searchParams}`].filter(Boolean).join("&");
    return address;
  } catch {
    // Storage is forbidden.
  }
}

document.addEventListener("click", (event) => {
  const link = targetOf(event).closest("a[data-work]");
  const isHere = !(event.ctrlKey || event.metaKey || event.shiftKey);
  const address = isHere && link instanceof HTMLAnchorElement && withAnswers(link);
  if (!address) return;
  event.preventDefault();
  location.assign(address);
});

// A tick is kept at once, even if the server is slow. A typed number waits until the server has read it.
document.addEventListener("input", (event) => {
  const { form, type } = targetOf(event);
  if (!form?.matches("[data-answers]") || (type === "text" && "htmx" in window)) return;
  const fields = new URLSearchParams(/** @type {string[][]} */ ([...new FormData(form)]));
  const address = `${location.pathname}?${fields}`;
  showAddress(address);
  remember(address);
});

document.addEventListener("htmx:after:swap", () => remember());
addEventListener("pageshow", ({ persisted }) => persisted && remember(location.href));
remember();
