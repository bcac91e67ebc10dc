"""After any typing, the page is what a reload of its link shows."""

import random

import pytest
from playwright.sync_api import expect

from tests.browser.actions import button, expect_hook, go, link, settle, wait_until
from tests.support import mostly_wider

# All but which folds are open, and what the code page's own script has drawn.
SNAPSHOT = """() => {
    const [lines, IGNORED] = [[], ["open", "autofocus"]];
    function walk(node) {
        if (node.nodeType === Node.TEXT_NODE) return lines.push(node.data.trim());
        if (node.matches("[hx-morph-skip]")) return;
        const names = node.getAttributeNames().filter((name) => !IGNORED.includes(name)).sort();
        const attributes = names.map((name) => `${name}=${node.getAttribute(name)}`);
        lines.push([node.tagName, ...attributes, node.value, node.checked].join(" "));
        node.childNodes.forEach(walk);
    }
    document.querySelectorAll("title, meta[name], meta[property], [rel=canonical]").forEach(walk);
    lines.sort(); // The head's order means nothing.
    walk(document.body);
    return lines.filter(Boolean);
}"""
TEXTS = ["", "0", "1", "7", "25", "75", "115", "140", "1e", "1e9", "10^15", "seven", "1,000", " 9"]
FIELDS = """[...document.querySelectorAll("input, select, textarea")].filter((each) =>
    each.form?.matches("[data-live]") && each.checkVisibility())"""
STARTS = [
    "/?x=seven",
    "/coin-game",
    "/coin-game?x=7&y=26&move=2&speed=2",
    "/coin-game?x=12&y=45&x_value=25&move=3",
    "/wallet-exchange?a=50&b=50&move=100",
    "/coin-game/play?x=7&y=26&start=1&move=2",
    "/coin-game/debug",
    "/wallet-exchange/debug?language=other&check=1&c1=Bob",
    "/coin-game/quiz?seed=7&draft=1&send=1",
    "/wallet-exchange/worksheet?w=0.0&l=0.1&check=marked",
]


MESSAGES = """() => [...document.querySelectorAll("[aria-invalid=true]")].map((field) => {
    const message = document.getElementById(field.getAttribute("aria-describedby"));
    return message.checkVisibility() && message.textContent.trim();
})"""


def type_at_random(page, dice):
    pick = f"(at) => {{ const all = {FIELDS}; return all[at % all.length] }}"
    field = page.evaluate_handle(pick, dice.randrange(1000)).as_element()
    kind = field.evaluate("field => field.type")
    if kind in ("text", "textarea"):
        field.fill(dice.choice(TEXTS))
    elif kind == "select-one":
        field.select_option(index=dice.randrange(2))
    else:
        field.click()
    return field


def check_against_its_link(page, fresh):
    """Either a field has its message in sight, or this is the very page of the address."""
    settle(page)
    fresh.goto(page.url)
    settle(fresh)
    if messages := page.evaluate(MESSAGES):
        assert all(messages)
    else:
        assert page.evaluate(SNAPSHOT) == fresh.evaluate(SNAPSHOT), page.url


@pytest.mark.parametrize("start", mostly_wider(STARTS, but=STARTS[2::3]))
def test_random_typing_gives_the_page_of_its_link(visit, start):
    page, dice = visit(start), random.Random(start)
    fresh = page.context.new_page()
    for then in ("stay", "reload", "stay", "back", "stay", "stay"):
        page.evaluate("document.getElementById('house-rules')?.setAttribute('open', '')")
        for _ in range(dice.randint(1, 3)):
            field = type_at_random(page, dice)
        check_against_its_link(page, fresh)
        assert field.evaluate("field => field === document.activeElement || !!field.options")
        if then == "reload":
            page.reload()
        elif then == "back":
            page.evaluate(
                "addEventListener('unload', () => {})"
            )  # Playwright loses a revived page.
            page.goto("/lesson-plan")
            page.go_back()
        if then != "stay":
            check_against_its_link(page, fresh)


@pytest.mark.parametrize(
    ("start", "name", "typo"),
    [("/coin-game?x=7&y=26&move=2", "target", "0"), ("/?x=8&y=26&a=1&b=4", "x", "abc")],
)
def test_a_typo_gets_its_message_and_never_reaches_the_address(visit, site, start, name, typo):
    page = visit(start)
    field, before = page.locator(f"#field-{name}"), page.evaluate(SNAPSHOT)
    page.evaluate("document.getElementById('house-rules')?.setAttribute('open', '')")
    field.fill(typo)
    page.evaluate("document.getElementById('house-rules')?.removeAttribute('open')")
    expect(page.locator(f"#field-{name}-error")).to_contain_text("whole number")
    expect(page.locator(f"#field-{name}-error")).to_be_visible()
    assert page.url == site + start
    page.reload()
    settle(page)
    assert page.evaluate(SNAPSHOT) == before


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


def test_while_the_line_is_down_it_says_so_and_then_catches_up(visit):
    page = visit("/coin-game?x=7&y=26")
    page.route("**/coin-game?*", lambda route: route.abort())
    page.locator("#field-x").fill("3")
    expect(page.get_by_role("alert")).to_contain_text("could not be loaded")
    page.unroute("**/coin-game?*")
    expect_hook(page, "position", "3,26")
    expect(page.get_by_role("alert")).to_have_count(0)


def test_a_step_brings_every_link_that_names_the_move(visit):
    page = visit("/wallet-exchange?a=4&b=3")
    page.get_by_label("Speed").select_option("2")
    page.locator("#m3").click()
    expect_hook(page, "move", 3)
    settle(page)
    links = """[...document.querySelectorAll("a, [rel=canonical], [readonly]")]
        .map((each) => each.href ?? each.value)"""
    stepped = page.evaluate(links)
    page.reload()
    assert stepped == page.evaluate(links)


def test_after_a_failed_request_the_links_still_work(visit):
    page = visit("/coin-game?x=7&y=26")
    page.route("**/coin-game?*live=*", lambda route: route.fulfill(status=502, body="Bad gateway"))
    page.locator("#field-x").fill("3")
    expect(page.get_by_role("alert")).to_contain_text("could not be loaded")
    expect(page.get_by_text("Bad gateway")).to_have_count(0)
    go(page, "Play it")
    expect(button(page, "Go first")).to_be_visible()
