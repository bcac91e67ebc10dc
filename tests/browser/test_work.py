"""A pupil's answers stay in their own page's address, and in their tab."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.actions import go, link, settle

ANSWERS = re.compile(r"\b(w|l|q\d)(=|%3D)")
EVERY_ADDRESS = """() => [location.href, ...[...document.querySelectorAll(
    "a, link, meta[property], input[readonly]",
)].map((each) => each.getAttribute("href") ?? each.content ?? each.value)]"""
HALF_DONE = {
    "Worksheet": (
        "/coin-game/worksheet?seed=7",
        ["[name=w][value='1.5']", "[name=l][value='2.2']"],
    ),
    "Quiz": ("/coin-game/quiz?seed=7", ["[name=q1][value=Bob]", "[name=q3][value=Alice]"]),
}


def half_do(visit, tab, mode="htmx"):
    address, boxes = HALF_DONE[tab]
    page = visit(address, mode)
    for box in boxes:
        page.locator(box).check()
    if mode == "htmx":
        settle(page)
    return page


def expect_the_work(page, tab):
    expect(page.get_by_text("Set 7.").locator("visible=true")).to_be_visible()
    for box in HALF_DONE[tab][1]:
        expect(page.locator(box)).to_be_checked()


@pytest.mark.parametrize("tab", HALF_DONE)
def test_after_any_link_the_tab_returns_to_the_work_which_no_other_address_has(visit, tab):
    page = half_do(visit, tab)
    own, links = page.url.partition("?")[0], page.locator("a[href^='/']:visible")
    assert not ANSWERS.search(" ".join(page.evaluate(EVERY_ADDRESS)[1:]))
    assert links.count() >= 8
    for index in range(links.count()):
        if links.nth(index).text_content() in ("Clear", "Another set"):
            continue  # These two ask for a new start.
        with page.expect_navigation():
            links.nth(index).click()
        assert not page.url.startswith(own)
        assert not ANSWERS.search(" ".join(page.evaluate(EVERY_ADDRESS)))
        link(page.get_by_role("navigation", name="Games"), "Coin game").click()
        go(page, tab)
        expect_the_work(page, tab)


def test_answer_on_screen_returns_to_the_half_done_quiz(visit):
    page = half_do(visit, "Quiz")
    page.goto("/coin-game/worksheet?seed=7")
    link(page, "Answer on screen").click()
    expect_the_work(page, "Quiz")


def test_a_quiz_does_not_change_the_worksheets_questions(visit):
    page = half_do(visit, "Quiz")
    go(page, "Worksheet")
    expect(page.get_by_text("Set 1.").locator("visible=true")).to_be_visible()


@pytest.mark.parametrize("other", ["/coin-game?x_value=25&form=1", "/wallet-exchange"])
def test_each_game_and_set_of_rules_has_its_own_work(visit, other):
    page = half_do(visit, "Worksheet")
    page.goto(other)
    go(page, "Worksheet")
    expect(page.locator("#sheet :checked:enabled")).to_have_count(0)
    page.goto("/coin-game")
    go(page, "Worksheet")
    expect_the_work(page, "Worksheet")


def test_a_cleared_sheet_stays_clear(visit):
    page = half_do(visit, "Worksheet")
    link(page, "Clear").click()
    go(page, "Watch")
    go(page, "Worksheet")
    expect(page.locator("#sheet :checked:enabled")).to_have_count(0)


@pytest.mark.parametrize("tab", HALF_DONE)
def test_with_no_script_back_returns_to_the_work(visit, tab):
    page = half_do(visit, tab, "no script")
    go(page, "Watch")
    page.go_back(wait_until="commit")
    expect_the_work(page, tab)
