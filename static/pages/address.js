// The address bar. Safari throws at 100 writes in 30 seconds, so they are rationed.

const GAP = 400; // Milliseconds between writes,
const BURST = 15; // once so many have come at once.
let due = -Infinity;
let timer = 0;
let latest = location.href;
let entry = history.state ?? 0; // Of the history. Each pasted case begins a new one.

/** The link that the server gave to what the page shows, if it gave one. */
export const ownAddress = () => document.getElementById("link")?.dataset.address;

/** @param {"replaceState" | "pushState"} how */
function write(how = "replaceState") {
  due += GAP;
  try {
    history[how](entry, "", latest);
  } catch {
    // The page works on, but a reload would show an older one.
  }
}

/** @param {string} [url] */
export function showAddress(url = ownAddress()) {
  if (!url) return;
  const now = performance.now();
  latest = url;
  clearTimeout(timer);
  due = Math.max(due, now - BURST * GAP);
  if (due <= now) write();
  else timer = setTimeout(() => write(), due - now);
}

/** Back then returns to the game before. */
export function beginEntry() {
  write();
  entry += 1;
  write("pushState");
}

// Back from a link within the page, such as #why, must not bring an older address.
addEventListener("popstate", ({ state }) => {
  if ((state ?? entry) === entry) showAddress(latest.split("#")[0] + location.hash);
  else location.reload();
});
