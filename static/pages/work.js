// A pupil's answers stand only in their own page's address. The browser's tab remembers them.
// Only the pupil's own act writes that memory, and a page with no answers takes it.
import { ownAddress, showAddress } from "./address.js";
import { fieldsOf, targetOf } from "./dom.js";

const form = /** @type {HTMLFormElement} */ (document.querySelector("[data-answers]"));
const [answers, keys, passedOn] = ["answers", "keepAs", "passedOn"].map(
  (name) => form?.dataset[name]?.match(/\S+/g) ?? [],
);

/** @param {string} query */
function remember(query) {
  const work = new URLSearchParams(query);
  for (const name of passedOn) work.delete(name);
  try {
    for (const key of keys) sessionStorage.setItem(key, `${work}`);
  } catch {
    // Storage is full or forbidden. Back still returns to the answers.
  }
}

/** @param {string} key */
function recall(key) {
  try {
    return sessionStorage.getItem(key) ?? "";
  } catch {
    return ""; // Storage is forbidden.
  }
}

function takeWork() {
  const params = new URLSearchParams(location.search);
  if (!keys[0] || answers.some((name) => params.get(name))) return;
  // The Quiz tab leads to a new set, unless there is work on one.
  const isAnySet = location.hash === "#any";
  if (isAnySet) showAddress();
  if (isAnySet) params.delete("seed");
  const lacking = [...new URLSearchParams(recall(keys[Number(isAnySet)]))].filter(
    ([name]) => !params.has(name),
  );
  if (!lacking.length) return;
  form.inert = true; // A mark on this page would take the work's place.
  location.replace(`?${new URLSearchParams([...lacking, ...params])}`);
}
addEventListener("pageshow", ({ persisted }) => persisted && takeWork());
takeWork();

// An answer is kept at once, even if the server is slow. Odd text waits until the server has read it.
form?.addEventListener("input", () => {
  const fields = fieldsOf(form);
  for (const { name, type, value } of form.querySelectorAll("input")) {
    if (type === "text" && !/^\d{1,9}$/.test(value)) fields.delete(name);
  }
  showAddress(`?${fields}`);
  remember(`${fields}`);
});
document.addEventListener("htmx:after:swap", () => remember(ownAddress()?.split("?")[1] ?? ""));

document.addEventListener("click", (event) => {
  const { id, name, value, dataset } = targetOf(event);
  if (id === "clear") remember("");
  if ("check" in dataset) remember(`${fieldsOf(form)}&${name}=${value}`);
});
