"""One frame for a game's pages, in which nothing moves unless it has changed."""

from itertools import combinations

import pytest
from playwright.sync_api import expect

from tests.browser.actions import expect_hook, middle, settle
from tests.support import HUGE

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


GAMES = [
    "/coin-game?x=7&y=26",
    "/coin-game?x=100&y=100",
    "/coin-game?x=12&y=45&x_value=25",
    "/wallet-exchange?a=5&b=20",
    "/wallet-exchange?a=60&b=40",
    f"/wallet-exchange?a={HUGE}&b={HUGE - 2}",
    f"/coin-game?x={HUGE}&y={HUGE - 7}&x_value=25&last=loses",
]


@pytest.mark.parametrize("link", GAMES)
@pytest.mark.parametrize("size", [LAPTOP, PHONE])
def test_the_first_screen_has_the_caption_and_buttons_that_stay_put(visit, link, size):
    page, seen = visit(link, viewport=size, reduced_motion="reduce"), set()
    last = int(page.locator("#replay").get_attribute("data-total-moves"))
    in_sight = ["#buttons"]
    if size == LAPTOP:
        in_sight += ["[href='#why']", "#share summary", "#move-list [aria-current]"]
    for key, move in (("ArrowRight", 1), ("End", last), ("ArrowLeft", last - 1), ("Home", 0)):
        page.keyboard.press(key)
        expect_hook(page, "move", move)
        for part in in_sight:
            expect(page.locator(part)).to_be_in_viewport(ratio=0.95)
        board, caption, strip, buttons, rows = (
            page.locator(part).bounding_box()
            for part in ("#board", "#narration", "#strip", "#buttons", "#rows")
        )
        assert board["y"] < caption["y"] < strip["y"] < buttons["y"]
        seen.add((buttons["y"], rows["y"]))
    assert len(seen) == 1


@pytest.mark.parametrize("link", [*GAMES, f"{GAMES[-1]}&quiz=1&guess=bob", f"{GAMES[0]}&quiz=1"])
def test_an_embed_fits_its_frame(visit, link):
    page = visit(f"{link}&embed=1&move={2 * HUGE}")
    for width, height in ((360, 700), (450, 700), (859, 700), (900, 700), (288, 800), (600, 800)):
        page.set_viewport_size({"width": width, "height": height})
        needs = page.locator("html").evaluate("each => [each.scrollWidth, each.scrollHeight]")
        assert needs[0] <= width
        assert needs[1] == height
        assert page.locator(".board svg").bounding_box()["height"] >= 130


FRAMES = """parts => [...Array(20).keys()].map(frame => {
    window.animations ??= document.getAnimations();
    for (const each of animations) each.currentTime = 50 * frame;
    const isSeen = each => each.checkVisibility({ opacityProperty: true });
    return [...document.querySelectorAll(parts)].filter(isSeen).map(each =>
        ({ ...each.getBoundingClientRect().toJSON(), words: each.textContent }));
})"""


def held_move(visit, link, move):
    """The page at the start of that move, with its animations paused."""
    page = visit(f"{link}&move={move - 1}")
    hold_still = "* { animation-play-state: paused !important }"
    page.evaluate("rule => document.styleSheets[0].insertRule(rule)", hold_still)
    page.locator("#next").click()
    expect_hook(page, "move", move)
    return page


def frames_of_a_move(page, parts):
    """The boxes of the parts that are seen, at each 50 ms of the move."""
    return page.evaluate(FRAMES, f"#board :is({parts})")


def overlap(one, other):
    across = min(one["right"], other["right"]) - max(one["left"], other["left"])
    down = min(one["bottom"], other["bottom"]) - max(one["top"], other["top"])
    return max(across, 0) * max(down, 0)


@pytest.mark.parametrize("query", ["a=1&b=6", "a=0&b=999"])
def test_the_wallets_pass_each_other_and_rest_before_the_coin_is_taken(visit, query):
    page = held_move(visit, f"/wallet-exchange?{query}", 3)
    wallets = frames_of_a_move(page, ".wallet")
    assert all(overlap(*frame) == 0 for frame in wallets)
    assert len({frame[0]["left"] < frame[1]["left"] for frame in wallets}) == 2
    arrives = [frame[0]["left"] for frame in wallets].index(wallets[-1][0]["left"])
    lifts = [len(frame) for frame in frames_of_a_move(page, ".flying")].index(1)
    assert 9 <= arrives < lifts - 1
    counts = [{each["words"] for each in frame} for frame in frames_of_a_move(page, ".pile text")]
    assert counts[0] == counts[lifts + 1] != counts[-1]


def test_the_coins_fly_apart_and_are_counted_until_they_have_left(visit):
    page = held_move(visit, "/coin-game?x=7&y=26", 3)
    flights, tray = frames_of_a_move(page, ".flying"), page.locator(".pile-1").bounding_box()
    for frame, words in zip(flights, frames_of_a_move(page, ".pile-1 text"), strict=True):
        in_the_air = [coin for coin in frame if coin["bottom"] < tray["y"]]
        assert all(overlap(*two) < 20 for two in combinations(in_the_air, 2))
        if any(coin in flights[0] for coin in frame):
            assert words[0]["words"] == "10s: 18 left"
    assert (len(in_the_air), words[0]["words"]) == (5, "10s: 14 left")
    held = frames_of_a_move(page, ".hand use")[-1]
    assert [coin["left"] for coin in held] == pytest.approx(
        [coin["left"] for coin in reversed(in_the_air)], abs=0.1
    )


def test_the_end_lands_in_order_and_after_the_last_coin(visit):
    page = visit("/wallet-exchange?a=1&b=4&move=4")
    page.locator("#next").click()
    expect_hook(page, "move", 5)
    delay = "each => parseFloat(getComputedStyle(each).animationDelay)"
    parts = (".flying", "#narration .when-stuck", ".stuck", ".missing", ".ending")
    coin, said, *rest = [page.locator(part).evaluate(delay) for part in parts]
    assert 0 < coin < said == rest[0] < rest[1] < rest[2]
