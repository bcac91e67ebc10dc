import re

import pytest
from playwright.sync_api import expect

from tests.browser.actions import button, copied, expect_hook, go_to, solve
from tests.support import HUGE

both_ways = pytest.mark.parametrize("mode", ["htmx", "no script"])


def download(page, name):
    with page.expect_download() as started:
        page.get_by_role("link", name=name).click()
    return started.value.path()


@both_ways
def test_from_home_to_a_named_bug_its_replay_and_back(visit, mode):
    page = visit("/", mode)
    page.get_by_role("link", name="Code").first.click()
    page.get_by_role("link", name="Java and others").click()
    page.get_by_role("link", name="Check my answers").click()
    expect(page.get_by_label("Java", exact=True)).to_be_checked()
    page.get_by_label("JavaScript").check()
    expect(page.locator(".command code:visible")).to_have_text("node Main.js > out.txt")
    assert "YOUR CODE HERE" in download(page, "Download the driver").read_text()
    moves = (min(x, (y - 1) // 4) for x in range(1, 101) for y in range(1, 101))
    output = "\n".join("Alice" if count % 2 else "Bob" for count in moves).encode()
    file = {"name": "out.txt", "mimeType": "text/plain", "buffer": output}
    page.get_by_label("Or upload a file of answers").set_input_files(file)
    button(page, "Check my output").click()
    expect(page.locator(".finding")).to_contain_text("y is a multiple of 4")
    expect(page.get_by_label("JavaScript")).to_be_checked()
    page.get_by_role("link", name="Watch the replay of (1, 4)").click()
    expect_hook(page, "position", "1,4")


@both_ways
def test_output_that_is_pasted_after_a_file_was_chosen_is_the_one_checked(visit, mode):
    page = visit("/wallet-exchange/batch", mode)
    file = {"name": "out.txt", "mimeType": "text/plain", "buffer": b"Bob"}
    page.get_by_label("Or upload a file of answers").set_input_files(file)
    page.locator("#answers").fill("Bob\nAlice")
    button(page, "Check my output").click()
    expect_hook(page, "right", 2)
    page.get_by_label("Or upload a file of answers").set_input_files(file)
    button(page, "Check my output").click()
    expect_hook(page, "right", 1)


def test_back_to_a_report_needs_no_page_kept_in_memory(browser, site):
    forgetful = browser.browser_type.launch(executable_path=browser.path)
    page = forgetful.new_page(java_script_enabled=False)  # And no routing, which ends caching.
    page.goto(f"{site}/wallet-exchange/batch")
    page.locator("#answers").fill("Alice " * 1000)
    button(page, "Check my output").click()
    page.get_by_role("link", name="Watch the replay of (1, 1)").click(no_wait_after=True)
    expect_hook(page, "position", "1,1")
    page.go_back()
    expect_hook(page, "first-mismatch", 1)
    forgetful.close()


@both_ways
def test_the_edge_cases_go_into_the_form_beside_the_output(visit, mode):
    page = visit("/wallet-exchange/batch", mode)
    page.get_by_text("Bring your own cases").click()
    pairs = [
        map(int, line.split())
        for line in download(page, "Download edge cases").read_text().splitlines()[1:]
    ]
    page.locator("#answers").fill("\n".join("Alice" if a > b else "Bob" for a, b in pairs))
    button(page, "Put them in the form").click()
    expect(page.locator("#cases")).not_to_be_empty()
    button(page, "Check my output").click()
    expect_hook(page, "first-mismatch", 2)
    expect(page.locator(".finding")).to_contain_text("lets the larger wallet win")
    expected = download(page, "Download expected output").read_text()
    assert download(page, "Download output").read_text() == expected


def test_a_bad_line_is_selected_and_scrolled_to(visit):
    page = visit("/wallet-exchange/batch?cases=" + "1+2%0A" * 60 + "1+two%0A" + "1+2%0A" * 60)
    field = page.locator("#cases")
    expect(field).to_be_focused()
    expect(field).to_be_in_viewport()
    assert field.evaluate("f => f.value.slice(f.selectionStart, f.selectionEnd)") == "1 two"
    assert 0.4 < field.evaluate("f => f.scrollTop / f.scrollHeight") < 0.5


@both_ways
def test_a_quiz_link_hides_the_result_until_the_guess(visit, mode):
    teacher = visit("/coin-game?x=4&y=11&move=2")
    pupil = visit(copied(teacher, "Copy as a question"), mode)
    for leak in ("Bob wins", "Alice wins", "data-winner", "2 moves", "data-total-moves"):
        assert leak not in pupil.content()
    button(pupil, "Bob").click()
    expect(pupil.get_by_text("Right!")).to_be_visible()
    pupil.reload()
    expect(pupil.get_by_text("Right!")).to_be_visible()
    pupil.get_by_role("link", name="Another question").click()
    expect(pupil.get_by_role("heading", name="Who wins?")).to_be_visible()


@both_ways
def test_play_the_computer_from_the_middle_to_the_end(visit, mode):
    page = visit("/wallet-exchange/play?a=3&b=4&move=2", mode)
    for move in (2, 4, 6):
        expect_hook(page, "move", move)
        page.locator("[data-choice]").last.click()
    expect_hook(page, "winner", "Alice")
    page.reload()
    expect(page.get_by_role("heading", name="You win")).to_be_visible()


def test_house_rules_won_and_lost_by_keyboard(visit):
    page = visit("/coin-game")
    page.get_by_text("House rules", exact=True).press("Enter")
    page.get_by_role("link", name="25s and 10s, price 115").press("Enter")
    page.get_by_role("link", name="Play it").press("Enter")
    button(page, "Go first").press("Enter")
    page.wait_for_url(re.compile("side=alice"))
    page.locator("[data-choice='2,9']").press("Enter")
    expect(page.locator("#announcer")).to_contain_text("Move 1 lost the game")
    expect(page.locator("#ending")).to_be_focused()
    page.keyboard.press("Enter")
    expect_hook(page, "winner", "Bob")
    page.locator("#restart").press("Enter")
    expect_hook(page, "move", 0)
    page.locator("[data-choice='0,14']").press("Enter")
    expect_hook(page, "winner", "Alice")


def test_house_rules_at_the_limit_are_replayed_and_shared(visit):
    page = visit("/coin-game")
    page.get_by_text("House rules", exact=True).click()
    solve(page, x="10^15", y="10^15 − 7", x_value=25)
    go_to(page, "7e13")
    expect_hook(page, "move", 7 * 10**13)
    assert copied(page).endswith(f"?x={HUGE}&y={HUGE - 7}&x_value=25&move={7 * 10**13}")


def test_typing_one_of_a_thousand_moves_and_a_failed_request(visit):
    page = visit("/coin-game/play?x=5000&y=5000&x_value=1&y_value=1&target=1000")
    page.route("**/play?*", lambda route: route.abort(), times=1)
    page.locator("#choice-1").click()
    expect(page.get_by_role("alert")).to_contain_text("could not be loaded")
    for typed, told in (("1001", "#take-error"), ("617", "#story")):
        page.locator("#take").fill(typed)
        page.keyboard.press("Enter")
        expect(page.locator(told)).to_contain_text("617 gold" if typed == "617" else "too large")
    assert page.url.endswith("picks=617")


def test_the_reference_solution_is_copied_as_shown(visit):
    page = visit("/wallet-exchange?a=1&b=4")
    page.get_by_text("Reference solution").click()
    assert copied(page, "Copy code").startswith("for _ in range(int(input())):\n    a, b")


def test_a_second_paste_takes_the_place_of_the_first(visit):
    page = visit("/wallet-exchange/batch?cases=1+1%0A1+2&answers=Bob%0ABob%0A")
    page.evaluate("navigator.clipboard.writeText('Bob\\nAlice\\n')")
    page.locator("#answers").press("ControlOrMeta+v")
    button(page, "Check my output").click()
    expect_hook(page, "diagnosis", "right")
