// Which language Run will use, and the starter code in it.
/** @import { Field } from "./field.js" */
/** @import { Settings } from "./page.js" */
import { withRoomToWrite } from "./indent.js";
import { all, byId, kept } from "./page.js";
import { recognise } from "./recognise.js";

export class LanguageMenu {
  select = /** @type {HTMLSelectElement} */ (byId("language"));
  /** The learner's own. It holds while the code looks as it did then, or may be in that language. */
  choice = { value: this.select.value, over: "" };
  /** The languages whose runtime has been downloaded. @type {Set<string>} */
  loaded = new Set(kept.get("loaded")?.split(" "));

  /** @param {Field} field @param {Settings} settings */
  constructor(field, { languages, task }) {
    this.field = field;
    this.languages = languages;
    this.mostCharacters = task.limits.code_characters;
    // A link that names a language is newer than a choice for code that has gone.
    const isInLink = new URLSearchParams(location.search).has("language");
    const earlier = kept.get("language");
    if (earlier && (field.value || !isInLink)) this.choice = JSON.parse(earlier);

    this.select.addEventListener("change", () => this.choose(this.select.value));
    byId("starter").addEventListener("click", () => this.useStarter());
    field.listeners.push(() => this.decide());
    addEventListener("pageshow", () => this.decide());
    this.decide();
  }

  get value() {
    return this.select.value;
  }

  get guesses() {
    return recognise(this.field.value.slice(0, this.mostCharacters));
  }

  /** @param {string} value */
  choose(value) {
    /** The editor may add or drop a line break. @param {string} code */
    const bare = (code) => code.replace(/\s/g, "");
    const starters = Object.values(this.languages).map(({ starter }) => bare(starter));
    if (starters.includes(bare(this.field.value)) && value in this.languages)
      this.useStarter(value);
    this.choice = { value, over: String(this.guesses) };
    kept.set("language", JSON.stringify(this.choice));
    this.field.changed();
  }

  useStarter(language = this.value) {
    const { text, caret } = withRoomToWrite(this.languages[language].starter);
    this.field.replace(text, caret);
  }

  decide() {
    const { guesses, choice, select } = this;
    const [likeliest] = guesses;
    if (guesses.includes(choice.value) || (likeliest && choice.over === String(guesses))) {
      select.value = choice.value;
    } else if (likeliest) select.value = likeliest in this.languages ? likeliest : "other";
    else if (!choice.over || select.value === "other") select.value = choice.value;
    this.show(likeliest in this.languages ? undefined : likeliest);
  }

  /** @param {string} language */
  noteLoaded(language) {
    kept.set("loaded", [...this.loaded.add(language)].join(" "));
    this.decide();
  }

  /** @param {string} [otherName] Of a language that we do not run. */
  show(otherName) {
    const { value, field } = this;
    const isOther = value === "other";
    byId("runner").dataset.language = value;
    field.colourAs(value);
    byId("elsewhere").hidden = !isOther;
    byId("other-name").textContent = otherName ? `This looks like ${otherName}.` : "";
    byId("starter").hidden = isOther || Boolean(field.value.trim());
    for (const notice of all("[data-download-of]")) {
      notice.hidden = notice.dataset.downloadOf !== value || this.loaded.has(value);
    }
    const named = isOther ? otherName?.toLowerCase() : field.value && value;
    for (const link of /** @type {HTMLAnchorElement[]} */ (all("[data-judge-link]"))) {
      const address = new URL(link.href);
      if (named) address.searchParams.set("in", named);
      else address.searchParams.delete("in");
      link.href = String(address);
    }
  }
}
