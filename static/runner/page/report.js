// Shows a report, points at the learner's lines in it, and keeps it over a reload.
/** @import { Fix } from "../protocol.js" */
/** @import { Field } from "./field.js" */
/** @import { LanguageMenu } from "./menu.js" */
import { all, byId, kept } from "./page.js";

/** @typedef {{ code: string, language: string }} Subject */

export class Report {
  place = byId("report");
  /** What it is about. @type {Subject | undefined} */
  subject;

  /** @param {Field} field @param {LanguageMenu} menu */
  constructor(field, menu) {
    this.field = field;
    this.menu = menu;
    field.listeners.push(() => this.refresh());
    this.place.addEventListener("click", ({ target }) => {
      const row = /** @type {Element} */ (target).closest("tr[data-row]");
      if (!row) return;
      this.find("tr[aria-current]")?.removeAttribute("aria-current");
      row.setAttribute("aria-current", "true");
      this.refresh();
    });

    const { subject, html } = JSON.parse(kept.get("report") ?? "{}") ?? {};
    if (!subject) return;
    this.subject = subject;
    this.place.innerHTML = html; // The browser wrote this from the page, so text is still text.
    if (this.isSearching) this.endSearch([]); // The page was left before the search had ended.
    this.save();
  }

  /** @param {string} selector @returns {HTMLElement | null} */
  find(selector) {
    return this.place.querySelector(selector);
  }

  get isSearching() {
    return Boolean(this.find("#searching"));
  }

  get isStale() {
    const { subject, field, menu } = this;
    return !!subject && (subject.code !== field.value || subject.language !== menu.value);
  }

  /** Brings the field into step with the report, which may be about older code. */
  refresh() {
    this.place.classList.toggle("is-stale", this.isStale);
    const picked = this.find("tr[aria-current]")?.dataset.row;
    const line = picked ?? this.find("[data-line]")?.dataset.line ?? 0;
    this.field.mark(this.isStale ? 0 : Number(line));
  }

  save() {
    kept.set("report", JSON.stringify({ subject: this.subject, html: this.place.innerHTML }));
    if (this.subject) byId("task").removeAttribute("open");
    this.refresh();
  }

  /** @param {number} line */
  textOf(line) {
    return this.subject?.code.split("\n")[line - 1]?.trim();
  }

  /** Only one line is pointed at. @param {number} line @param {HTMLElement} quote */
  pointAt(line, quote) {
    const text = this.textOf(line);
    if (text === undefined) return quote.remove();
    this.find("[data-line]")?.remove();
    quote.textContent = text;
    quote.dataset.line = quote.dataset.number = String(line);
  }

  clear() {
    this.subject = undefined;
    this.place.replaceChildren();
    this.save();
  }

  /** @param {Subject} subject @param {{ part: HTMLElement, line: number }} made */
  show({ code, language }, { part, line }) {
    this.subject = { code, language };
    this.place.replaceChildren(...part.childNodes);
    for (const quote of all("#fault-line")) this.pointAt(line, quote);
    // These two may yet become "mistake", so the hook waits until that is known.
    const [{ dataset }] = all(".report");
    if (this.isSearching && ["pattern", "unknown"].includes(dataset.diagnosis ?? "")) {
      dataset.unlessLine = dataset.diagnosis;
      delete dataset.diagnosis;
    }
    this.save();
  }

  /** One case takes the place of the case that the report shows. @param {Subject} subject @param {HTMLElement} part */
  showCase({ code, language }, part) {
    this.subject = { code, language };
    part.id = "case";
    const old = this.find("#case");
    if (old) old.replaceWith(part);
    else this.place.append(part);
    this.save();
  }

  /** @param {Fix[]} fixes The likeliest first. */
  endSearch(fixes) {
    const [{ dataset }] = all(".report");
    if (dataset.unlessLine) dataset.diagnosis = fixes.length ? "mistake" : dataset.unlessLine;
    byId("searching").remove();
    if (fixes.length) this.showFixes(fixes);
    else byId("fix").remove();
    this.save();
  }

  /** @param {Fix[]} fixes */
  showFixes(fixes) {
    const [likeliest, ...others] = fixes;
    byId("fix").hidden = false;
    byId("fix-number").textContent = String(likeliest.line);
    this.pointAt(likeliest.line, byId("fix-line"));
    byId("other-numbers").textContent = others.map(({ line }) => `line ${line}`).join(" or ");
    byId("other-lines").append(...others.map(({ line }) => quoted(line, this.textOf(line))));
    if (!others.length) byId("other-lines").remove();
    byId("fix-text").textContent = likeliest.text;
    byId("fix-text").dataset.number = String(likeliest.line);
    byId("fixes").append(...others.map(({ line, text }) => quoted(line, text)));
    for (const each of all(".report [data-unless-line], .report [data-cause]")) {
      if (!likeliest.cause || each.dataset.cause !== likeliest.cause) each.remove();
    }
  }
}

/** @param {number} line @param {string} [text] */
function quoted(line, text = "") {
  const quote = Object.assign(document.createElement("pre"), {
    className: "their-line",
    textContent: text,
  });
  quote.dataset.number = String(line);
  return quote;
}
