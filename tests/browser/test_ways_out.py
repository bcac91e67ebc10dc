"""What is typed or ticked goes along every way out of a page, with no page load first."""

import pytest
from playwright.sync_api import expect

from tests.browser.actions import button, expect_hook, go, link, settle


def tick(page):
    return page.get_by_label("Hide the result", exact=True).first


def test_numbers_rules_and_hiding_reach_every_link(visit):
    page = visit("/coin-game")
    page.get_by_text("House rules", exact=True).click()
    for name, typed in {"x": "9", "y": "4e1", "x_value": "25"}.items():
        page.locator(f"#field-{name}").fill(typed)
    tick(page).check()
    settle(page)
    typed = "x=9&y=4e1&x_value=25&hide=1"
    addresses = page.locator("#masthead a").evaluate_all("all => all.map((each) => each.search)")
    other_game = addresses.pop(2)
    assert set(other_game[1:].split("&")) == {"a=9", "b=4e1", "form=1", "hide=1"}
    for address in addresses:
        assert set(typed.split("&")) <= set(address[1:].split("&"))
    link(page, "The winner replies").click()
    expect(page.locator("h1")).to_have_text("Who wins?")
    page.locator("#field-x").fill("9")
    page.locator("#house-rules summary").click()
    link(page, "Back to the judge's rules").click()
    expect(page.locator("[data-rules]")).to_contain_text("75s and 10s")
    expect_hook(page, "position", "9,45")


def test_each_card_of_the_home_page_feeds_its_own_game_and_the_lesson_plan(visit):
    page = visit("/")
    page.locator("#field-x").fill("9")
    page.locator("#field-b").fill("8")
    expect(link(page, "Wallet Exchange")).to_have_js_property("search", "?a=1&b=8&form=1")
    link(page, "lesson plan").click()
    link(page, "Last Coin").click()
    expect(page.locator("#field-x")).to_have_value("9")
    expect(page.locator("#field-b")).to_have_value("8")


def test_the_replay_gives_no_unfinished_game_away(visit):
    page = visit("/coin-game/play?x=2&y=9&side=both")
    for move, search in ((1, "?x=2&y=9&hide=1"), (2, "?x=2&y=9")):
        page.locator("#choice-1").click()
        expect_hook(page, "move", move)
        expect(link(page, "Watch")).to_have_js_property("search", search)


def test_play_it_follows_the_move_on_the_board_until_the_numbers_change(visit):
    page = visit("/wallet-exchange?a=4&b=3")
    page.locator("#m2").click()
    expect_hook(page, "move", 2)
    go(page, "Play it")
    expect(link(page, "Play on as Bob")).to_be_visible()
    page.locator("#field-a").fill("5")
    expect(link(page, "Play on as Bob")).to_be_hidden()
    expect(link(page, "Watch")).to_have_js_property("search", "?a=5&b=3")


@pytest.mark.parametrize("mode", ["htmx", "no script"])
def test_first_or_second_follows_the_numbers_or_goes_pale(visit, mode):
    page = visit("/coin-game/play?x=5&y=23&start=1", mode)
    page.locator("#field-x").press_sequentially("1")
    page.keyboard.press("Tab")
    if mode == "htmx":
        expect_hook(page, "position", "15,23")
    else:
        expect(page.locator("[data-position='5,23']")).to_have_css("opacity", "0.4")
    button(page, "Go first").click()
    expect_hook(page, "position", "15,23")
