"""The replay in Chromium, behind a slow line."""

from statistics import mean

from playwright.sync_api import Page

from benchmarks.browser import browser_and_port
from benchmarks.measure import report
from benchmarks.relay import relay

ROUND_TRIP = 0.3
MOVES = 20
LINKS = {
    "coin game, full board": "/coin-game?x=100&y=100",
    "wallets, full board": "/wallet-exchange?a=100&b=100",
    "wallets, a million": "/wallet-exchange?a=500000&b=500000&move=1234",
    "wallets, 10^9": "/wallet-exchange?a=1000000000&b=999999999&move=123456",
}
# Clicks a button, and gives the seconds until the board has changed so many times and is painted.
WATCH = """([id, changes]) => new Promise((done) => {
    const began = performance.now(), board = document.getElementById("board");
    const last = Number(board.firstElementChild.dataset.move) + changes;
    new MutationObserver(() => {
        if (board.firstElementChild?.dataset.move != last) return;
        requestAnimationFrame(() => setTimeout(() => done((performance.now() - began) / 1000)));
    }).observe(board, { childList: true });
    document.getElementById(id).click();
})"""


def measure(page: Page, name: str, url: str) -> None:
    page.goto(url, wait_until="networkidle")
    page.wait_for_function("() => window.htmx")
    waits = []
    for _ in range(MOVES):
        waits.append(page.evaluate(WATCH, ["next", 1]))
        page.wait_for_timeout(250)
    wait = mean(waits)
    report(f"{name}: a press / a round trip", wait / ROUND_TRIP, f"{wait * 1e3:.0f} ms", high=0.25)

    # Another speed and an empty cache. The first move is made at once, and the rest on the beat.
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")
    page.goto(f"{url}&speed=2", wait_until="networkidle")
    took = page.evaluate(WATCH, ["play", MOVES + 1])
    report(f"{name}: pace at 2× / 2 moves a second", MOVES / 2 / took, f"{took:.1f} s", low=0.9)


def run() -> None:
    with browser_and_port() as (browser, port), relay(port, ROUND_TRIP) as slow:
        for name, link in LINKS.items():
            measure(browser.new_page(), name, f"http://127.0.0.1:{slow}{link}")
