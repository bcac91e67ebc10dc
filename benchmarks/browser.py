"""Chromium and the app, with the CDN's files on loopback."""

from collections.abc import Iterator
from contextlib import contextmanager

from playwright.sync_api import Browser, sync_playwright

from benchmarks.serving import APP, serve
from tests.servers import serve_files
from tests.tools import CACHE, HTMX, RUNTIMES, chromium


@contextmanager
def browser_and_port() -> Iterator[tuple[Browser, int]]:
    with serve_files(CACHE) as cdn, sync_playwright() as playwright:
        htmx, runtimes = f"{cdn.url}/{HTMX.name}", f"{cdn.url}/{RUNTIMES.name}"
        with serve(APP, HTMX_URL=htmx, RUNTIME_URL=runtimes) as (port, _):
            yield playwright.chromium.launch(executable_path=chromium(playwright)), port
