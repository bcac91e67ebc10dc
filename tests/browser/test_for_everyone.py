import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from tests.browser.actions import button, expect_hook
from tests.support import EVERY_KIND_OF_PAGE, HUGE, mostly_wider

PHONE = {"width": 320, "height": 640}
UNFOLD = "document.querySelectorAll('details').forEach(each => each.open = true)"
CONTROLS = """[...document.querySelectorAll('a, button, input, select, textarea, summary')]
    .filter(each => each.checkVisibility())"""
# Cells of the strip, the list and the tables are many and lie side by side, so they may be smaller.
TOO_SMALL = f"""{CONTROLS}.filter(each => {{
    const box = (each.closest('label') ?? each).getBoundingClientRect();
    const least = each.closest('.turns, #move-list, #method, #sheet td') ? 18 : 44;
    return Math.min(box.width, box.height) < least - 0.1;
}}).map(each => each.outerHTML)"""
SMALL_TEXT = f"""{CONTROLS}.filter(each => each.matches('[type=text], select, textarea')
    && parseFloat(getComputedStyle(each).fontSize) < 16).map(each => each.outerHTML)"""
SIDEWAYS = """[document.documentElement, ...document.querySelectorAll('div.scroller')]
    .filter(each => each.scrollWidth > each.clientWidth).length"""
VIOLATIONS = """async (options) => {
    const { violations } = await axe.run({ resultTypes: ["violations"], ...options });
    return violations.map(({ id, nodes }) => [id, nodes[0].html, nodes[0].failureSummary]);
}"""
# The rules whose outcome can change with the colours or the width.
AGAIN = "color-contrast link-in-text-block scrollable-region-focusable link-name button-name label"


@pytest.mark.parametrize("link", mostly_wider(EVERY_KIND_OF_PAGE, but=EVERY_KIND_OF_PAGE[::8]))
def test_axe_console_width_and_touch_targets(visit, link):
    page = visit(link, before=Axe().axe_script, reduced_motion="reduce")
    page.evaluate(UNFOLD)
    for scheme, size, options in (
        ("light", {"width": 1280, "height": 720}, {}),
        ("dark", PHONE, {"runOnly": AGAIN.split()}),
    ):
        page.emulate_media(color_scheme=scheme)
        page.set_viewport_size(size)
        assert page.evaluate(SIDEWAYS) == 0
        assert page.evaluate(TOO_SMALL) == []
        assert page.evaluate(SMALL_TEXT) == [] or size != PHONE
        # The browser reports a page's own 400 or 404 as an error too.
        assert [line for line in page.console_errors if line.location["url"] != page.url] == []
        assert [line for line in page.console_errors if "status of 40" not in line.text] == []
        assert page.evaluate(VIOLATIONS, options) == []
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


@pytest.mark.parametrize(("width", "count"), [(360, 10**9), (1366, HUGE)])
def test_a_long_number_fits_its_field(visit, width, count):
    page = visit(f"/coin-game?x={count}&y=1", viewport={"width": width, "height": 700})
    assert page.locator("#field-x").evaluate("field => field.scrollWidth <= field.clientWidth")


def test_with_large_text_the_header_does_not_overprint_itself(visit):
    page = visit("/", viewport={"width": 390, "height": 700})
    page.evaluate("document.documentElement.style.fontSize = '200%'")
    links = page.locator(".masthead :is(a, button)").all()
    assert all(link.evaluate("each => each.scrollWidth <= each.clientWidth") for link in links)
    assert all(link.bounding_box()["x"] + link.bounding_box()["width"] <= 390 for link in links)


WHOLE_LOOP = (
    ".counts > .field input",
    ".counts button",
    ".problem",
    "[data-rules]",
    "h1",
    "#board",
    "#strip",
)


@pytest.mark.parametrize(
    ("link", "mode"),
    [
        ("/coin-game?x=7&y=26", "htmx"),
        ("/coin-game?x=100&y=100", "no script"),
        (f"/coin-game?x={HUGE}&y={HUGE}&x_value=25", "htmx"),
        ("/coin-game?x=8&y=14&x_value=25&target=140&last=loses", "htmx"),
        ("/wallet-exchange?a=1000000000&b=999999999", "no script"),
    ],
)
def test_the_first_screen_holds_the_whole_loop_and_it_stays_put(visit, link, mode):
    page = visit(link, mode)
    copy = "[data-copy=share-link]" if mode == "htmx" else "#share-link"
    for width, height, parts in (
        (844, 390, ["#board"]),
        (1366, 700, [*WHOLE_LOOP, copy]),
        (390, 664, [*WHOLE_LOOP, copy]),
    ):
        page.set_viewport_size({"width": width, "height": height})
        for part in (*parts, "#buttons"):
            expect(page.locator(part).last).to_be_in_viewport(ratio=0.99)
    before = button(page, "Last move").bounding_box()
    button(page, "Last move").click()
    expect_hook(page, "move", page.locator("#replay").get_attribute("data-total-moves"))
    assert button(page, "Last move").bounding_box() == before


def test_the_fields_come_before_the_replay(visit):
    page = visit("/coin-game?x=7&y=26")
    ids = page.evaluate(f"{CONTROLS}.map(each => each.id)")
    assert ids.index("field-x") == 8
    assert ids.index("field-y") < ids.index("first")


def test_a_short_games_first_screen_is_calm_and_of_one_width(visit):
    page = visit("/coin-game?x=7&y=26", viewport={"width": 1280, "height": 800})
    in_sight = """each =>
        !each.closest('#strip, #move-list') && each.getBoundingClientRect().top < innerHeight"""
    assert page.evaluate(f"{CONTROLS}.filter({in_sight}).length") <= 26
    boxes = [page.locator(part).bounding_box() for part in ("#board svg", "#strip", "#buttons")]
    assert len({(box["x"], box["width"]) for box in boxes}) == 1
    assert boxes[2]["height"] == 44
