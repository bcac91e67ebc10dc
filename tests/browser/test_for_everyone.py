import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from tests.browser.actions import button, expect_hook
from tests.support import EVERY_KIND_OF_PAGE, HUGE

PHONE = {"width": 320, "height": 640}
UNFOLD = "document.querySelectorAll('details').forEach(each => each.open = true)"
CONTROLS = """[...document.querySelectorAll('a, button, input, select, textarea, summary')]
    .filter(each => each.checkVisibility())"""
# Cells of the strip, the list and the tables are many and lie side by side, so they may be smaller.
TOO_SMALL = f"""{CONTROLS}.filter(each => {{
    const box = (each.closest('label') ?? each).getBoundingClientRect();
    const least = each.closest('.turns, #move-list, #method, #sheet td') ? 20 : 44;
    return Math.min(box.width, box.height) < least - 0.1;
}}).map(each => each.outerHTML)"""
SIDEWAYS = """[document.documentElement, ...document.querySelectorAll('div.scroller')]
    .filter(each => each.scrollWidth > each.clientWidth).length"""


@pytest.mark.parametrize("link", EVERY_KIND_OF_PAGE)
def test_axe_console_width_and_touch_targets(visit, link):
    page = visit(link, reduced_motion="reduce")
    page.evaluate(UNFOLD)
    for scheme, size in (("light", {"width": 1280, "height": 720}), ("dark", PHONE)):
        page.emulate_media(color_scheme=scheme)
        page.set_viewport_size(size)
        assert page.evaluate(SIDEWAYS) == 0
        assert page.evaluate(TOO_SMALL) == []
        # The browser reports a page's own 400 or 404 as an error too.
        assert [line for line in page.console_errors if line.location["url"] != page.url] == []
        assert [line for line in page.console_errors if "status of 40" not in line.text] == []
        results = Axe().run(page)
        assert results.violations_count == 0, results.generate_report()
        page.console_errors.clear()


def test_tab_reaches_every_control_and_shows_it(visit):
    page = visit("/coin-game?x=4&y=11")
    page.evaluate(UNFOLD)
    page.evaluate("window.reached = new Set()")
    # A group of radio buttons is one stop, and code is one so that it can be scrolled.
    count = page.evaluate(f"{CONTROLS}.filter(each => each.type != 'radio').length") + 2
    for _ in range(count):
        page.keyboard.press("Tab")
        outline = "reached.add(document.activeElement) && getComputedStyle(document.activeElement)"
        assert page.evaluate(f"({outline}).outlineStyle") == "solid"
    assert page.evaluate("reached.size") == count


@pytest.mark.parametrize(
    "size", [{"width": 1366, "height": 650}, {"width": 360, "height": 640}], ids=["laptop", "phone"]
)
@pytest.mark.parametrize(
    "link", ["/coin-game?x=40&y=77", "/coin-game?x=100&y=100", f"/wallet-exchange?a={HUGE}&b=1"]
)
def test_the_controls_are_on_the_first_screen_and_stay_put(visit, link, size):
    page = visit(link, viewport=size)
    before = button(page, "Last move").bounding_box()
    assert before["y"] + before["height"] <= size["height"]
    page.keyboard.press("End")
    expect_hook(page, "move", page.locator("#replay").get_attribute("data-total-moves"))
    assert button(page, "Last move").bounding_box() == before


@pytest.mark.parametrize("width", [320, 1366])
def test_fifteen_digits_fit_their_field(visit, width):
    page = visit("/coin-game?x=1&y=1", viewport={"width": width, "height": 700})
    page.locator("#field-x").fill("999,999,999,999,999")
    assert page.locator("#field-x").evaluate("field => field.scrollWidth <= field.clientWidth")


def test_with_large_text_the_header_does_not_overprint_itself(visit):
    page = visit("/", viewport={"width": 390, "height": 700})
    page.evaluate("document.documentElement.style.fontSize = '200%'")
    links = page.locator(".masthead a").all()
    assert all(link.evaluate("each => each.scrollWidth <= each.clientWidth") for link in links)
    assert all(link.bounding_box()["x"] + link.bounding_box()["width"] <= 390 for link in links)


@pytest.mark.parametrize("query", ["x=7&y=26", "x=100&y=100", f"x={HUGE}&y={HUGE}&x_value=25"])
def test_a_phones_first_screen_holds_the_whole_answer(visit, query):
    page = visit(f"/coin-game?{query}", viewport={"width": 390, "height": 750})
    for part in ("h1", "[data-reason]", "#board", "#strip", "#next"):
        expect(page.locator(part)).to_be_in_viewport(ratio=0.99)


def test_a_short_games_first_screen_is_calm_and_of_one_width(visit):
    page = visit("/coin-game?x=7&y=26", viewport={"width": 1280, "height": 800})
    in_sight = "each => !each.closest('#strip') && each.getBoundingClientRect().top < innerHeight"
    assert page.evaluate(f"{CONTROLS}.filter({in_sight}).length") <= 20
    boxes = [page.locator(part).bounding_box() for part in ("#board svg", "#strip", ".transport")]
    assert len({(box["x"], box["width"]) for box in boxes}) == 1
    assert boxes[2]["height"] == 44


@pytest.mark.parametrize(
    "link",
    [
        f"/wallet-exchange?a={HUGE}&b={HUGE - 1}&move={2 * HUGE}",
        f"/coin-game?x={HUGE}&y={HUGE}&x_value=1&y_value=1&target=1000&last=loses&move=1",
        f"/coin-game?x={HUGE}&y={HUGE - 7}&x_value=25&last=loses&move={HUGE}&quiz=1&guess=bob",
        "/coin-game?x=100&y=100&move=25",
    ],
)
def test_an_embed_fits_its_frame_on_a_phone(visit, link):
    page = visit(f"{link}&embed=1", viewport={"width": 328, "height": 800})
    assert page.evaluate("document.documentElement.scrollHeight") == 800
