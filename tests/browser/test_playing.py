import re

import pytest
from playwright.sync_api import expect

from tests.browser.actions import button, clicks, double_click, expect_hook, link, middle, settle

PHONE = {"width": 360, "height": 640}
THOUSAND_WAYS = "/coin-game/play?x=5000&y=5000&x_value=1&y_value=1&target=1000"
FINISHED = "/coin-game/play?x=12&y=45&x_value=25&side=both&picks=0.0.0.0.0"
both_ways = pytest.mark.parametrize("mode", ["htmx", "no script"])


@both_ways
def test_typed_numbers_go_along_and_the_right_side_wins(visit, mode):
    page = visit("/", mode)
    page.locator("#field-x").fill("8")
    page.locator("#field-y").fill("26")
    link(page, "Play it").first.click()
    expect_hook(page, "position", "8,26" if mode == "htmx" else "7,26")
    page.locator("#field-y").fill("26")
    page.locator("#field-x").fill("4")
    page.keyboard.press("Enter")
    expect_hook(page, "position", "4,26")
    button(page, "Go second").click()
    for move in (1, 3):
        expect_hook(page, "move", move)
        page.locator("[data-choice]").click()
    expect(page.locator("h1")).to_have_text("You win")
    link(page, "new numbers").click()
    expect(button(page, "Go first")).to_be_visible()


@pytest.mark.parametrize("target", ["#choice-1", ".pile-0"])
def test_every_quick_tap_counts_even_while_a_move_is_on_its_way(visit, target):
    page = visit("/wallet-exchange/play?a=9&b=9&start=1", viewport=PHONE, has_touch=True)
    with page.expect_navigation():
        button(page, "Two players").click()
    page.wait_for_function("() => window.htmx")
    held, spot = [], middle(page.locator(target))
    page.route("**/play?*", lambda route: held.append(route), times=1)
    for _ in range(8):
        page.touchscreen.tap(**spot)
    held[0].continue_()
    expect_hook(page, "move", 8)


@pytest.mark.parametrize("mode", ["htmx", "blocked"])
def test_a_tapped_wallet_is_the_one_taken_from(visit, mode):
    page = visit("/wallet-exchange/play?a=1&b=4&side=both", mode, viewport=PHONE, has_touch=True)
    for part in ("#board", "#choice-1", "#choice-2"):
        expect(page.locator(part)).to_be_in_viewport(ratio=1)
    for side, position in ((1, "3,1"), (1, "3,0"), (1, "3,0"), (0, "2,0")):
        page.wait_for_load_state()
        page.locator(f".pile-{side}").click(delay=400)
        expect_hook(page, "position", position)


@pytest.mark.parametrize("pointer", ["mouse", "finger"])
def test_a_wallet_that_slides_away_during_a_press_is_still_the_one_taken_from(visit, pointer):
    page = visit("/wallet-exchange/play?a=1&b=4&side=both", has_touch=pointer == "finger")
    hold_still = ".sliding { animation-play-state: paused !important }"
    page.evaluate("rule => document.styleSheets[0].insertRule(rule)", hold_still)
    page.locator(".pile-1").click()
    expect_hook(page, "position", "3,1")
    spot, session = middle(page.locator(".pile-1")), page.context.new_cdp_session(page)
    finish = "document.getAnimations().forEach(each => each.finish())"
    if pointer == "mouse":
        page.mouse.move(**spot)
        page.mouse.down()
        page.evaluate(finish)
        page.mouse.up()
    else:
        page.evaluate(f"addEventListener('pointerup', () => {finish})")
        session.send("Input.dispatchTouchEvent", {"type": "touchStart", "touchPoints": [spot]})
        session.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    expect_hook(page, "position", "3,0")


def test_a_press_that_is_dragged_off_a_wallet_makes_no_move(visit):
    page = visit("/wallet-exchange/play?a=1&b=4&side=both&picks=1", reduced_motion="reduce")
    page.locator(".pile-0 .sliding").drag_to(page.locator(".pile-1"))
    settle(page)
    expect_hook(page, "move", 1)


def test_tapped_coins_make_up_the_price(visit):
    page = visit("/coin-game/play?x=5&y=23&side=both", viewport=PHONE)
    gold, silver, line = page.locator(".pile-0"), page.locator(".pile-1"), page.locator("#touch")
    gold.dblclick()
    expect(line.get_by_text("more than 115")).to_be_visible()
    expect(page.locator(".picked")).to_have_count(1)
    button(page, "Put back").click()
    silver.click(click_count=4)
    expect(line.get_by_text("You have 40 of 115")).to_be_visible()
    gold.click()
    expect_hook(page, "position", "4,19")
    expect(page.locator(".picked")).to_have_count(0)


def test_taps_reach_a_move_on_a_later_page_of_choices(visit):
    page = visit("/coin-game/play?x=30&y=30&x_value=1&y_value=1&target=9&side=both")
    page.locator(".pile-0").click(click_count=9)
    expect_hook(page, "position", "21,30")


@pytest.mark.parametrize(
    ("query", "mode"), [("x=9&y=60&x_value=25", "htmx"), ("x=8&y=40&target=180", "no script")]
)
def test_a_double_click_makes_one_move(visit, query, mode):
    page = visit(f"/coin-game/play?{query}", mode)
    double_click(page, page.locator("#choice-2"), 2)


def test_of_six_quick_clicks_only_the_second_is_dropped(visit):
    page = visit("/wallet-exchange/play?a=9&b=9&side=both")
    made = [1, 1, 2, 3, 4, 5]
    clicks(
        page, page.locator("#choice-1"), 6, 0.25, lambda n: expect_hook(page, "move", made[n - 1])
    )


@both_ways
def test_steady_clicks_all_count(visit, mode):
    page = visit("/wallet-exchange/play?a=9&b=9&side=both", mode)

    def wait(number):
        expect_hook(page, "move", number)
        page.locator("#choice-1").hover()

    clicks(page, page.locator("#choice-1"), 6, 0.43, wait)
    expect_hook(page, "position", "6,6")


@pytest.mark.parametrize(
    ("mode", "size"), [("htmx", PHONE), ("no script", {"width": 1280, "height": 800})]
)
def test_take_back_stays_under_the_pointer(visit, mode, size):
    page = visit(FINISHED, mode, viewport=size)
    place = link(page, "Take back").bounding_box()
    for move in (4, 3, 2, 1, 0):
        link(page, "Take back").click()
        expect_hook(page, "move", move)
        assert link(page, "Take back").bounding_box() == place


def test_one_enter_too_many_makes_no_move(visit):
    page = visit("/wallet-exchange/play?a=3&b=3&side=both&picks=0")
    link(page, "Take back").press("Enter")
    expect_hook(page, "move", 0)
    expect(link(page, "Take back")).to_be_focused()
    page.keyboard.press("Enter")
    settle(page)
    expect_hook(page, "move", 0)


@both_ways
def test_back_undoes_a_restart(visit, mode):
    page = visit("/wallet-exchange/play?a=3&b=3", mode)
    page.locator("#choice-1").click()
    expect(page).to_have_url(re.compile("picks=0"))
    link(page, "Restart").click()
    expect_hook(page, "move", 0)
    page.go_back(wait_until="commit")
    page.reload()
    expect_hook(page, "move", 2)


def test_more_moves_stays_under_the_pointer(visit):
    page = visit(THOUSAND_WAYS, viewport={"width": 1280, "height": 900})
    place = page.locator("#later").bounding_box()
    page.locator("#later").click()
    expect(page.locator("#earlier")).to_be_visible()
    assert page.locator("#later").bounding_box() == place


def test_on_a_phone_a_typed_move_is_seen(visit):
    page = visit(THOUSAND_WAYS, viewport=PHONE)
    page.locator("#take").evaluate("field => field.scrollIntoView()")
    page.locator("#take").fill("617")
    page.keyboard.press("Enter")
    expect_hook(page, "move", 2)
    expect(page.locator("#board")).to_be_in_viewport(ratio=0.9)


@pytest.mark.parametrize("status", [200, 400, 502])
def test_a_slow_reply_shows_and_a_proxys_page_leaves_the_game(visit, status):
    page, held = visit("/wallet-exchange/play?a=3&b=2"), []
    page.route("**/play?*", lambda route: held.append(route))
    page.locator("#choice-1").click()
    expect(page.get_by_text("Waiting")).to_be_visible()
    held[0].fulfill(status=status, body="<h1>Bad gateway</h1>", content_type="text/html")
    expect(page.get_by_role("alert")).to_contain_text("could not be loaded")
    expect_hook(page, "position", "3,2")
