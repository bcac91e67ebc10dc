// Gets a run's report from the server, and fills in the learner's own text, which it never sees.
/* global byId, editor, kept, releaseOf */
/* exported report */
"use strict";

const report = (() => {
  const place = byId("report");
  const find = (selector) => place.querySelector(selector);
  let shown = null; // The code that the report is about, and its final diagnosis so far.

  /** Quotes a line of the learner's code, and marks it in the editor. */
  function pointAt(number, where) {
    const text = shown.code.split("\n")[number - 1];
    find("[data-line]")?.removeAttribute("data-line");
    if (text === undefined) return where?.remove();
    where.textContent = text.trim();
    where.dataset.line = number;
  }

  /** Brings the page into step with the report, which may be about older code. */
  function refresh() {
    const isStale = Boolean(shown) && shown.code !== editor.field.value;
    place.classList.toggle("is-stale", isStale);
    editor.mark(isStale ? 0 : Number(find("[data-line]")?.dataset.line ?? 0));
  }

  function save() {
    const language = place.dataset.editor;
    kept.set(
      "report",
      JSON.stringify(shown && { code: shown.code, language, html: place.innerHTML }),
    );
    refresh();
  }

  editor.field.addEventListener("input", refresh);
  const saved = JSON.parse(kept.get("report") ?? "null");
  if (saved?.language === place.dataset.editor) {
    shown = saved;
    place.innerHTML = saved.html; // The browser wrote this from the page, so text is still text.
    refresh();
  }

  return {
    clear() {
      shown = null;
      place.replaceChildren();
      save();
    },

    /** Sends the marks, the kind of the first fault and its line number: nothing else. */
    async fetch({ outcomes, fault, isUnplaced, warning }) {
      const first = outcomes.find((outcome) => outcome.fault)?.fault ?? fault;
      const body = new URLSearchParams({
        marks: outcomes.map((outcome) => outcome.mark).join(""),
        fault: first?.kind ?? "",
        line: first?.line ?? 0,
        unplaced: isUnplaced ? 1 : 0,
      });
      const reply = await fetch(place.dataset.url, {
        method: "POST",
        body,
        signal: AbortSignal.timeout?.(30000),
      });
      if (!reply.ok || !releaseOf(reply)) throw new Error("no report");
      return { html: await reply.text(), outcomes, fault: first, warning };
    },

    /** Returns whether it is worth looking for a faulty line. */
    show(code, { html, outcomes, fault, warning }, canSearch) {
      shown = { code };
      place.innerHTML = html;
      const aboutTheCode = { fault: fault?.text, warning };
      for (const slot of place.querySelectorAll("[data-slot]")) {
        const { slot: name, index } = slot.dataset;
        slot.textContent = aboutTheCode[name] ?? outcomes[index]?.[name] ?? "";
        if (!slot.textContent) slot.closest("[data-optional]")?.remove();
      }
      if (find("#fault-line")) pointAt(fault.line, find("#fault-line"));
      const willSearch = canSearch && Boolean(find("#search"));
      if (!willSearch) find("#search")?.remove();
      // These two may yet become "mistake", so the hook waits until that is known.
      const { dataset } = find(".report");
      if (willSearch && ["pattern", "unknown"].includes(dataset.diagnosis)) {
        shown.diagnosis = dataset.diagnosis;
        delete dataset.diagnosis;
      }
      refresh();
      if (!willSearch) save();
      return willSearch;
    },

    endSearch({ fix, triedAll }) {
      const { dataset } = find(".report");
      if (shown.diagnosis) dataset.diagnosis = fix ? "mistake" : shown.diagnosis;
      const outcome = fix ? "found" : triedAll ? "none" : "unfinished";
      for (const part of place.querySelectorAll("[data-search]")) {
        part.hidden = !part.dataset.search.split(" ").includes(outcome);
      }
      if (fix) {
        find("#fix-number").textContent = fix.line;
        find("#fix-text").textContent = fix.text.trim();
        pointAt(fix.line, find("#fix-line"));
      }
      save();
    },
  };
})();
