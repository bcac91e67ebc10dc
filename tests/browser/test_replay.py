import re

import pytest
from playwright.sync_api import expect

from tests.browser.actions import (
    button,
    copied,
    double_click,
    evaluate_when_possible,
    expect_hook,
    go_to,
    hold_steps,
    on_steps,
    settle,
    solve,
    solve_with_no_pause,
    wait_until,
)
from tests.support import HUGE

LONG = "/wallet-exchange?a=50&b=50"


@pytest.mark.parametrize(
    ("fields", "winner", "move", "position"),
    [
        ({"x": 4, "y": 11}, "Bob", 2, "2,3"),
        ({"a": 10**9, "b": 10**9 - 1}, "Alice", 10**9, "500000000,499999999"),
    ],
)
def test_solve_replay_and_reopen_a_copied_link(visit, fields, winner, move, position):
    page = visit("/")
    solve(page, **fields)
    expect_hook(page, "winner", winner)
    if move > 25:
        go_to(page, move)
    else:
        page.locator(f"[data-turn='{move}']").click()
    expect_hook(page, "move", move)
    link = copied(page)
    assert link == page.url
    assert f"move {move:,} of" in page.title()
    expect_hook(visit(link), "position", position)


def test_five_quick_presses_on_a_slow_network(visit):
    page = visit(LONG)
    held = hold_steps(page)
    for _ in range(5):
        button(page, "Next move").click()
    for index in range(2):
        wait_until(page, lambda index=index: len(held) > index)
        held[index].continue_()
    expect_hook(page, "move", 5)
    expect(page.locator("#move-list [aria-current]")).to_have_attribute("value", "5")


def test_the_last_of_two_presses_wins(visit):
    page = visit(LONG)
    held = hold_steps(page)
    button(page, "Last move").click()
    button(page, "Previous move").click()
    for index in range(2):
        wait_until(page, lambda index=index: len(held) > index)
        held[index].continue_()
    expect_hook(page, "move", 99)
    expect(page).to_have_url(re.compile("move=99$"))
    assert page.console_errors == []


def test_pause_with_a_request_in_flight(visit):
    page = visit(LONG + "&speed=4")
    page.clock.install()
    held = hold_steps(page)
    button(page, "Play").click()
    wait_until(page, lambda: held)
    button(page, "Pause").click()
    held[0].continue_()
    settle(page)
    page.clock.run_for(2000)
    expect_hook(page, "move", 0)
    assert len(held) == 1


def test_play_pause_play_keeps_one_pace(visit):
    page = visit(LONG)
    page.clock.install()
    page.clock.pause_at("2100-01-01")
    for move in (1, 2, 3):
        button(page, "Play").click()
        expect_hook(page, "move", move)
        if move < 3:
            button(page, "Pause").click()
    page.get_by_label("Speed").select_option("2")
    page.clock.run_for(200)
    expect_hook(page, "speed", 2)
    for move in (4, 5, 6):
        page.clock.run_for(500)
        expect_hook(page, "move", move)
    expect_hook(page, "move", 6)


def test_play_at_the_end_starts_over_and_stops_there_again(visit):
    page = visit("/coin-game?x=4&y=11&move=2&speed=2")
    button(page, "Play").click()
    expect_hook(page, "move", 0)
    expect_hook(page, "move", 2)
    expect(button(page, "Play")).to_be_focused()


@pytest.mark.parametrize("mode", ["htmx", "blocked"])
def test_history_holds_whole_pages_whose_form_matches(visit, mode):
    page = visit("/coin-game", mode)
    solve_with_no_pause(page, x=4, y=11)
    for move in (1, 2):
        page.wait_for_load_state()
        button(page, "Next move").click()
        expect_hook(page, "move", move)
    solve_with_no_pause(page, x=2, y=7)
    expect_hook(page, "winner", "Alice")
    for travel, x, position in (
        ("back", "4", "2,3"),
        ("forward", "2", "2,7"),
        ("back", "4", "2,3"),
    ):
        page.evaluate(f"history.{travel}()")
        check = f"""document.querySelector('[data-position="{position}"]')
            && document.getElementById('field-x').value == '{x}'"""
        wait_until(page, lambda check=check: evaluate_when_possible(page, f"Boolean({check})"))
    page.reload()
    expect_hook(page, "move", 2)
    page.evaluate(f"history.go({-1 if mode == 'htmx' else -3})")  # Without it, a step is a page.
    wait_until(
        page, lambda: evaluate_when_possible(page, "Boolean(window.numbers && !window.replay)")
    )


def test_back_from_the_lesson_keeps_the_address_on_the_move_shown(visit):
    page = visit(LONG)
    page.get_by_role("link", name="Why it works").click()
    button(page, "Last move").click()
    expect_hook(page, "move", 100)
    page.evaluate("new Promise((done) => (addEventListener('popstate', done), history.back()))")
    expect(page).to_have_url(re.compile("move=100$"))


def test_keys_focus_and_the_live_region(visit):
    page = visit(LONG)
    narration = page.locator("#narration[aria-live=polite]").element_handle()
    for key, move in (("End", 100), ("ArrowLeft", 99), ("Home", 0), ("ArrowRight", 1)):
        page.keyboard.press(key)
        expect_hook(page, "move", move)
    button(page, "Next move").press("Space")
    expect_hook(page, "move", 2)
    expect(button(page, "Next move")).to_be_focused()
    expect(button(page, "Play")).to_be_visible()
    assert "Move 2 of 100. Bob does not swap" in narration.inner_text()
    assert narration.evaluate("element => element.isConnected")

    for key in ("End", "ArrowRight", "Space"):
        page.locator("#field-a").press(key)
    settle(page)
    expect_hook(page, "move", 2)
    page.locator("h1").click()
    page.keyboard.press("Space")
    expect(button(page, "Pause")).to_be_visible()


def test_the_move_list_follows_and_keeps_the_focus(visit):
    page = visit(LONG)
    page.locator("#m6").click()
    for move in range(6, 16):
        expect_hook(page, "move", move)
        expect(page.locator(f"#m{move}[aria-current=step]")).to_be_focused()
        expect(page.locator(f"#m{move + 1}")).to_be_visible()
        page.keyboard.press("ArrowRight")


def test_the_slider_is_exact_on_the_longest_game(visit):
    page = visit(f"/wallet-exchange?a={HUGE}&b={HUGE - 1}&move={HUGE + 1}")
    slider = page.get_by_role("slider")
    slider.press("ArrowRight")
    expect_hook(page, "move", HUGE + 2)
    box = slider.bounding_box()
    slider.click(position={"x": box["width"] - 1, "y": box["height"] / 2})
    expect_hook(page, "move", 2 * HUGE - 1)


@pytest.mark.parametrize(
    "fail",
    [
        lambda route: route.abort(),
        lambda r: r.fulfill(status=502),
        lambda r: r.fulfill(body="Log in"),
    ],
)
def test_a_failure_stops_play_and_the_next_try_works(visit, fail):
    page = visit(LONG)
    on_steps(page, fail)
    button(page, "Play").click()
    expect(page.get_by_role("alert")).to_contain_text("could not be loaded")
    expect(button(page, "Play")).to_be_visible()
    page.unroute("**/step?*")
    button(page, "Next move").click()
    expect_hook(page, "move", 1)
    expect(page.locator("#failure")).to_be_hidden()


def test_a_bad_move_number_is_explained_and_kept(visit):
    page = visit(LONG + "&move=7")
    go_to(page, "2.5")
    field = page.locator("#go-to[aria-invalid=true]")
    expect(field).to_have_value("2.5")
    expect(field).to_have_accessible_description(re.compile("not a whole number.*0 to 100"))
    expect_hook(page, "move", 7)
    go_to(page, "1e1")
    expect_hook(page, "move", 10)
    expect(field).to_have_count(0)


def test_the_address_is_rationed_and_catches_up(visit):
    page = visit(LONG)
    page.evaluate("""async () => {
        const { showAddress } = await import(document.querySelector("[href$='address.js']").href);
        const replace = history.replaceState.bind(history);
        window.writes = 0;
        history.replaceState = (...args) => (writes++, replace(...args));
        for (let move = 1; move <= 200; move++) showAddress(`?move=${move}`);
    }""")
    expect(page).to_have_url(re.compile("move=200$"))
    assert page.evaluate("writes") < 20


def test_on_plain_http_the_buttons_copy_too(visit, site):
    page = visit(
        site.replace("127.0.0.1", "classroom.test").replace("localhost", "classroom.test") + LONG
    )
    assert page.evaluate("navigator.clipboard") is None
    button(page, "Copy link").click()
    expect(page.get_by_text("Copied", exact=True)).to_be_visible()
    expect(button(page, "Copy link")).to_be_focused()
    address = page.url
    page.locator("#go-to").press("ControlOrMeta+v")
    expect(page.locator("#go-to")).to_have_value(address)


def test_where_nothing_can_copy_the_link_is_selected(visit):
    page = visit(LONG)
    page.evaluate("delete Navigator.prototype.clipboard; document.execCommand = () => false; 0")
    button(page, "Copy link").click()
    expect(page.get_by_text("Selected")).to_be_visible()
    assert page.evaluate("String(getSelection())") == page.url


def test_behind_tls_a_copied_link_has_the_browsers_origin(visit, site):
    page, public = visit("/"), "https://coins.example"

    def proxy(route):
        route.fulfill(response=route.fetch(url=route.request.url.replace(public, site)))

    page.route(f"{public}/**", proxy)
    page.goto(public + LONG)
    button(page, "Next move").click()
    expect_hook(page, "move", 1)
    assert copied(page) == f"{public}{LONG}&move=1"
    assert f'src="{public}/' in page.locator("#embed-code").input_value()


def test_keys_that_belong_to_the_browser_are_left_alone(visit):
    page = visit(LONG + "&move=7")
    for modifier in ("altKey", "ctrlKey", "metaKey", "shiftKey"):
        init = {"key": "ArrowLeft", modifier: True, "bubbles": True, "cancelable": True}
        assert page.evaluate(
            "e => document.body.dispatchEvent(new KeyboardEvent('keydown', e))", init
        )
    page.locator("#why h2").click()
    page.evaluate("scrollTo(0, 9999)")
    page.keyboard.press("Home")
    wait_until(page, lambda: page.evaluate("scrollY") == 0)
    expect_hook(page, "move", 7)


def test_space_plays_after_choosing_a_speed_which_a_reload_keeps(visit):
    page = visit(LONG)
    page.get_by_label("Speed").focus()
    page.get_by_label("Speed").select_option("4")
    page.keyboard.press("Space")
    button(page, "Pause").click()
    settle(page)
    page.reload()
    expect(page.get_by_label("Speed")).to_have_value("4")


def test_play_outlives_a_history_that_throws(visit):
    page = visit(
        "/coin-game?x=3&y=12&speed=4", before="history.replaceState = () => { throw Error() }"
    )
    button(page, "Play").click()
    expect_hook(page, "move", 3)


@pytest.mark.parametrize(
    ("target", "mode"),
    [("#m23", "htmx"), ("[data-turn='21']", "blocked"), ("#m23", "no script")],
)
def test_a_double_click_lands_on_the_move_that_was_clicked(visit, target, mode):
    page = visit(LONG + "&move=20", mode, viewport={"width": 1366, "height": 1100})
    page.locator(target).hover()  # Waits until the page takes clicks.
    double_click(page, page.locator(target), page.locator(target).get_attribute("value"))


@pytest.mark.parametrize(("hidden", "fetched"), [(False, [0, 2, 3]), (True, [])])
def test_a_few_steps_are_fetched_ahead_unless_the_tab_is_hidden(visit, hidden, fetched):
    hide = f"Object.defineProperty(document, 'hidden', {{value: {str(hidden).lower()}}})"
    page = visit(LONG + "&move=1", before=hide)
    steps_loaded = """performance.getEntriesByType("resource")
        .map((each) => each.name).filter((url) => url.includes("/step?"))"""
    settle(page)
    wait_until(page, lambda: len(page.evaluate(steps_loaded)) >= len(fetched))
    steps = page.evaluate(steps_loaded)
    assert sorted(int(url.split("move=")[1]) for url in steps) == fetched
    if steps:
        with page.expect_request(lambda request: "hx-request" in request.headers) as asked:
            button(page, "Next move").click()
        assert asked.value.url in steps


def test_a_step_of_another_release_loads_its_page(visit):
    page = visit(LONG)
    on_steps(page, lambda route: route.fulfill(body="<svg/>", headers={"Last-Coin-Release": "2"}))
    with page.expect_navigation():
        button(page, "Next move").click()
    expect_hook(page, "move", 1)


@pytest.mark.parametrize("motion", ["no-preference", "reduce"])
def test_a_move_is_told_in_order_within_a_step(visit, motion):
    page = visit("/wallet-exchange?a=1&b=4&move=3&speed=4", reduced_motion=motion)
    spans = page.evaluate("""() => {
        const board = document.getElementById("board");
        board.innerHTML = board.innerHTML;
        return document.getAnimations().map(({animationName, effect}) =>
            [effect.getComputedTiming().delay, effect.getComputedTiming().endTime, animationName]);
    }""")
    order = list(dict.fromkeys(name for _, _, name in sorted(spans) if "seen" not in name))
    assert order == ([] if motion == "reduce" else ["give-way", "slide", "fly", "shrink"])
    assert all(end <= 250 for _, end, _ in spans)


@pytest.mark.parametrize("after", ["speed", "next", "turn", "copy", "go to"])
def test_keys_work_after_any_control(visit, after):
    page = visit(LONG + "&move=7")
    if after == "speed":
        page.get_by_label("Speed").focus()
        page.get_by_label("Speed").select_option("0.5")
    elif after == "copy":
        copied(page)
    elif after == "go to":
        go_to(page, 8)
    else:
        page.locator("#next" if after == "next" else "[data-turn='8']").click()
    move = 7 if after in ("speed", "copy") else 8
    expect_hook(page, "move", move)
    page.keyboard.press("ArrowRight")
    expect_hook(page, "move", move + 1)
    page.keyboard.press("Space")
    expect(button(page, "Pause")).to_be_visible()
    page.keyboard.press("Space")
    expect(button(page, "Play")).to_be_visible()


@pytest.mark.parametrize("mode", ["htmx", "no script"])
def test_solve_keeps_the_speed_and_the_hiding(visit, mode):
    page = visit("/coin-game?x=7&y=26" + "&speed=2" * (mode == "no script"), mode)
    page.get_by_label("Speed").select_option("2")
    page.get_by_label("Hide the result", exact=True).check()
    expect(page.locator("[data-winner]")).to_be_hidden()
    expect(page.locator("[data-reason]")).to_be_hidden()
    if mode == "htmx":
        page.wait_for_url(re.compile("hide=1"))
    for x in (8, 9):
        solve(page, x=x, y=30)
        expect_hook(page, "position", f"{x},30")
        expect(page.locator("h1")).to_have_text("Who wins?")
    expect(page.get_by_label("Speed")).to_have_value("2")


def test_a_press_that_leads_nowhere_asks_for_nothing(visit):
    page = visit(LONG)
    held = hold_steps(page)
    page.keyboard.press("ArrowLeft")
    page.keyboard.press("ArrowRight")
    wait_until(page, lambda: held)
    assert held[0].request.url.endswith("move=1")
