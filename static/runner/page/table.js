// Fills the table of what the code did on one case. The learner's values only ever become text.
/** @import { Followed, Outcome, Row } from "../protocol.js" */
import { all } from "./page.js";

/** @type {Record<string, string>} */
const NAMES = { A: "Alice", B: "Bob" };

/** @param {string} tag @param {string} className @param {(Node | string)[]} children */
function element(tag, className, ...children) {
  const made = Object.assign(document.createElement(tag), { className });
  made.append(...children);
  return made;
}

/** @param {string} label @param {string} text @param {string} [variable] */
function chip(label, text, variable) {
  const value = element("code", "", text);
  if (variable) value.dataset.variable = variable;
  return element("span", "change", element("i", "", label), " ", value);
}

/** @param {boolean} isTrue */
function testChip(isTrue) {
  const made = element("span", "change", isTrue ? "True" : "False");
  made.dataset.test = String(isTrue);
  return made;
}

/** @param {Row} row @param {string[]} code */
function rowOf({ line, tests, values, printed, returned }, code) {
  const chips = [
    ...tests.map(testChip),
    ...values.map(([name, text]) => chip(`${name} =`, text, name)),
  ];
  if (printed) chips.push(chip("printed:", printed.trimEnd()));
  if (returned) chips.push(chip("returned", returned));
  const number = element("td", "");
  const text = element("code", "line-text", code[line - 1]?.trim() ?? "");
  const made = element("tr", "", number, element("td", "", text, ...chips));
  if (line) {
    made.dataset.row = String(line);
    const button = number.appendChild(element("button", "", String(line)));
    button.setAttribute("aria-label", `Mark line ${line}`);
  }
  return made;
}

/** @param {number} rows */
function gapOf(rows) {
  const cell = element("td", "quiet", `⋮ ${rows.toLocaleString("en")} more rows`);
  cell.setAttribute("colspan", "2");
  return element("tr", "", cell);
}

/**
 * With nothing `followed`, the table goes.
 * @param {HTMLElement} report
 * @param {string} code
 * @param {Followed} [followed]
 * @param {Outcome} [known] The case's outcome in a whole run.
 */
export function fillSteps(report, code, followed, known) {
  const [place] = all("[data-steps]", report);
  if (!place || !followed) return place?.remove();
  const { outcome, steps, printed } = followed;
  const lines = code.split("\n");
  /** @param {Row[]} rows */
  const rowsOf = (rows = []) => rows.map((each) => rowOf(each, lines));
  const gap = steps?.leftOut ? [gapOf(steps.leftOut)] : [];
  const rows = [...rowsOf(steps?.first), ...gap, ...rowsOf(steps?.last)];
  const [output, answer] = all(".printed, [data-answer]", place);
  place.querySelector("tbody")?.append(...rows);
  output.textContent = printed ?? "";

  const name = NAMES[outcome.mark.toUpperCase()];
  const differs = name && known && known.mark.toUpperCase() !== outcome.mark.toUpperCase();
  answer.textContent = answer.dataset.answer = answer.className = name ?? "";
  /** @type {Record<string, unknown>} */
  const holds = {
    rows: rows.length,
    "no-rows": !steps,
    cut: steps?.isCut,
    printed,
    answer: name && !differs,
    "no-answer": !name,
    differs,
  };
  for (const part of all("[data-if]", place)) {
    if (!holds[part.dataset.if ?? ""]) part.remove();
  }
}
