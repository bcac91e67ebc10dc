// Makes a move from taps on the pieces: one coin a tap, until they are worth the price.
/* global aimOf, byId */
"use strict";

(() => {
  const numbers = (text) => text.split(",").map(Number);
  const tapsOnBoard = new WeakMap(); // So each new board begins with none.

  function show(taps, worth, message) {
    tapsOnBoard.set(byId("board"), taps);
    byId("tally").textContent = worth.toLocaleString("en");
    for (const line of byId("touch").querySelectorAll("[data-when]")) {
      line.hidden = line.dataset.when !== message;
    }
    byId("put-back").hidden = !worth;
    taps.forEach((count, pile) => {
      // The last coin that is painted is the next to go.
      const coins = [...document.querySelectorAll(`#board .pile-${pile} .coins > *`)].reverse();
      coins.forEach((coin, index) => coin.classList.toggle("picked", index < count));
    });
  }

  function makeMove(taps) {
    const choice = document.querySelector(`[data-taps="${taps}"]`);
    if (choice) return choice.click();
    byId("take").value = taps[0]; // It is on another page of the choices.
    byId("take-button").click();
  }

  function tap(pile) {
    const values = numbers(byId("touch").dataset.values),
      price = Number(byId("touch").dataset.price);
    const left = numbers(byId("board").firstElementChild.dataset.position);
    const taps = tapsOnBoard.get(byId("board")) ?? [0, 0];
    const worth = taps[0] * values[0] + taps[1] * values[1];
    if (taps[pile] === left[pile]) return show(taps, worth, "empty");
    if (worth + values[pile] > price) return show(taps, worth, "over");
    const more = taps.map((count, each) => count + (each === pile));
    if (worth + values[pile] < price) return show(more, worth + values[pile], "some");
    show([0, 0], 0, "none");
    makeMove(more);
  }

  document.addEventListener("click", (event) => {
    if (!byId("touch") || byId("match").matches(".htmx-request")) return;
    if (event.target.id === "put-back") show([0, 0], 0, "none");
    const pile = aimOf(event).closest("#board .pile");
    if (pile) tap(pile.matches(".pile-0") ? 0 : 1);
  });
})();
