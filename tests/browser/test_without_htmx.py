import shutil
import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

import pytest
from playwright.sync_api import expect

from tests.browser.actions import button, copied, expect_hook, go_to, solve, wait_until
from tests.support import serve
from tests.tools import HTMX

MODES = ["no script", "blocked", "hanging"]


@pytest.fixture
def other_site(tmp_path):
    """Serves the files in tmp_path from another origin."""
    handler = partial(SimpleHTTPRequestHandler, directory=tmp_path)
    with ThreadingHTTPServer(("127.0.0.1", 0), handler) as server:
        threading.Thread(target=server.serve_forever).start()
        yield f"http://localhost:{server.server_port}"
        server.shutdown()


@pytest.mark.parametrize("mode", MODES)
def test_solve_step_go_to_and_play_by_page_loads(visit, mode):
    page = visit("/", mode, reduced_motion="reduce")
    solve(page, a=1, b=4)
    for name, move in (("Next move", 1), ("Last move", 5), ("Previous move", 4)):
        button(page, name).click()
        expect_hook(page, "move", move)
        expect(button(page, name)).to_be_focused()
    go_to(page, "soon")
    expect(page.locator("#go-to[aria-invalid]")).to_have_value("soon")
    go_to(page, 2)
    expect_hook(page, "move", 2)
    button(page, "Play").click()
    expect_hook(page, "move", 5)
    expect(button(page, "Play")).to_be_visible()


@pytest.mark.parametrize("mode", MODES)
def test_pause_by_a_page_load(visit, mode):
    page = visit("/wallet-exchange?a=50&b=50&move=7&autoplay=1&speed=0.5", mode)
    button(page, "Pause").click()
    expect(button(page, "Play")).to_be_visible()
    page.wait_for_timeout(2300)
    expect_hook(page, "move", 7)


@pytest.mark.parametrize(
    ("link", "control"),
    [("/coin-game?x=4&y=11", "#next"), ("/coin-game/play?x=1&y=4", "#choice-1")],
)
def test_htmx_that_arrives_late_is_used(visit, link, control):
    page = visit(link, "hanging")
    wait_until(page, lambda: page.hanging)
    page.cdn(page.hanging[0])
    page.wait_for_load_state()
    page.evaluate("window.samePage = true")
    page.locator(control).click()
    expect_hook(page, "move", 1)
    assert page.evaluate("window.samePage && !htmx.config.allowEval")


def test_a_self_hosted_htmx(visit, other_site, tmp_path):
    shutil.copy(HTMX, tmp_path)
    with serve(tmp_path / "log", HTMX_URL=f"{other_site}/htmx.min.js") as server:
        page = visit(f"{server.url}/coin-game?x=4&y=11", "blocked")
        with page.expect_request("**/step?*"):
            button(page, "Next move").click()
        expect_hook(page, "move", 1)
        assert page.console_errors == []


@pytest.mark.parametrize("mode", ["htmx", "no script"])
def test_the_embed_code_works_on_another_site(visit, other_site, tmp_path, mode):
    page = visit("/wallet-exchange?a=1&b=4")
    button(page, "Next move").click()
    expect_hook(page, "move", 1)
    page.get_by_text("Share as a question, or embed").click()
    (tmp_path / "index.html").write_text(copied(page, "Copy embed code"))
    embed = visit(other_site, mode).frame_locator("iframe")
    for move in (2, 3):
        button(embed, "Next move").click()
        expect_hook(embed, "move", move)
    expect(embed.get_by_role("navigation")).to_have_count(0)
