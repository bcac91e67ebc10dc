// The coins that have been tapped in a match. When they are worth the price, they press that move.
import { all, byId } from "./dom.js";

const numbers = (text = "") => text.split(",").map(Number);

let taps = [0, 0]; // The coins picked from each pile.

/** @param {number[]} counts */
function worthOf([first, second]) {
  const values = numbers(byId("touch").dataset.values);
  return first * values[0] + second * values[1];
}

/** @param {string} line Which of the server's lines to show. */
function show(line) {
  byId("tally").textContent = worthOf(taps).toLocaleString("en");
  for (const each of all("#touch [data-when]")) each.hidden = each.dataset.when !== line;
  byId("put-back").hidden = !worthOf(taps);
  taps.forEach((count, pile) => {
    // The last coin that is painted is the next to go.
    const coins = all(`#board .pile-${pile} .coins > *`).reverse();
    coins.forEach((coin, index) => coin.classList.toggle("picked", index < count));
  });
}

/** @param {number} pile */
export function tap(pile) {
  const more = taps.map((count, each) => count + Number(each === pile));
  const price = Number(byId("touch").dataset.price);
  if (more[pile] > numbers(all("#board svg")[0].dataset.position)[pile]) return show("empty");
  if (worthOf(more) > price) return show("over");
  taps = more;
  if (worthOf(taps) < price) return show("some");
  const [choice] = all(`[data-taps="${taps}"]`);
  if (choice) return choice.click();
  // The move is on another page of the choices.
  /** @type {HTMLInputElement} */ (byId("take")).value = `${taps[0]}`;
  byId("take-button").click();
}

export function putBack() {
  taps = [0, 0];
  if (all("#touch").length) show("none");
}
