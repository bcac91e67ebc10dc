// Fills the table of what the code did on one case. The learner's values only ever become text.
/* exported fillSteps */
"use strict";

const fillSteps = (() => {
  const NAMES = { A: "Alice", B: "Bob" };

  function element(tag, className, ...children) {
    const made = Object.assign(document.createElement(tag), { className });
    made.append(...children);
    return made;
  }

  const chip = (label, value) => element("span", "change", element("i", "", label), " ", value);

  function variable([name, text]) {
    const value = element("code", "", text);
    value.dataset.variable = name;
    return chip(`${name} =`, value);
  }

  function row({ line, values, printed, returned }, code) {
    const changes = values.map(variable);
    if (printed) changes.push(chip("printed:", element("code", "", printed.trimEnd())));
    if (returned) changes.push(chip("returned", element("code", "", returned)));
    const text = element("code", "line-text", code[line - 1]?.trim() ?? "");
    const made = element("tr", "", element("td", ""), element("td", "", text, ...changes));
    if (line) {
      made.dataset.row = line;
      const button = element("button", "", line);
      button.setAttribute("aria-label", `Mark line ${line}`);
      made.firstChild.append(button);
    }
    return made;
  }

  function gap(rows) {
    const cell = element("td", "quiet", `⋮ ${rows.toLocaleString("en")} more rows`);
    cell.colSpan = 2;
    return element("tr", "", cell);
  }

  /** `followed` comes from the worker's steps.js. `known` is the case's outcome in a whole run. */
  return (place, code, followed, known) => {
    const { outcome, first, last, leftOut, isCut, printed } = followed;
    const lines = code.split("\n");
    const rowsOf = (rows = []) => rows.map((each) => row(each, lines));
    const rows = [...rowsOf(first), ...(leftOut ? [gap(leftOut)] : []), ...rowsOf(last)];
    place.querySelector("tbody").append(...rows);
    place.querySelector(".printed").textContent = printed ?? "";

    const name = NAMES[outcome.mark.toUpperCase()];
    const answer = place.querySelector("[data-answer]");
    answer.textContent = answer.dataset.answer = answer.className = name ?? "";
    const holds = {
      rows: rows.length,
      "no-rows": !first,
      cut: isCut,
      printed,
      answer: name,
      "no-answer": !name,
      differs: name && known && known.mark.toUpperCase() !== outcome.mark.toUpperCase(),
    };
    for (const part of place.querySelectorAll("[data-if]")) {
      if (!holds[part.dataset.if]) part.remove();
    }
  };
})();
