import re
import shutil

import pytest
from playwright.sync_api import expect

from tests.browser.actions import (
    button,
    copied,
    expect_hook,
    go_to,
    middle,
    settle,
    solve,
    wait_until,
)
from tests.servers import serve, serve_files
from tests.tools import PACKAGES_DIR
from webapp.settings import CDN_HTMX, HTMX


@pytest.fixture
def other_site(tmp_path):
    """Serves the files in tmp_path from another origin."""
    with serve_files(tmp_path) as server:
        yield server.url


@pytest.mark.parametrize("mode", ["no script", "blocked", "hanging"])
def test_solve_step_go_to_and_play(visit, mode):
    page = visit("/", mode, reduced_motion="reduce")
    solve(page, a=1, b=40)
    for name, move in (("Next move", 1), ("Last move", 41), ("Previous move", 40)):
        button(page, name).click()
        expect_hook(page, "move", move)
        expect(button(page, name)).to_be_focused()
    go_to(page, "soon")
    expect(page.locator("#go-to[aria-invalid=true]")).to_have_value("soon")
    expect_hook(page, "move", 40)
    go_to(page, 39)
    expect_hook(page, "move", 39)
    button(page, "Play").click()
    expect_hook(page, "move", 41)
    expect(button(page, "Play")).to_be_visible()


@pytest.mark.parametrize("mode", ["no script", "blocked"])
def test_playing_adds_no_history_and_pauses(visit, mode):
    page = visit("/wallet-exchange?a=50&b=50&move=7&autoplay=1&speed=0.5", mode)
    entries = page.evaluate("history.length")
    expect(page.locator("[data-move='7']")).to_have_count(0)
    button(page, "Pause").click()
    expect(button(page, "Play")).to_be_visible()
    # With no script, Pause itself loads a page.
    assert page.evaluate("history.length") == entries + (mode == "no script")
    expect(page.locator("meta[http-equiv=refresh]")).to_have_count(0)


def test_with_no_script_a_changed_form_says_that_the_result_is_not_its_own(visit):
    page = visit("/coin-game?x=4&y=11", "no script")
    expect(page.locator(".stale")).to_be_hidden()
    page.locator("#field-x").press_sequentially("2")
    page.keyboard.press("Tab")
    expect(page.locator(".stale")).to_be_visible()


@pytest.mark.parametrize(
    ("link", "control"),
    [("/coin-game?x=4&y=11", "#next"), ("/coin-game/play?x=1&y=4", "#choice-1")],
)
def test_htmx_that_arrives_late_is_used(visit, link, control):
    page = visit(link, "hanging")
    wait_until(page, lambda: page.hanging)
    page.hanging[0].continue_()
    page.wait_for_load_state()
    settle(page)
    page.evaluate("window.samePage = true")
    page.locator(control).click()
    expect_hook(page, "move", 1)
    assert page.evaluate("window.samePage")


def test_by_default_htmx_comes_from_the_cdn_and_its_hash_fits(visit, tmp_path):
    page = visit("/")
    reply = {"path": PACKAGES_DIR / HTMX, "headers": {"Access-Control-Allow-Origin": "*"}}
    page.route(CDN_HTMX, lambda route: route.fulfill(**reply))
    with serve(tmp_path / "log", WEB_CONCURRENCY="1") as server:
        page.goto(f"{server.url}/coin-game?x=4&y=11")
        assert page.locator("#htmx-script").get_attribute("integrity")
        assert page.evaluate("htmx.version") in HTMX


@pytest.mark.wider
def test_a_self_hosted_htmx(visit, other_site, tmp_path):
    shutil.copy(PACKAGES_DIR / HTMX, tmp_path)
    with serve(tmp_path / "log", HTMX_URL=f"{other_site}/htmx.min.js") as server:
        page = visit(f"{server.url}/coin-game?x=4&y=11")
        with page.expect_request("**/step?*"):
            button(page, "Next move").click()
        expect_hook(page, "move", 1)
        assert page.console_errors == []


@pytest.mark.parametrize("mode", ["htmx", "no script"])
def test_the_embed_code_works_on_another_site(visit, other_site, tmp_path, mode):
    page = visit("/wallet-exchange?a=1&b=4")
    button(page, "Next move").click()
    expect_hook(page, "move", 1)
    (tmp_path / "index.html").write_text(copied(page, "Copy embed code"))
    embed = visit(other_site, mode).frame_locator("iframe")
    for move in (2, 3):
        button(embed, "Next move").click()
        expect_hook(embed, "move", move)
    expect(embed.get_by_role("navigation")).to_have_count(0)


@pytest.mark.parametrize("mode", ["htmx", "blocked", "no script"])
def test_a_playing_embed_leaves_its_host_alone_and_fits_a_phone(visit, other_site, tmp_path, mode):
    page = visit("/coin-game?x=100&y=100&move=23")
    code = (
        page.locator("#embed-code").input_value().replace("embed=1", "embed=1&autoplay=1&speed=4")
    )
    host = f'<!doctype html><input autofocus><p style="height:500px"></p>{code}'
    (tmp_path / "index.html").write_text(host)
    if mode == "no script":  # In another site's frame, Playwright may turn script off too late.
        other_site = other_site.replace("localhost", "127.0.0.1")
    page = visit(other_site, mode, viewport={"width": 360, "height": 640})
    expect_hook(page.frame_locator("iframe"), "move", 25)
    state = "[scrollY, document.activeElement.tagName, document.documentElement.scrollWidth]"
    assert page.evaluate(state) == [0, "INPUT", 360]


@pytest.mark.parametrize(
    ("mode", "press"), [("blocked", "Next move"), ("blocked", "Play"), ("no script", "Play")]
)
def test_a_press_keeps_the_speed_that_was_chosen(visit, mode, press):
    page = visit("/wallet-exchange?a=1&b=1", mode)
    page.get_by_label("Speed").select_option("4")
    button(page, press).click()
    expect_hook(page, "move", 2 if press == "Play" else 1)
    expect(page.get_by_label("Speed")).to_have_value("4")


def test_a_press_keeps_the_numbers_that_were_typed(visit):
    page = visit("/wallet-exchange?a=1&b=1&hide=1", "blocked")
    page.locator("#field-a").fill("4")
    page.get_by_label("Hide the result", exact=True).uncheck()
    button(page, "Next move").click()
    expect_hook(page, "total-moves", 5)


@pytest.mark.parametrize("when", ["before our script", "as the next page loads", "slowly"])
def test_pause_is_never_lost(visit, when):
    page, scripts, pages = visit("/lesson-plan", "blocked"), [], []
    page.clock.install(time=0)
    page.clock.pause_at(1000)
    if when == "before our script":
        page.route("**/watch.js", lambda route: scripts.append(route), times=1)
    page.goto("/wallet-exchange?a=50&b=50&move=7&autoplay=1", wait_until="commit")
    click = {**middle(button(page, "Pause")), "button": "left", "clickCount": 1}
    page.route("**/wallet-exchange?*", lambda route: pages.append(route))
    mouse = page.context.new_cdp_session(page)  # Playwright's own click would wait for a page.
    if when != "before our script":
        page.wait_for_url(re.compile("move=7$"))
    if when == "as the next page loads":
        page.clock.run_for(1000)
        wait_until(page, lambda: pages)
    mouse.send("Input.dispatchMouseEvent", {"type": "mousePressed", **click})
    if when == "slowly":
        page.clock.run_for(1000)
        page.context.request.get("/healthz")
        assert pages == []
    mouse.send("Input.dispatchMouseEvent", {"type": "mouseReleased", **click})
    for route in scripts:
        route.continue_()
    page.context.request.get("/healthz")
    page.unroute_all(behavior="ignoreErrors")
    expect(button(page, "Play")).to_be_visible()
    page.clock.run_for(3000)
    page.context.request.get("/healthz")
    expect_hook(page, "move", 7)
