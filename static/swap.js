// Fetches a reply, and puts its parts in the place of the page's parts of the same ids.
/* global whenHtmx, releaseOf */
/* exported swapIn */
"use strict";

/**
 * Nothing is swapped unless `accept` says so. It is given the reply's status, text and release.
 * The promise never fails: if there is no reply, `accept` is not called.
 */
const swapIn = (() => {
  function throughHtmx(url, ids, accept) {
    // htmx queues the requests of one element, so each has its own: a slow one blocks no other.
    const source = document.head.appendChild(document.createElement("template"));
    source.addEventListener("htmx:beforeOnLoad", (event) => {
      const { xhr } = event.detail;
      const reply = { status: xhr.status, text: xhr.responseText, release: releaseOf(xhr) };
      if (!accept(reply)) event.preventDefault();
    });
    const selectOOB = ids.map((id) => `#${id}:innerHTML`).join();
    const request = htmx.ajax("GET", url, { source, target: source, swap: "none", selectOOB });
    return request.finally(() => source.remove());
  }

  /** For when htmx has not come: page loads would lose presses, typing and the scroll position. */
  async function throughFetch(url, ids, accept) {
    const response = await fetch(url, { signal: AbortSignal.timeout?.(10000) });
    const text = await response.text();
    if (!accept({ status: response.status, text, release: releaseOf(response) })) return;
    const reply = new DOMParser().parseFromString(text, "text/html");
    document.title = reply.title;
    for (const part of ids.map((id) => reply.getElementById(id)).filter(Boolean)) {
      document.getElementById(part.id).replaceChildren(...part.childNodes);
    }
  }

  let carry = throughFetch;
  whenHtmx(() => (carry = throughHtmx));
  return (url, ids, accept) => carry(url, ids, accept).catch(() => {});
})();
