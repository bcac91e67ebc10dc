"""The replay as an analysis board: it follows the fields, and other moves can be tried."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.actions import (
    button,
    copied,
    expect_hook,
    go_to,
    link,
    solve,
    wait_until,
)

PHONE = {"width": 390, "height": 664}


@pytest.mark.parametrize("mode", ["htmx", "no script"])
def test_try_the_other_move_come_back_and_share_it_on_a_phone(visit, site, mode):
    page = visit("/", mode, viewport=PHONE, has_touch=True)
    solve(page, a=4, b=3)
    page.locator("[data-listed='3,2']").click()
    expect_hook(page, "move", 2)
    expect(page.locator("#move-list [aria-current]")).to_have_attribute("data-listed", "3,2")
    page.locator("[data-option='1,3']").click()
    expect_hook(page, "position", "1,3")
    link(page, "Back to the replay").click()
    expect_hook(page, "position", "3,2")
    shared = copied(page) if mode == "htmx" else page.locator("#share-link").input_value()
    assert shared == f"{site}/wallet-exchange?a=4&b=3&move=2"


def test_the_result_follows_the_fields(visit, site):
    page = visit("/coin-game?x=7&y=26&move=2&speed=2")
    entries, field = page.evaluate("window.samePage = history.length"), page.locator("#field-y")
    announcer = page.locator("#announcer").element_handle()
    field.press("Home")
    page.keyboard.press("Delete")
    page.keyboard.type("3")
    expect_hook(page, "position", "7,36")
    expect_hook(page, "winner", "Alice")
    expect(page.locator("[data-listed]")).to_have_count(8)
    expect(page.locator("#why")).to_contain_text("(7, 36)")
    expect(page).to_have_url(f"{site}/coin-game?x=7&y=36&speed=2")
    expect(field).to_be_focused()
    assert field.evaluate("field => field.selectionStart") == 1
    assert page.evaluate("[samePage, history.length]") == [entries, entries]
    assert announcer.text_content() == "Alice wins Coin game (7, 36)"
    button(page, "Next move").click()
    expect_hook(page, "position", "6,32")
    assert copied(page) == f"{site}/coin-game?x=7&y=36&move=1"
    page.locator("[name=cell][value='2.9']").click()
    expect(page.locator(".lead")).to_have_attribute("value", "1.5")


def test_play_pressed_before_the_new_game_comes_plays_the_new_game(visit):
    page, held = visit("/wallet-exchange?a=500&b=500"), []
    page.route("**/wallet-exchange?*live=*", lambda route: held.append(route))
    page.locator("#field-a").fill("300")
    button(page, "Play").click()
    wait_until(page, lambda: held)
    held[0].continue_()
    expect(page).to_have_url(re.compile("a=300&b=500&move=[1-9]"))
    expect(button(page, "Pause")).to_be_visible()


def test_a_space_after_a_number_leaves_the_game_at_its_move(visit):
    page = visit("/wallet-exchange?a=50&b=50&move=7")
    page.locator("#field-a").fill("50 ")
    assert "move=7" in copied(page)


def test_a_half_typed_number_has_a_quiet_message_and_the_game_goes_pale(visit):
    page = visit("/wallet-exchange?a=4&b=3&move=2")
    message, colour = page.locator("#field-a-error"), "each => getComputedStyle(each).color"
    page.locator("#field-a").fill("1e")
    expect(page.get_by_text("This is still the game from (4, 3)")).to_be_visible()
    expect(message).to_be_visible()
    expect(page.locator("#replay")).not_to_have_css("opacity", "1")
    quiet = message.evaluate(colour)
    page.locator("#field-a").blur()
    assert message.evaluate(colour) != quiet
    page.locator("#field-a").fill("4")
    expect(page.locator("#replay")).to_have_css("opacity", "1")
    assert copied(page).endswith("?a=4&b=3&move=2")
    solve(page, a="1e")
    expect(page.locator("#field-a")).to_have_attribute("aria-invalid", "true")


def test_an_old_game_never_lands_on_a_newer_one(visit):
    page, held = visit("/wallet-exchange?a=4&b=3"), []
    page.route(re.compile(r"step\?.*&a=4.*move=7|exchange\?a=50"), lambda route: held.append(route))
    button(page, "Last move").click()
    page.locator("#field-a").fill("50")
    wait_until(page, lambda: len(held) == 2)
    page.locator("#field-a").fill("6")
    expect_hook(page, "position", "6,3")
    for route in held:
        route.continue_()
    button(page, "Next move").click()
    expect_hook(page, "position", "5,3")


def test_a_game_of_no_moves_is_hidden_and_shown_by_the_keys(visit):
    page = visit("/coin-game?x=3&y=3")
    page.get_by_label("Hide the result", exact=True).click()
    for key, heading in (
        ("ArrowRight", "Who wins?"),
        ("ArrowLeft", "Bob wins"),
        ("End", "Who wins?"),
    ):
        expect(page.locator("h1")).to_have_text(heading)
        page.keyboard.press(key)
    expect(page).to_have_url(re.compile("hide=1&move=1$"))


def test_a_whole_list_keeps_its_move_in_sight(visit):
    page = visit("/coin-game?x=100&y=100", viewport={"width": 1366, "height": 900})
    for key, move in (("End", 25), ("Home", 0)):
        page.keyboard.press(key)
        expect(page.locator(f"#m{move}[aria-current]")).to_be_in_viewport(ratio=0.9)


@pytest.mark.parametrize("mode", ["htmx", "no script"])
def test_a_message_comes_into_sight(visit, mode):
    page = visit("/coin-game?x=500&y=900", mode, viewport=PHONE)
    go_to(page, "soon")
    expect(page.get_by_text("That is not a number")).to_be_in_viewport(ratio=1)
