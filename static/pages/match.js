// A match's state: the coins that have been tapped, and the move that is on its way.
import { showAddress } from "./address.js";
import { all, byId, fieldOf } from "./dom.js";
import { swapIn } from "./swap.js";

const numbers = (text = "") => text.split(",").map(Number);
const onBoard = () => all("#board svg")[0].dataset;

export class Match {
  taps = [0, 0]; // The coins picked from each pile.
  isWaiting = false;
  /** @type {string[]} */
  queue = []; // What was tapped meanwhile. Each tap is made on the board that follows.

  /** @param {string} url */
  async load(url) {
    const before = onBoard().move;
    const wasChoosing = document.activeElement?.matches("[data-choice]");
    this.putBack();
    this.isWaiting = true;
    const { isShown } = await swapIn(url);
    this.isWaiting = false;
    const queue = this.queue.splice(0);
    if (!isShown) return;

    showAddress();
    byId("frame").classList.remove("just-moved"); // That shield is for a page load.
    const news = all("#take-error, #story, #side .notice").map((each) => each.textContent);
    byId("announcer").textContent = news.join(" ");
    // Only a move hands the focus to a move. On the heading, one more Enter does nothing.
    const [next] = [...(wasChoosing ? all("#choice-1") : []), ...all("h1")];
    if (document.activeElement === document.body) next.focus({ preventScroll: true });
    if (onBoard().move !== before) this.showBoard();
    for (const selector of queue) {
      const click = new MouseEvent("click", { bubbles: true, cancelable: true });
      if (this.isWaiting) this.queue.push(selector);
      else all(selector)[0]?.dispatchEvent(click);
    }
  }

  showBoard() {
    const take = fieldOf("take");
    if (take) take.value = "";
    const { top, height } = byId("board").getBoundingClientRect();
    if (top + height / 4 < 0) byId("verdict").scrollIntoView();
  }

  /**
   * One coin a tap, until they are worth the price.
   * @param {number} pile
   */
  tap(pile) {
    const taps = this.taps.map((count, each) => count + Number(each === pile));
    const price = Number(byId("touch").dataset.price);
    if (taps[pile] > numbers(onBoard().position)[pile]) return this.show("empty");
    if (worthOf(taps) > price) return this.show("over");
    this.taps = taps;
    if (worthOf(taps) < price) return this.show("some");
    const [choice] = all(`[data-taps="${taps}"]`);
    if (choice) return choice.click();
    // The move is on another page of the choices.
    /** @type {HTMLInputElement} */ (byId("take")).value = `${taps[0]}`;
    byId("take-button").click();
  }

  putBack() {
    this.taps = [0, 0];
    if (all("#touch").length) this.show("none");
  }

  /** @param {string} line Which of the server's lines to show. */
  show(line) {
    byId("tally").textContent = worthOf(this.taps).toLocaleString("en");
    for (const each of all("#touch [data-when]")) each.hidden = each.dataset.when !== line;
    byId("put-back").hidden = !worthOf(this.taps);
    this.taps.forEach((count, pile) => {
      // The last coin that is painted is the next to go.
      const coins = all(`#board .pile-${pile} .coins > *`).reverse();
      coins.forEach((coin, index) => coin.classList.toggle("picked", index < count));
    });
  }
}

/** @param {number[]} taps */
function worthOf([first, second]) {
  const values = numbers(byId("touch").dataset.values);
  return first * values[0] + second * values[1];
}
