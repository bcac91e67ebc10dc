import pytest
from playwright.sync_api import expect, sync_playwright

from tests.browser.actions import HTMX_IS_READY
from tests.servers import serve_offline
from tests.support import require
from tests.tools import chromium
from webapp.settings import HTMX

PATIENCE = 60_000  # Milliseconds. A test waits for events, so only a failing one waits this long.
# Each name in .test is this computer. Any other host is refused, as on a closed network.
HOSTS = "MAP *.test 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE localhost, EXCLUDE 127.0.0.1"
expect.set_options(timeout=PATIENCE)


@pytest.fixture(scope="session")
def site(tmp_path_factory):
    log = tmp_path_factory.mktemp("site") / "log"
    with serve_offline(log, "tests.browser.patient:create_app()") as server:
        yield server.url


@pytest.fixture(scope="session")
def browser():
    with sync_playwright() as playwright:
        path = chromium(playwright)
        require(path, "Chromium")
        # Playwright turns off the cache that Back uses in real browsers.
        browser = playwright.chromium.launch(
            executable_path=path,
            args=["--enable-bfcache", f"--host-resolver-rules={HOSTS}"],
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
        if mode == "blocked":
            context.route(f"**/{HTMX}", lambda route: route.abort())
        if mode == "hanging":
            context.route(f"**/{HTMX}", lambda route: page.hanging.append(route))
        page.goto(link, wait_until="domcontentloaded" if mode == "hanging" else "load")
        if mode == "htmx":  # It starts a moment after it has loaded.
            page.wait_for_function(HTMX_IS_READY)
        return page

    yield open_tab
    for context in contexts:
        context.unroute_all(behavior="ignoreErrors")
        context.close()
    assert crashes == []


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    """`make test` takes each journey with htmx, and only the main one in the other modes."""
    for item in items:
        mode = item.callspec.params.get("mode") if hasattr(item, "callspec") else None
        is_repeat = "visit" in item.fixturenames and mode in ("no script", "blocked", "hanging")
        if is_repeat and item.originalname != "test_solve_step_go_to_and_play":
            item.add_marker(pytest.mark.wider)
