import pytest
from playwright.sync_api import expect, sync_playwright

from tests.support import require
from tests.tools import HTMX, chromium
from webapp.settings import CDN_HTMX

PATIENCE = 30_000  # Milliseconds. A test waits for events, so only a failing one waits this long.
expect.set_options(timeout=PATIENCE)


@pytest.fixture(scope="session")
def browser():
    with sync_playwright() as playwright:
        path = chromium(playwright)
        require(path and HTMX.exists(), "Chromium or the copy of htmx")
        # Playwright turns off the cache that Back uses in real browsers.
        browser = playwright.chromium.launch(
            executable_path=path,
            args=["--enable-bfcache"],
            ignore_default_args=["--disable-back-forward-cache"],
        )
        browser.path = path
        yield browser


@pytest.fixture
def visit(browser, site):
    """Opens a link in a new tab. `mode` is "htmx", "blocked", "hanging" or "no script".

    `before` is a script to run ahead of the page's own.
    """
    contexts, crashes = [], []

    def open_tab(link, mode="htmx", before=None, **options):
        context = browser.new_context(
            base_url=site,
            java_script_enabled=mode != "no script",
            permissions=["clipboard-read", "clipboard-write"],
            **options,
        )
        contexts.append(context)
        context.set_default_timeout(PATIENCE)
        if before:
            context.add_init_script(before)
        page = context.new_page()
        page.on("pageerror", lambda error: crashes.append(error))
        page.console_errors, page.hanging = [], []
        page.on("console", lambda line: line.type == "error" and page.console_errors.append(line))
        page.cdn = lambda route: route.fulfill(
            path=HTMX, headers={"Access-Control-Allow-Origin": "*"}
        )
        cdn = {"blocked": lambda route: route.abort(), "hanging": lambda r: page.hanging.append(r)}
        context.route(CDN_HTMX, cdn.get(mode, page.cdn))
        page.goto(link, wait_until="domcontentloaded" if mode == "hanging" else "load")
        return page

    yield open_tab
    for context in contexts:
        context.unroute_all(behavior="ignoreErrors")
        context.close()
    assert crashes == []
