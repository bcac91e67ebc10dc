// Shows a report, points at the learner's lines in it, and keeps it over a reload.
/** @import { Fix } from "../protocol.js" */
/** @import { Field } from "./field.js" */
/** @import { LanguageMenu } from "./menu.js" */
import { all, byId, fillSlots, kept } from "./page.js";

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
    if (this.isSearching) this.endSearch(); // The page was left before the search had ended.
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
    // Only one line is pointed at. That of Run this case stands last, and is the newest.
    const quote = all("#fix-line[data-number], [data-fault-line]").at(-1);
    this.find("[data-line]")?.removeAttribute("data-line");
    if (quote) quote.dataset.line = quote.dataset.number;
    const line = this.find("tr[aria-current]")?.dataset.row ?? quote?.dataset.line ?? 0;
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

  /** @param {number} line @param {HTMLElement} quote */
  pointAt(line, quote) {
    const text = this.textOf(line);
    if (text === undefined) quote.remove();
    else quoted(line, text, quote);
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
    for (const quote of all("[data-fault-line]")) this.pointAt(line, quote);
    // This may yet become "mistake", so the hook waits until that is known.
    const [{ dataset }] = all(".report");
    if (this.isSearching && dataset.diagnosis === "unknown") delete dataset.diagnosis;
    this.save();
  }

  /**
   * One case takes the place of the case that the report shows.
   * @param {Subject} subject
   * @param {{ part: HTMLElement, line: number }} made
   */
  showCase({ code, language }, { part, line }) {
    this.subject = { code, language };
    part.id = "case";
    const old = this.find("#case");
    if (old) old.replaceWith(part);
    else this.place.append(part);
    for (const quote of all("[data-fault-line]", part)) this.pointAt(line, quote);
    this.save();
  }

  endSearch() {
    const [{ dataset }] = all(".report");
    dataset.diagnosis ??= "unknown";
    for (const each of all("#searching, #reasons, #fix[hidden]")) each.remove();
    this.save();
  }

  /** The search goes on, and may find more. @param {Fix[]} fixes The likeliest first. */
  showFixes([likeliest, ...others]) {
    const [{ dataset }] = all(".report");
    dataset.diagnosis ??= "mistake";
    byId("fix").hidden = false;
    byId("fix-number").textContent = String(likeliest.line);
    this.pointAt(likeliest.line, byId("fix-line"));
    byId("other-lines").hidden = !others.length;
    byId("other-numbers").textContent = others.map(({ line }) => `line ${line}`).join(" or ");
    byId("other-quotes").replaceChildren(
      ...others.map(({ line }) => quoted(line, this.textOf(line))),
    );
    const [, first, ...rest] = [likeliest, ...others].flatMap(explained); // The first needs no "or".
    byId("fixes").replaceChildren(Object.assign(first, { id: "fix-text" }), ...rest);
    for (const each of all(".report > [data-fault-line], [data-unless-line], [data-cause]")) {
      if (!likeliest.cause || each.dataset.cause !== likeliest.cause) each.remove();
    }
    this.save();
  }
}

/** An "or", the mended line, and a sentence on its kind of edit. @param {Fix} fix */
function explained(fix) {
  const reasons = /** @type {HTMLTemplateElement} */ (byId("reasons")).content;
  const part = document.importNode(reasons, true);
  fillSlots(part, fix);
  const reason = all(`[data-reason~="${fix.cause}"], [data-optional]`, part).slice(0, 1);
  return [...all("[data-or]", part), quoted(fix.line, fix.text), ...reason];
}

/** @param {number} line @param {string} [text] @param {HTMLElement} quote */
function quoted(line, text = "", quote = document.createElement("pre")) {
  quote.dataset.number = String(line);
  return Object.assign(quote, { className: "their-line", translate: false, textContent: text });
}
