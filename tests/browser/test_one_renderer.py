"""After any typing, the page is what a reload of its link shows."""

import random

import pytest
from playwright.sync_api import expect

from tests.browser.actions import button, expect_hook, go, link, settle, wait_until
from tests.support import mostly_wider

# All but which folds are open, and what the code page's own script has drawn.
SNAPSHOT = """() => {
    const lines = [];
    function walk(node) {
        if (node.nodeType === Node.TEXT_NODE) return lines.push(node.data.trim());
        if (node.matches("[data-own]")) return;
        const names = node.getAttributeNames().filter((name) => name !== "open").sort();
        const attributes = names.map((name) => `${name}=${node.getAttribute(name)}`);
        lines.push([node.tagName, ...attributes, node.value, node.checked].join(" "));
        node.childNodes.forEach(walk);
    }
    const parts = "title, meta[name], meta[property], [rel=canonical], body";
    document.querySelectorAll(parts).forEach(walk);
    return lines.filter(Boolean);
}"""
TEXTS = ["", "0", "1", "7", "25", "75", "115", "140", "1e", "1e9", "10^15", "seven", "1,000", " 9"]
FIELDS = """[...document.querySelectorAll("input, select, textarea")].filter((each) =>
    each.form?.matches("[data-live]") && each.checkVisibility())"""
STARTS = [
    ("/?x=seven", "htmx"),
    ("/coin-game", "htmx"),
    ("/coin-game?x=7&y=26&move=2&speed=2", "htmx"),
    ("/coin-game?x=12&y=45&x_value=25&move=3", "blocked"),
    ("/wallet-exchange?a=50&b=50&move=100", "hanging"),
    ("/coin-game/play?x=7&y=26&start=1&move=2", "htmx"),
    ("/coin-game/debug", "htmx"),
    ("/wallet-exchange/debug?language=other&check=1&c1=Bob", "htmx"),
    ("/coin-game/quiz?seed=7&draft=1&send=1", "htmx"),
    ("/wallet-exchange/worksheet?w=0.0&l=0.1&check=marked", "htmx"),
]


@pytest.mark.parametrize(("start", "mode"), mostly_wider(STARTS, but=STARTS[2::3]))
def test_random_typing_gives_the_page_of_its_link(visit, start, mode):
    page, dice = visit(start, mode), random.Random(start)
    fresh = page.context.new_page()
    page.evaluate("document.getElementById('house-rules')?.setAttribute('open', '')")
    for _ in range(4):
        for _ in range(dice.randint(1, 3)):
            pick = f"(at) => {{ const all = {FIELDS}; return all[at % all.length] }}"
            field = page.evaluate_handle(pick, dice.randrange(1000)).as_element()
            kind = field.evaluate("field => field.type")
            if kind in ("text", "textarea"):
                field.fill(dice.choice(TEXTS))
            elif kind == "select-one":
                field.select_option(index=dice.randrange(2))
            else:
                field.click()
        settle(page)
        assert field.evaluate("field => field === document.activeElement") or kind == "select-one"
        fresh.goto(page.url, wait_until="domcontentloaded")
        assert page.evaluate(SNAPSHOT) == fresh.evaluate(SNAPSHOT), page.url


def test_a_press_right_after_typing_acts_on_what_was_typed(visit):
    page, held = visit("/coin-game?x=7&y=26"), []
    page.route("**/coin-game?*was=*", lambda route: held.append(route))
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
    expect(page.get_by_text("Finish typing")).to_be_visible()
    page.locator("#field-a").fill("4")
    go(page, "Play it")
    expect(page.get_by_text("play on from move 2")).to_be_visible()


def test_while_the_line_is_down_it_says_so_and_then_catches_up(visit):
    page = visit("/coin-game?x=7&y=26")
    page.route("**/coin-game?*", lambda route: route.abort())
    page.locator("#field-x").fill("3")
    expect(page.get_by_role("alert")).to_contain_text("cannot reach the server")
    expect(page.get_by_text("Finish typing")).to_have_count(0)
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
