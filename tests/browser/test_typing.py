"""A page follows its fields. These are the cases that test_walk.py leaves out."""

from functools import partial

import pytest
from playwright.sync_api import Route, expect

from tests.browser.actions import (
    button,
    evaluate_when_possible,
    expect_hook,
    go,
    link,
    settle,
    solve_with_no_pause,
    wait_until,
)
from tests.browser.walk.line import Line


@pytest.mark.parametrize(
    ("start", "name", "typo"),
    [("/coin-game?x=7&y=26&move=2", "target", "0"), ("/?x=8&y=26&a=1&b=4", "x", "abc")],
)
def test_a_typo_gets_its_message_and_never_reaches_the_address(visit, site, start, name, typo):
    page = visit(start)
    field = page.locator(f"#field-{name}")
    page.evaluate("document.getElementById('house-rules')?.setAttribute('open', '')")
    field.fill(typo)
    page.evaluate("document.getElementById('house-rules')?.removeAttribute('open')")
    expect(page.locator(f"#field-{name}-error")).to_contain_text("whole number")
    expect(page.locator(f"#field-{name}-error")).to_be_visible()
    assert page.url == site + start


def test_an_open_fold_stays_that_fold(visit):
    page = visit("/coin-game?x=7&y=26")
    page.get_by_text("More ways to share").click()
    page.get_by_label("Hide the result", exact=True).check()
    expect(page.locator("h1")).to_have_text("Who wins?")
    expect(page.locator("details[open] summary")).to_have_text(["More ways to share"])


def test_hiding_the_result_hides_the_guess(visit):
    page = visit("/coin-game?x=7&y=26&quiz=1&guess=bob")
    expect(page.get_by_text("You said Bob")).to_be_visible()
    page.get_by_label("Hide the result", exact=True).check()
    settle(page)
    expect(page.get_by_text("You said Bob")).to_have_count(0)


def test_a_press_right_after_typing_acts_on_what_was_typed(visit):
    page, held = visit("/coin-game?x=7&y=26"), []
    page.route("**/coin-game?*live=*", lambda route: held.append(route))
    page.locator("#field-x").fill("9")
    link(page, "Play it").click()
    wait_until(page, lambda: held)
    held[0].continue_()
    expect(button(page, "Go first")).to_be_visible()
    expect_hook(page, "position", "9,26")


def test_a_stray_letter_typed_and_deleted_loses_nothing(visit):
    page = visit("/wallet-exchange?a=4&b=3")
    page.locator("#m2").click()
    expect_hook(page, "move", 2)
    page.locator("#field-a").fill("4x")
    expect(page.get_by_text("This is still the game")).to_be_visible()
    page.locator("#field-a").fill("4")
    go(page, "Play it")
    expect(page.get_by_text("play on from move 2")).to_be_visible()


def test_after_a_failed_request_the_links_still_work(visit):
    page = visit("/coin-game?x=7&y=26")
    page.route("**/coin-game?*live=*", lambda route: route.fulfill(status=502, body="Bad gateway"))
    page.locator("#field-x").fill("3")
    expect(page.get_by_role("alert")).to_contain_text("could not be loaded")
    expect(page.get_by_text("Bad gateway")).to_have_count(0)
    go(page, "Play it")
    expect(button(page, "Go first")).to_be_visible()


def test_a_retry_waits_longer_each_time_and_as_long_as_it_is_told(visit):
    page = visit("/lesson-plan")
    line = Line(page)
    line.open(lambda: page.goto("/coin-game?x=7&y=26"))
    page.locator("#field-x").fill("3")
    line.wait()
    for retry_after, seconds in (("", 2), ("", 4), ("30", 30), ("1", 16)):
        (number,) = line.waiting()
        headers = {"Retry-After": retry_after}
        line.answer(number, partial(Route.fulfill, status=503, headers=headers))
        line.wait(seconds * 1000 - 1)
        assert line.waiting() == []
        line.wait()
        expect(page.get_by_role("alert")).to_contain_text("could not be loaded")
    line.answer_all()
    expect_hook(page, "position", "3,26")
    expect(page.get_by_role("alert")).to_have_count(0)


def test_a_failure_is_told_until_both_cards_are_right(visit):
    page = visit("/lesson-plan")
    line = Line(page)
    line.open(lambda: page.goto("/"))
    page.locator("#field-x").fill("3")
    line.wait()
    line.answer(*line.waiting(), Route.abort)
    page.locator("#field-a").fill("9")
    for _ in range(2):
        expect(page.get_by_role("alert")).to_contain_text("could not be loaded")
        line.wait()
        line.answer_all()
    expect(page.get_by_role("alert")).to_have_count(0)


@pytest.mark.parametrize("leave_by", ["Solve", "Code"])
def test_a_page_that_back_revives_agrees_with_itself(visit, leave_by):
    page = visit("/wallet-exchange?a=50&b=50")
    page.locator("[data-turn='2']").click()
    expect_hook(page, "move", 2)
    page.evaluate("window.isRevived = true")
    if leave_by == "Solve":
        solve_with_no_pause(page, a=3)
    else:
        go(page, leave_by)
    page.evaluate("history.back()")
    agrees = """window.slider?.value == "2" && location.search.endsWith("move=2")
        && document.getElementById("field-a").value == "50" """
    wait_until(page, lambda: evaluate_when_possible(page, agrees))
    assert leave_by == "Solve" or evaluate_when_possible(page, "window.isRevived")


def test_back_to_the_home_page_keeps_what_was_solved(visit):
    page = visit("/")
    solve_with_no_pause(page, x=12, y=50)
    page.evaluate("history.back()")
    wait_until(page, lambda: evaluate_when_possible(page, 'location.search == "?x=12&y=50"'))
