"""What was typed or ticked goes along every way out of a page."""

import pytest
from playwright.sync_api import expect

from tests.browser.actions import button, expect_hook, go, link

pytestmark = pytest.mark.parametrize("mode", ["htmx", "no script"])
ROW = ["Watch", "Play it", "Code", "Quiz", "Worksheet"]


def tick(page):
    return page.get_by_label("Hide the result", exact=True).first


def test_numbers_rules_and_hiding_go_round_the_whole_row(visit, mode):
    page = visit("/coin-game", mode)
    page.get_by_text("House rules", exact=True).click()
    for name, typed in {"x": "9", "y": "4e1", "x_value": "25"}.items():
        page.locator(f"#field-{name}").fill(typed)
    tick(page).check()
    for name in [*ROW[1:], "Watch"]:
        go(page, name)
        row = page.get_by_role("navigation", name="This game")
        expect(row.get_by_role("link")).to_have_text(ROW)
        expect(row.locator("[aria-current]")).to_have_text(name)
    expect_hook(page, "position", "9,40")
    expect(page.locator("h1")).to_have_text("Who wins?")
    expect(page.locator("[data-rules]")).to_contain_text("25s and 10s")


@pytest.mark.parametrize("way", ["Last Coin", "Coin game", "Wallet Exchange", "The winner replies"])
def test_a_fresh_tick_goes_through_the_header_and_a_preset(visit, mode, way):
    page = visit("/coin-game", mode)
    page.locator("#field-x").fill("9")
    tick(page).check()
    page.get_by_text("House rules", exact=True).click()
    with page.expect_navigation():
        link(page, way).click()
    expect(tick(page)).to_be_checked()
    expect(page.locator("[data-winner]")).to_have_count(0)
    if "Coin" in way:
        expect(page.locator("#field-x")).to_have_value("9")


def test_the_judges_rules_keep_the_numbers(visit, mode):
    page = visit("/coin-game?x=3&y=18&x_value=25", mode)
    page.locator("#field-x").fill("9")
    page.locator(".rules-fold summary").click()
    link(page, "Back to the judge's rules").click()
    expect_hook(page, "position", "9,18")
    expect(page.locator("[data-rules]")).to_contain_text("75s and 10s")


@pytest.mark.parametrize(("moves", "heading"), [(1, "Who wins?"), (2, "Bob wins")])
def test_the_replay_gives_no_unfinished_game_away(visit, mode, moves, heading):
    page = visit("/coin-game/play?x=2&y=9&side=both", mode)
    for move in range(1, moves + 1):
        page.locator("#choice-1").click()
        expect_hook(page, "move", move)
    go(page, "Watch")
    expect(page.locator("h1")).to_have_text(heading)


def test_first_or_second_shows_no_board_of_other_numbers(visit, mode):
    page = visit("/coin-game/play?x=5&y=23&start=1", mode)
    page.locator("#field-x").press_sequentially("1")
    page.keyboard.press("Tab")
    expect(page.locator("[data-position='5,23']")).to_be_hidden()
    if mode == "htmx":
        expect(page.locator("[data-position='15,23']")).to_be_visible()
    button(page, "Go first").click()
    expect_hook(page, "position", "15,23")
