// The address bar. Safari throws at 100 writes in 30 seconds, so they are rationed.

const GAP = 400; // Milliseconds between writes,
const BURST = 15; // once so many have come at once.
let due = -Infinity;
let timer = 0;

/** The link that the server gave to what the page shows, if it gave one. */
export const ownAddress = () => document.getElementById("link")?.dataset.address;

/** @param {string} [url] */
export function showAddress(url = ownAddress()) {
  if (!url) return;
  const now = performance.now();
  const write = () => {
    due += GAP;
    try {
      history.replaceState(null, "", url);
    } catch {
      // The address falls behind, and nothing else depends on it.
    }
  };
  clearTimeout(timer);
  due = Math.max(due, now - BURST * GAP);
  if (due <= now) write();
  else timer = setTimeout(write, due - now);
}
