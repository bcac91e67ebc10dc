// A replay's page: its form and its controls.
import { ownAddress, showAddress } from "./address.js";
import { listenToCopying } from "./copy.js";
import { byId, fieldOf, targetOf } from "./dom.js";
import { LiveForm } from "./form.js";
import { listenToKeys } from "./keys.js";
import { ignoreDoubleClicks } from "./presses.js";
import { Replay } from "./replay.js";

const replay = new Replay();
if (byId("frame").matches(".playing") && !document.hidden) replay.playOn(performance.now());
replay.open();

/** @type {Record<string, () => void>} */
const BUTTONS = {
  first: () => replay.stepTo(0),
  previous: () => replay.stepTo(replay.wanted - 1),
  play: () => (replay.isPlaying ? replay.pause() : replay.play()),
  next: () => replay.stepTo(replay.wanted + 1),
  last: () => replay.stepTo(replay.last),
};

document.addEventListener("submit", (event) => {
  const { id } = targetOf(event);
  const button = /** @type {HTMLButtonElement} */ (event.submitter);
  if (id === "jump") {
    replay.pause();
    replay.go(fieldOf("go-to")?.value || " "); // Even an empty field gets the server's message.
  } else if (id === "method") replay.change({ cell: button.value });
  else if (!["steps", "playback"].includes(id)) return;
  else if (button.id in BUTTONS) BUTTONS[button.id]();
  else replay.stepTo(Number(button.value));
  event.preventDefault();
});

document.addEventListener("input", (event) => {
  const { id, value, valueAsNumber } = targetOf(event);
  if (id === "slider") replay.stepTo(Math.round(valueAsNumber));
  if (id === "speed") replay.change({ speed: value });
});

document.addEventListener("visibilitychange", () => {
  if (document.hidden && replay.isPlaying) replay.pause();
});

const tidyAddress = () => showAddress(ownAddress() + location.hash);
addEventListener("popstate", tidyAddress); // Back from #why revives the move that was left.
tidyAddress();

ignoreDoubleClicks("#strip, #move-list");
listenToKeys();
listenToCopying();
new LiveForm({
  onChange() {
    replay.isHeld = true;
    replay.pause();
  },
  onShown: () => replay.open(),
});
