"""The lesson plan, and what an impatient class does to it."""

import re
from itertools import pairwise

import pytest
from playwright.sync_api import expect

from tests.browser.actions import button, copied, expect_hook, go, link
from tests.brute_force import coin_successors, searcher, wallet_successors
from tests.reading import position
from tests.support import FIELDS

PROJECTOR, PHONE = {"width": 1920, "height": 1080}, {"width": 360, "height": 640}
both_ways = pytest.mark.parametrize("mode", ["htmx", "no script"])


@both_ways
def test_two_students_play(visit, mode):
    page = visit("/coin-game/play?x=5&y=20&side=both", mode, viewport=PROJECTOR)
    for move in range(1, 6):
        page.locator("[data-choice]").click()
        expect_hook(page, "move", move)
    expect_hook(page, "winner", "Alice")
    page.get_by_role("link", name="Take back").click()
    expect(page.get_by_role("heading", name="Your move, Alice")).to_be_visible()


@pytest.mark.parametrize("mode", ["htmx", "no script"])
def test_the_class_guesses_a_hidden_replay(visit, mode):
    teacher = visit("/coin-game?x=3&y=14")
    page = visit(copied(teacher, "Copy with the result hidden"), mode, viewport=PROJECTOR)
    for name, move in (("Next move", 1), ("Last move", 3), ("Previous move", 2)):
        button(page, name).click()
        expect_hook(page, "move", move)
        assert ("Alice wins" in page.content()) == ("are enough" in page.content()) == (move == 3)
    button(page, "Play").click()
    expect_hook(page, "winner", "Alice")
    expect_hook(page, "total-moves", 3)
    expect(button(page, "Play")).to_be_visible()


@pytest.mark.parametrize(("mode", "size"), [("htmx", PHONE), ("no script", PROJECTOR)])
def test_the_table_and_the_map_explain(visit, mode, size):
    page = visit("/coin-game?x=5&y=20&move=2", mode, viewport=size)
    page.locator("[name=cell][value='2.9']").click()
    expect(page.locator(".lead")).to_have_attribute("value", "1.5")
    expect(page).to_have_url(re.compile(r"cell=2\.9"))
    page.reload()
    expect(page.locator(".lead")).to_have_attribute("value", "1.5")
    expect_hook(page, "move", 2)
    whole = page.get_by_role("button", name="Map of who wins")
    cell = whole.bounding_box()["width"] / 100
    whole.click(position={"x": 39.5 * cell, "y": 23.5 * cell})
    expect_hook(page, "position", "40,77")


@both_ways
def test_everyone_takes_the_same_five_under_the_rules_as_typed(visit, mode):
    teacher = visit("/coin-game")
    teacher.get_by_text("House rules", exact=True).click()
    teacher.locator("#field-x_value").fill("25")
    go(teacher, "Quiz")
    expect(teacher).to_have_url(re.compile(r"/quiz\?x=7&y=26&x_value=25&seed=\d+$"))
    pupil = visit(teacher.url, mode, viewport=PHONE)
    assert pupil.locator("form ol").inner_text() == teacher.locator("form ol").inner_text()
    for number in (1, 3):  # These two never have the same winner.
        pupil.locator(f"[name=q{number}][value=Alice]").check()
    button(pupil, "Check my answers").click()
    expect(pupil.get_by_role("alert")).to_contain_text("not answered questions 2, 4, 5")
    button(pupil, "Mark it anyway").click()
    expect(pupil.locator("h1")).to_have_text("1 of 5 right")
    pupil.reload()
    expect(pupil.locator("h1")).to_have_text("1 of 5 right")


def test_examples_and_labels_follow_the_rules_as_typed(visit):
    page = visit("/coin-game")
    page.get_by_text("House rules", exact=True).click()
    page.locator("#field-x_value").fill("1,000")
    expect(page.locator("[for=field-x]")).to_contain_text("Coins worth 1,000")
    button(page, "(4, 11)").click()
    expect(page).to_have_url(re.compile(r"\?x=4&y=11&x_value=1000$"))


@both_ways
def test_enter_in_a_quiz_shows_no_answer_and_a_reload_loses_none(visit, mode):
    page = visit("/wallet-exchange/quiz?seed=7", mode)
    page.locator("[name=q1][value=Bob]").check()
    for typed in ("12", "13"):
        page.locator("#q2").fill(typed)
        with page.expect_navigation(url=re.compile("send=1")):
            page.keyboard.press("Enter")
        expect(page.locator("h1")).to_have_text("Quiz")
    if mode == "htmx":
        page.locator("#q4").fill("9")
        expect(page).to_have_url(re.compile("q4=9"))
    page.reload()
    expect(page.locator("[name=q1][value=Bob]")).to_be_checked()
    expect(page.locator("#q2")).to_have_value("13")
    expect(page.locator("#q4")).to_have_value("9" if mode == "htmx" else "")


def test_enter_on_the_map_opens_the_ring_and_a_lost_cell_is_told(visit):
    page = visit("/coin-game?x=5&y=20")
    page.route("**/coin-game?*", lambda route: route.abort(), times=1)
    page.locator("[name=cell][value='2.9']").click()
    expect(page.get_by_role("alert")).to_contain_text("could not be loaded")
    with page.expect_navigation():
        page.get_by_role("button", name="Map of who wins").press("Enter")
    expect_hook(page, "position", "5,20")


@pytest.mark.parametrize(
    ("mode", "link", "successors", "last_wins"),
    [
        ("htmx", "/coin-game/worksheet?x_value=25&last=loses", coin_successors(25, 10, 115), False),
        ("no script", "/wallet-exchange/worksheet?seed=1", wallet_successors, True),
    ],
)
def test_a_worksheet_is_filled_in_and_checked(visit, mode, link, successors, last_wins):
    page, wins = visit(f"{link}&draft=1", mode), searcher(successors, last_wins)
    cells = page.locator("[data-cell]").evaluate_all("all => all.map(box => box.dataset.cell)")
    wrong = {cells[0], cells[9], cells[-1]}
    ticks = [["lw"[wins(position(at)) != (at in wrong)], at.replace(",", ".")] for at in cells]
    page.evaluate(
        """ticks => ticks.forEach(([name, at]) =>
            document.querySelector(`[name=${name}][value="${at}"]`).checked = true)""",
        ticks,
    )
    button(page, "Check my table").click()
    expect(page.get_by_text("3 cells are wrong")).to_be_in_viewport()
    for cell in wrong:
        replay = page.locator(f"[data-wrong='{cell}'] a").get_attribute("href")
        assert re.findall(r"\d+", replay)[:2] == cell.split(",")
        boxes = page.locator(f"[type=checkbox][value='{cell.replace(',', '.')}']")
        is_won = wins(position(cell))
        boxes.nth(int(not is_won)).check()
        if mode == "no script":
            boxes.nth(int(is_won)).uncheck()
    button(page, "Check my table").click()
    expect(page.get_by_text("Every cell is right")).to_be_visible()
    expect(page.locator("[data-wrong]")).to_have_count(0)


def test_a_worksheet_is_marked_by_keys_and_found_again_by_its_tab(visit):
    page = visit("/wallet-exchange/worksheet?seed=7")
    page.locator("[data-cell='1,1']").focus()
    for key in ("ArrowRight", "ArrowDown", "w", "ArrowUp", "l", "W", "ArrowLeft", "l"):
        page.keyboard.press(key)
    go(page, "Watch")
    go(page, "Worksheet")
    expect(page.locator("#sheet :checked")).to_have_count(6)
    ticks = page.locator("#sheet :checked").evaluate_all("all => all.map(e => e.name + e.value)")
    assert set(ticks) == {"l0.0", "w0.1", "w1.0", "w2.0", "w2.1", "l1.1"}
    expect(page.get_by_text("five questions. Set 7.")).to_be_visible()


@pytest.mark.parametrize("size", [PHONE, PROJECTOR])
@pytest.mark.parametrize(
    "link",
    [
        "/coin-game/worksheet",
        "/coin-game/worksheet?x_value=25&last=loses&key=1",
        "/wallet-exchange/worksheet?key=1",
    ],
)
def test_a_worksheet_prints_whole_on_one_sheet_with_no_controls(visit, link, size):
    page = visit(link, viewport=size)
    page.locator("#cells tr").last.scroll_into_view_if_needed()
    for paper in ("A4", "Letter"):
        assert len(re.findall(rb"/Type /Page\b", page.pdf(format=paper))) == 1
    page.emulate_media(media="print")
    expect(page.locator("a:visible, button:visible")).to_have_count(0)
    expect(page.locator("[data-question]:visible")).to_have_count(5)
    rows = [each.bounding_box() for each in page.locator("#cells tr > :nth-child(2)").all()]
    assert all(upper["y"] + upper["height"] <= lower["y"] + 1 for upper, lower in pairwise(rows))


@pytest.mark.parametrize("slug", FIELDS)
def test_the_whole_table_fits_a_phone_and_the_questions_are_one_link(visit, slug):
    page = visit(f"/{slug}/worksheet?seed=7", viewport={"width": 390, "height": 664})
    page.locator("#cells").evaluate("table => table.scrollIntoView({ block: 'center' })")
    expect(page.locator("#cells")).to_be_in_viewport(ratio=1)
    expect(page.locator("[data-question]:visible")).to_have_count(0)
    link(page, "Answer on screen").click()
    expect(page.get_by_text("Set 7. Both")).to_be_visible()


@both_ways
def test_a_pupil_types_the_number_of_the_set(visit, mode):
    page = visit("/coin-game/quiz?seed=7&x_value=25", mode)
    page.get_by_label("Set number").fill("42")
    page.keyboard.press("Enter")
    expect(page).to_have_url(re.compile(r"seed=42&x_value=25"))


def test_the_plan_hides_its_answers_on_screen_and_prints_them(visit):
    page = visit("/lesson-plan")
    answers = page.get_by_text(page.locator(".plan details p").first.text_content())
    expect(answers.locator("visible=true")).to_have_count(0)
    page.emulate_media(media="print")
    expect(answers.locator("visible=true")).to_have_count(1)


def test_the_gif_is_a_download(visit):
    page = visit("/wallet-exchange?a=1&b=1")
    assert ".gif?a=1&b=1)](" in copied(page, "Copy Markdown")
    with page.expect_download() as started:
        page.get_by_role("link", name="Download the GIF").click()
    assert started.value.path().read_bytes().startswith(b"GIF89a")


def test_a_worksheets_verdict_goes_when_a_cell_changes(visit):
    page = visit("/wallet-exchange/worksheet?w=0.0&l=0.1&w=1.1&l=1.2&check=marked")
    marks = page.locator("[data-wrong]")
    expect(marks).to_have_count(4)
    page.locator("[data-cell='0,0']").uncheck()
    page.locator("[name=l][value='0.1']").uncheck()
    page.locator("[name=l][value='1.1']").check()
    expect(page.get_by_text("cells are wrong")).to_be_hidden()
    expect(marks).to_have_count(1)
    page.reload()
    expect(page.locator("[data-wrong='1,2']")).to_be_visible()


@pytest.mark.parametrize("link", ["/coin-game/worksheet?l=1.5", "/wallet-exchange/worksheet?l=1.2"])
def test_on_a_phone_a_cross_can_be_pressed_and_covers_no_letter(visit, link):
    page = visit(f"{link}&check=marked", viewport=PHONE)
    cross = page.locator("[data-wrong] a").bounding_box()
    assert min(cross["width"], cross["height"]) >= 24
    for letter in page.locator("[data-wrong] [type=checkbox]").all():
        box = letter.bounding_box()
        is_beside = box["x"] + box["width"] <= cross["x"] + 0.5
        assert is_beside or box["y"] + box["height"] <= cross["y"] + 0.5


@both_ways
def test_the_ticks_outlive_other_questions_and_the_key_which_cannot_change(visit, mode):
    page = visit("/wallet-exchange/worksheet", mode)
    expect(page.locator(".box:visible")).to_have_count(0)
    page.locator("[data-cell='2,2']").check()
    link(page, "Other questions").click()
    expect(page).to_have_url(re.compile(r"seed=\d+&.*w=2.2"))
    link(page, "The key").click()
    expect(page.locator("[data-cell]:disabled")).to_have_count(36)
    link(page, "Other questions").click()
    expect(page.locator("h1")).to_have_text("The key")
    link(page, "Back to my sheet").click()
    expect(page.locator("[data-cell]:checked")).to_have_count(3)


@pytest.mark.parametrize(
    ("mode", "field"), [("htmx", "#q2"), ("no script", "[name=q3][value=Bob]")]
)
def test_the_list_of_open_questions_goes_when_one_is_answered(visit, mode, field):
    page = visit("/wallet-exchange/quiz?seed=7&draft=1&send=1&q1=Bob", mode)
    expect(page.get_by_text("You have not answered")).to_be_visible()
    page.locator(field).press("Space")
    expect(page.get_by_text("You have not answered")).to_be_hidden()
