"""The code page around a run: its field, its language, and what it keeps."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.actions import button, expect_hook, link
from tests.browser.coding import check, expect_marked, method, report_on, run, run_case, start_case
from tests.support import DATA, FIELDS, ROOT, serve

HANGS = method("js", "/(a+)+b/.test('a'.repeat(99))")  # With no loop for the meter to count.
# Thousands of edits, each slow on its first case: the search lasts until its time is up.
SLOW_TO_SEARCH = method(
    "js",
    "for (let i = 0; x * y == 4 && i < 3e6; ) i++;\n"
    + "".join(f"let unused{n} = x * 2 + y - 3;\n" for n in range(200))
    + "return 'Bob';",
)


def test_the_language_is_recognised(visit):
    page = visit("/coin-game/debug")
    paths = [
        *DATA.glob("programs/*"),
        *DATA.glob("templates/*"),
        *ROOT.glob("templates/games/*/s*"),
    ]
    known = {path.read_text(): path.suffix[1:].replace("java", "Java") for path in paths}
    known |= {
        "func winningPlayer(x int, y int) string {\n}": "Go",
        "impl Solution {\n pub fn winning_player(x: i32, y: i32) -> String {}\n}": "Rust",
        "fun main() { val t = readln().toInt() }": "Kotlin",
        "public class Solution {\n public string WinningPlayer(int x, int y) {}\n}": "C#",
        "function winningPlayer(x: number, y: number): string {\n};": "TypeScript",
        "def winning_player(x, y)\n  'Bob'\nend": "Ruby",
        "# like #include <cstdio> in C++\nfor _ in range(int(input())): print('std::')": "py",
        "// def f(x):\nconst a = 'import java.util';": "js",
        "x": None,
    }
    found = page.evaluate("all => all.map((code) => recognise(code)[0] ?? null)", list(known))
    assert dict(zip(known, found, strict=True)) == known


def test_the_download_is_named_first_and_a_choice_is_kept_with_its_code(visit, cdn):
    page, asked = visit("/wallet-exchange/debug"), len(cdn.asked)
    field = page.get_by_label("Your code")
    field.fill((DATA / "programs/wallet-brackets.cpp").read_text())
    expect_hook(page, "language", "cpp")
    expect(page.get_by_text(re.compile(r"28\sMB")).first).to_be_visible()
    page.get_by_label("Language").select_option("JavaScript")
    field.press("Space")
    page.reload()
    expect_hook(page, "language", "js")

    field.fill((ROOT / "templates/games/wallet-exchange/solution.java").read_text())
    expect_hook(page, "language", "other")
    expect(page.get_by_text("This looks like Java")).to_be_visible()
    button(page, "Run").click()
    page.keyboard.press("Enter")
    expect(link(page, "Check my answers")).to_have_attribute("href", re.compile("language=java"))
    assert cdn.asked[asked:] == []


@pytest.mark.parametrize("game", FIELDS)
def test_from_nothing_to_a_first_report(visit, game):
    page = visit(f"/{game}/debug")
    expect(page.locator("[data-task] pre").first).to_be_visible()
    button(page, "Use starter code").click()
    page.get_by_label("Language").select_option("JavaScript")
    button(page, "Run").click()
    check(report_on(page), "It always says Alice.", language="js", steps="1,1")


def test_the_fields_keys(visit):
    page = visit("/coin-game/debug")
    field = page.get_by_label("Your code")
    field.press_sequentially("if x:\na\nb")
    expect(field).to_have_value("if x:\n    a\n    b")
    field.press("Shift+Tab")
    expect(field).to_have_value("if x:\n    a\nb")
    field.press("ControlOrMeta+a")
    field.press("Tab")
    expect(field).to_have_value("    if x:\n        a\n    b")
    field.press("ControlOrMeta+z")
    expect(field).to_have_value("if x:\n    a\nb")
    field.press("Escape")
    page.keyboard.press("Tab")
    expect(button(page, "Run")).to_be_focused()


def test_the_fix_waits_behind_a_press_and_is_right(visit):
    page = visit("/coin-game/debug")
    code = method(
        "js", 'let n = 0;\nfor (; x-- > 0 && y > 4; y -= 4) n++;\nreturn ["Bob", "Alice"][n % 2];'
    )
    check(run(page, code), "Look at line 4", diagnosis="mistake", line="4")
    expect_marked(page, 4)
    expect(page.locator(".finding")).to_have_count(0)
    expect(page.locator("#fix-text")).to_be_hidden()
    page.get_by_text("Show the fix").click()
    expect(page.locator("#fix-text")).to_have_text("for (; x-- > 0 && y >= 4; y -= 4) n++;")
    check(run_case(page, x=2, y=8), "Your code is wrong for (2, 8)", line="4")
    mended = code.replace("y > 4", "y >= 4")
    page.get_by_label("Your code").fill(mended)
    expect(page.get_by_text("You have changed the code")).to_be_visible()
    expect(page.locator("#lines .marked")).to_have_count(0)
    check(run(page, mended), "Submit it to LeetCode", diagnosis="right", line=None)


@pytest.mark.parametrize("way_out", ["Stop", "reload"])
def test_a_report_outlives_its_search(visit, way_out):
    page = visit("/coin-game/debug")
    page.get_by_label("Your code").fill(SLOW_TO_SEARCH)
    button(page, "Run").click()
    expect(page.locator("#searching")).to_be_visible()
    if way_out == "Stop":
        button(page, "Stop").click()
    else:
        page.reload()
    assert page.locator("#searching").count() == 0
    check(report_on(page), "smallest wrong case is (1, 4)", diagnosis="mistake", steps="1,4")


def test_code_and_its_text_stay_in_the_browser_and_stay_text(visit, site, cdn):
    page, sent = visit("/coin-game/debug?language=js"), []
    page.context.on("response", lambda got: sent.append(f"{got.url} {got.request.post_data}"))
    body = f"""
        if (x + y == 2) {{
          fetch("{site}/healthz?secret").catch(() => {{}});
          fetch("{cdn.url}/secret").catch(() => {{}});
          import("{site}/static/site.js?secret").catch(() => {{}});
        }}
        const value = "<i id=secret>";
        console.log("<img src=x id=secret>");
        throw Error("<b id=secret>");"""
    found = run(page, method("js", body))
    assert "printed: <img src=x id=secret>" in found["words"]
    assert 'value = "<i id=secret>"' in found["words"]
    page.reload()
    expect(page.get_by_text("Error: <b id=secret>")).to_be_visible()
    expect(page.locator("#secret")).to_have_count(0)
    assert any("marks=" in each for each in sent)
    assert not [each for each in sent + cdn.asked if "secret" in each]


def test_one_case_can_be_stopped_too(visit):
    page = visit("/coin-game/debug")
    page.get_by_label("Your code").fill(HANGS)
    start_case(page, x=2, y=7)
    expect(page.get_by_text("Running one case…")).to_be_visible()
    button(page, "Stop").click()
    expect(page.locator("#case")).to_contain_text("It was stopped")


def test_stop_then_run_again_then_leave_and_come_back(visit):
    page = visit("/")
    link(page, "Find my bug").first.click()
    page.get_by_label("Your code").fill(HANGS)
    button(page, "Run").dblclick()
    expect(page.get_by_text("Running…")).to_be_visible()
    expect(page.locator("[data-diagnosis]")).to_have_count(0)
    button(page, "Stop").click()
    expect(page.get_by_text("It was stopped")).to_be_visible()
    code = (DATA / "programs/coin-no-floor.js").read_text()
    check(run(page, code), "Look at line 2")
    link(page, "Watch the replay").click()
    expect_hook(page, "position", "2,5")
    page.evaluate("history.back()")
    page.wait_for_url(re.compile("debug"), wait_until="commit")
    page.reload()
    expect(page.get_by_label("Your code")).to_have_value(code)


@pytest.mark.parametrize(
    ("code", "said"), [(" ", "Paste your code"), ("#" * 50_001, "too long")], ids=["none", "long"]
)
def test_no_code_or_too_much(visit, code, said):
    page = visit("/coin-game/debug")
    page.get_by_label("Your code").fill(code)
    button(page, "Run").click()
    expect(page.get_by_text(said)).to_be_visible()
    expect(page.get_by_label("Your code")).to_have_value(code)


@pytest.mark.parametrize("mode", ["htmx", "no script"])
def test_with_no_runtime_the_judge_runs_the_cases(visit, cdn, tmp_path, mode):
    with serve(tmp_path / "log", RUNTIME_URL=f"{cdn.url}/nothing") as server:
        page = visit(f"{server.url}/coin-game/debug?language=cpp", mode)
        if mode == "htmx":
            page.get_by_label("Your code").fill("int x;")
            button(page, "Run").click()
        link(page, "Run a few cases on the judge").click()
        expect(page.locator("[data-case]")).to_have_count(16)
        for case in page.locator("[data-case]").all():
            x, y = map(int, case.get_attribute("data-case").split(","))
            case.get_by_label("Alice" if min(x, (y - 1) // 4) % 2 else "Bob").check()
        if mode == "htmx":
            expect(page).to_have_url(re.compile("c16="))
            page.reload()
            expect(page.locator(".report")).to_have_count(0)
        button(page, "Check these answers").click()
        expect(page.get_by_text("y is a multiple of 4")).to_be_in_viewport()
        expect_hook(page, "right", 9)
        page.locator("[name=c1][value=Alice]").check()
        expect(page.locator(".report")).to_be_hidden()
