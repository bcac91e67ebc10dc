"""Chromium, and the app with its own copy of the packages."""

from collections.abc import Iterator
from contextlib import contextmanager

from playwright.sync_api import Browser, sync_playwright

from benchmarks.serving import APP, serve
from tests.tools import PACKAGES_DIR, chromium


@contextmanager
def browser_and_port() -> Iterator[tuple[Browser, int]]:
    with sync_playwright() as playwright, serve(APP, PACKAGES_DIR=str(PACKAGES_DIR)) as (port, _):
        yield playwright.chromium.launch(executable_path=chromium(playwright)), port
