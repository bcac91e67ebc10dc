// Gets a report from the server, and fills in the learner's own text, which the server never sees.
/* global byId, editor, language, kept, releaseOf, fillSteps */
/* exported report */
"use strict";

const report = (() => {
  const PATIENCE = 30_000;
  const place = byId("report");
  const find = (selector) => place.querySelector(selector);
  let shown = null; // The code and the language that the report is about.

  const isStale = () =>
    Boolean(shown) && (shown.code !== editor.field.value || shown.language !== language.value);

  /** Quotes a line of the learner's code. */
  function pointAt(number, where) {
    const text = shown.code.split("\n")[number - 1];
    if (text === undefined) return where.remove();
    find("[data-line]")?.remove();
    where.textContent = text.trim();
    where.dataset.line = number;
  }

  /** Brings the field into step with the report, which may be about older code. */
  function refresh() {
    place.classList.toggle("is-stale", isStale());
    const line = find("tr[aria-current]")?.dataset.row ?? find("[data-line]")?.dataset.line;
    editor.mark(isStale() ? 0 : Number(line ?? 0));
  }

  function save() {
    kept.set("report", JSON.stringify(shown && { ...shown, html: place.innerHTML }));
    if (shown) byId("task").open = false;
    refresh();
  }

  /** Sends the marks, the kind of the first fault and its line number: nothing else. */
  async function post(url, job, { outcomes, fault, isUnplaced, warning, slip }, more = {}) {
    const first = outcomes.find((outcome) => outcome.fault)?.fault ?? fault;
    const body = new URLSearchParams({
      marks: outcomes.map((outcome) => outcome.mark).join(""),
      fault: first?.kind ?? "",
      line: first?.line ?? 0,
      unplaced: isUnplaced ? 1 : 0,
      language: job.language,
      ...more,
    });
    const reply = await fetch(url, {
      method: "POST",
      body,
      signal: AbortSignal.timeout?.(PATIENCE),
    });
    if (!reply.ok || !releaseOf(reply)) throw new Error("no report");
    const part = document.createElement("div");
    part.innerHTML = await reply.text();
    const aboutTheCode = { fault: first?.text, warning, slip };
    for (const slot of part.querySelectorAll("[data-slot]")) {
      const { slot: name, index } = slot.dataset;
      slot.textContent = aboutTheCode[name] ?? outcomes[index]?.[name] ?? "";
      if (!slot.textContent) slot.closest("[data-optional]")?.remove();
    }
    return { part, line: first?.line };
  }

  function endSearch({ fix }) {
    const { dataset } = find(".report");
    if (dataset.unlessLine) dataset.diagnosis = fix ? "mistake" : dataset.unlessLine;
    find("#searching").remove();
    if (fix) {
      find("#fix").hidden = false;
      find("#fix-number").textContent = fix.line;
      find("#fix-text").textContent = fix.text;
      pointAt(fix.line, find("#fix-line"));
      for (const each of place.querySelectorAll(".finding[data-unless-line], [data-cause]")) {
        if (!fix.cause || each.dataset.cause !== fix.cause) each.remove();
      }
    } else find("#fix").remove();
    save();
  }

  editor.field.addEventListener("input", refresh);
  language.menu.addEventListener("change", refresh);
  place.addEventListener("click", ({ target }) => {
    const row = target.closest("tr[data-row]");
    if (!row) return;
    find("tr[aria-current]")?.removeAttribute("aria-current");
    row.setAttribute("aria-current", "true");
    refresh();
  });

  const saved = JSON.parse(kept.get("report") ?? "null");
  if (saved) {
    shown = { code: saved.code, language: saved.language };
    place.innerHTML = saved.html; // The browser wrote this from the page, so text is still text.
    if (find("#searching")) endSearch({}); // The page was left before the search had ended.
    save();
  }

  return {
    post,
    endSearch,
    url: place.dataset.url,

    get isSearching() {
      return Boolean(find("#searching"));
    },

    clear() {
      shown = null;
      place.replaceChildren();
      save();
    },

    clearIfStale() {
      if (isStale()) this.clear();
    },

    show(job, { part, line }) {
      shown = job;
      place.replaceChildren(...part.childNodes);
      if (find("#fault-line")) pointAt(line, find("#fault-line"));
      // These two may yet become "mistake", so the hook waits until that is known.
      const { dataset } = find(".report");
      if (this.isSearching && ["pattern", "unknown"].includes(dataset.diagnosis)) {
        dataset.unlessLine = dataset.diagnosis;
        delete dataset.diagnosis;
      }
      save();
    },

    /** One case takes the place of the case that the report shows. */
    showCase(job, { part }) {
      shown = job;
      part.id = "case";
      if (find("#case")) find("#case").replaceWith(part);
      else place.append(part);
      save();
    },

    /** With nothing `followed`, the table goes. */
    fillSteps({ part }, code, followed, known) {
      const steps = part.querySelector("[data-steps]");
      if (steps && followed?.outcome) fillSteps(steps, code, followed, known);
      else steps?.remove();
    },
  };
})();
