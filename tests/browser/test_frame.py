"""One frame for a game's pages, in which nothing moves unless it has changed."""

import pytest
from playwright.sync_api import expect

from tests.browser.actions import expect_hook, middle, settle

LAPTOP, PHONE = {"width": 1366, "height": 768}, {"width": 390, "height": 664}
PAGES = [
    "",
    "?x=7&y=26",
    "/play",
    "/play?x=7&y=26",
    "/debug",
    "/quiz?seed=7",
    "/worksheet",
    "/batch",
]


def places(page, *selectors):
    place = "each => [each.getBoundingClientRect().x, each.getBoundingClientRect().y + scrollY]"
    return [page.locator(selector).evaluate(place) for selector in selectors]


def test_the_header_the_name_and_the_rules_keep_their_place(visit):
    page, seen = visit("/"), set()
    for ending in PAGES:
        page.goto(f"/coin-game{ending}")
        found = []
        for size in (LAPTOP, {"width": 360, "height": 640}):
            page.set_viewport_size(size)
            found += places(
                page, ".brand", "#to-watch", "#to-worksheet", ".problem", "[data-rules]"
            )
        seen.add(str(found))
    assert len(seen) == 1


@pytest.mark.parametrize("size", [LAPTOP, PHONE])
@pytest.mark.parametrize("link", ["/coin-game", "/coin-game?x=7&y=26"])
def test_a_fold_or_an_empty_field_does_not_move_the_board(visit, link, size):
    page = visit(link, viewport=size)
    before = places(page, ".board", "[data-rules]", "#field-x")
    page.locator("#house-rules summary").click()
    page.locator("#field-x").fill("")
    settle(page)
    assert places(page, ".board", "[data-rules]", "#field-x") == before


@pytest.mark.parametrize("query", ["x=1&y=4", "x=3&y=18&x_value=25", "x=2&y=8"])
@pytest.mark.parametrize("size", [LAPTOP, PHONE])
def test_a_second_tap_on_the_last_move_hits_nothing(visit, query, size):
    page = visit(f"/coin-game/play?{query}", viewport=size, has_touch=True)
    spot = middle(page.locator("#choice-1"))
    page.touchscreen.tap(**spot)
    expect(page.locator("[data-winner]")).to_have_count(1)
    assert not page.evaluate("({x, y}) => document.elementFromPoint(x, y).closest('a')", spot)


def test_the_end_lands_in_order_and_after_the_last_coin(visit):
    page = visit("/wallet-exchange?a=1&b=4&move=4")
    page.locator("#next").click()
    expect_hook(page, "move", 5)
    delay = "each => parseFloat(getComputedStyle(each).animationDelay)"
    parts = (".flying", "#narration .when-stuck", ".stuck", ".missing", ".ending")
    coin, said, *rest = [page.locator(part).evaluate(delay) for part in parts]
    assert 0 < coin < said == rest[0] < rest[1] < rest[2]
