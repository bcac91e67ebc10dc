"""A learner arrives with a case on the clipboard."""

import pytest
from playwright.sync_api import expect

from tests.browser.actions import button, copied, expect_hook, link, paste, settle
from tests.programs import DATA

PHONE = {"width": 390, "height": 664}


def counts(page):
    return page.locator("#field-x, #field-y").evaluate_all("all => all.map((each) => each.value)")


def test_paste_a_panel_jump_during_play_and_send_the_move_to_a_phone(visit):
    page = visit("/")
    page.locator("#field-x").press("End")
    paste(page, page.locator("#field-x"), (DATA / "one-field/coin-with-stdout.txt").read_text())
    expect(page.locator("#field-y")).to_have_value("91")
    page.keyboard.press("Enter")
    expect_hook(page, "winner", "Bob")
    settle(page)
    for target, move in (("#last", 22), ("#m3", 3), ("[data-turn='9']", 9)):
        button(page, "Play").click()
        page.locator(target).click()
        expect(button(page, "Play")).to_be_visible()
        expect_hook(page, "move", move)
    expect_hook(visit(copied(page), viewport=PHONE), "position", "74,55")


@pytest.mark.parametrize(
    "start", ["/coin-game", "/coin-game?x=7&y=26", "/coin-game/play", "/coin-game/debug"]
)
def test_a_test_panel_takes_the_place_of_both_numbers(visit, start):
    page = visit(start)
    paste(page, page.locator("#field-y"), "x =\n5\ny =\n13\n")
    settle(page)
    assert counts(page) == ["5", "13"]
    assert "x=5&y=13" in page.url
    expect(page.locator("#field-y")).to_be_focused()


def test_two_meanings_are_one_press_away(visit):
    page = visit("/coin-game?x=7&y=26", viewport=PHONE)
    paste(page, page.locator("#field-x"), "1 100")
    expect(link(page, "x = 1,100")).to_be_in_viewport()
    link(page, "x = 1, y = 100").click()
    expect_hook(page, "position", "1,100")


def test_a_number_is_not_cut_in_two_while_it_is_typed(visit):
    page = visit("/coin-game?x=7&y=26")
    page.locator("#field-x").fill("")
    for key in "12 345 678":
        page.keyboard.type(key)
        settle(page)
    expect_hook(page, "position", "12345678,26")


@pytest.mark.parametrize("keys", [["Enter"], ["Space", "Enter"]])
def test_a_key_straight_after_a_paste_does_not_join_the_old_number(visit, keys):
    page = visit("/coin-game?x=7&y=26")
    page.route("**/*live=*", lambda _: None)
    page.locator("#field-x").press("End")
    page.keyboard.insert_text("83 91")
    for key in keys:
        page.keyboard.press(key)
    expect_hook(page, "position", "83,91")


def test_a_paste_with_no_data_is_taken_from_the_clipboard(visit):
    """As in Chromium before 129."""
    no_data = "Object.defineProperty(InputEvent.prototype, 'data', { get: () => null })"
    page = visit("/coin-game?x=7&y=26", before=no_data)
    page.locator("#field-x").press("End")
    paste(page, page.locator("#field-x"), "83 91")
    expect_hook(page, "position", "83,91")


def test_run_this_case_runs_the_case_that_was_just_pasted(visit):
    page = visit("/coin-game/debug?language=js")
    button(page, "Use starter code").click()
    page.route("**/*live=*", lambda _: None)
    page.locator("#field-x").press("End")
    page.keyboard.insert_text("5 13")
    page.keyboard.press("Enter")
    expect(page.locator("#report")).to_contain_text("(5, 13)")
