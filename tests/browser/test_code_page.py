"""The code page in a browser: its editor, and a journey for each language."""

import ast
import re

import pytest
from playwright.sync_api import expect

from tests.browser.actions import button, expect_hook, link
from tests.browser.coding import check, expect_marked, open_editor, report_on, run, run_case
from tests.programs import DATA, SAMPLE_PROGRAMS, game_of, method
from tests.servers import serve, serve_files
from tests.support import mostly_wider
from webapp.checker.runner import EDITOR

HANGS = method("js", "/(a+)+b/.test('a'.repeat(99))")  # With no loop for the meter to count.
NO_FLOOR = (DATA / "programs/coin-no-floor.js").read_text()


@pytest.mark.parametrize(
    ("language", "name", "line"),
    [
        ("py", "coin-strict.py", 4),
        pytest.param("c", "coin-short-malloc.c", 4, marks=pytest.mark.wider),
        ("js", "coin-no-floor.js", 2),
        pytest.param("cpp", "wallet-no-header.cpp", 7, marks=pytest.mark.wider),
    ],
)
def test_a_runtime_loads_in_a_classroom_and_its_line_is_marked(visit, site, language, name, line):
    """Plain HTTP under a name is no secure context, so a browser has fewer features there."""
    page = open_editor(visit, f"{site.replace('127.0.0.1', 'teacher.test')}/{game_of(name)}/debug")
    assert not page.evaluate("isSecureContext")
    page.get_by_label("Your code").fill((DATA / "programs" / name).read_text())
    expect(page.get_by_text("The first run downloads").filter(visible=True)).to_have_count(1)
    page.keyboard.press("ControlOrMeta+Enter")
    said, hooks = SAMPLE_PROGRAMS[name]
    check(report_on(page), said, language=language, **hooks)
    expect_marked(page, line)
    expect(page.get_by_text("The first run downloads").filter(visible=True)).to_have_count(0)
    assert page.console_errors == []


@pytest.mark.parametrize("name", ["pause", "exit-in-a-promise", "write-callback"])
def test_node_is_stood_in_for_in_a_browser_too(visit, name):
    page = open_editor(visit, "/wallet-exchange/debug")
    code = (DATA / f"programs/wallet-{name}.js").read_text()
    check(run(page, code), "Every answer is right", diagnosis="right")
    assert page.console_errors == []


@pytest.mark.wider
def test_the_runtimes_can_come_from_another_host(visit, site, tmp_path):
    with serve(tmp_path / "log", RUNTIME_URL=f"{site}/packages", WEB_CONCURRENCY="1") as server:
        page = open_editor(visit, f"{server.url}/coin-game/debug")
        check(run(page, method("js", "return _.nothing.x;")), "TypeError", line="3")


def test_writing_from_the_starter_code(visit):
    page = open_editor(visit, "/coin-game/debug")
    field, tip = page.get_by_label("Your code"), page.get_by_text("Tab indents")
    expect(tip).to_be_hidden()
    button(page, "Use starter code").click()
    expect(tip).to_be_visible()
    page.keyboard.type("if min(x, y // 4) % 2 == 0:  # even\nreturn 'Bob'\n")
    page.keyboard.press("Backspace")
    page.keyboard.type("x = 0")
    written = re.compile(r"\n {8}if .*even\n {12}return 'Bob'\n {8}x = 0\n {8}return \"Alice\"")
    expect(field).to_have_value(written)
    expect(page.locator(".token.keyword").first).to_have_text("class")
    for _ in range(5):
        page.keyboard.press("ControlOrMeta+z")
    expect(field).not_to_have_value(re.compile("x = 0"))
    for _ in range(5):
        page.keyboard.press("ControlOrMeta+Shift+z")
    expect(field).to_have_value(written)
    page.reload()
    expect(field).to_have_value(written)


def test_tab_leaves_the_editor_only_after_escape(visit):
    page = open_editor(visit, "/coin-game/debug")
    field = page.get_by_label("Your code")
    for key, neighbour in [("Tab", button(page, "Run")), ("Shift+Tab", page.locator("#language"))]:
        field.press("Escape")
        page.keyboard.press(key)
        expect(neighbour).to_be_focused()
    field.press("Tab")
    for key in ("Escape", "x", "Tab"):
        page.keyboard.press(key)
    expect(field).to_have_value(re.compile(r"^ +x +$"))
    expect(field).to_be_focused()


def test_the_indent_follows_the_code_and_composing_is_left_alone(visit):
    page = open_editor(visit, "/coin-game/debug?language=js")
    field = page.get_by_label("Your code")
    field.fill("function f() {\n  if (x) {")
    page.keyboard.type("\nx++;\n}")
    expect(field).to_have_value("function f() {\n  if (x) {\n    x++;\n  }")
    expect(page.locator(".active-bracket")).to_have_count(2)
    enter = "{ key: 'Enter', isComposing: true, bubbles: true, cancelable: true }"
    assert field.evaluate(f"field => field.dispatchEvent(new KeyboardEvent('keydown', {enter}))")
    page.set_viewport_size({"width": 390, "height": 700})
    expect(field).to_have_css("font-size", "16px")
    expect(field).to_have_attribute("autocorrect", "off")


@pytest.mark.parametrize("language", mostly_wider(["py", "js", "c", "cpp"], but=["js"]))
def test_a_solution_typed_key_by_key_is_what_was_typed(visit, client, language):
    for game in ("coin-game", "wallet-exchange"):
        page = open_editor(visit, f"/{game}/debug?language={language}")
        field, code = (
            page.get_by_label("Your code"),
            client.get(f"/{game}/solution.{language}").text,
        )
        field.focus()
        for line in code.splitlines():
            # As a person does, take an indent back where Python's block ends.
            indent = len(line) - len(line.lstrip())
            while language == "py" and len(field.input_value().split("\n")[-1]) > indent:
                page.keyboard.press("Backspace")
            given = len(field.input_value().split("\n")[-1])
            page.keyboard.type(f"{line[min(given, indent) :]}\n")
        typed = field.input_value()
        assert typed.split() == code.split()
        assert language != "py" or ast.dump(ast.parse(typed)) == ast.dump(ast.parse(code))


def test_a_bracket_is_typed_even_before_another_and_the_caret_stays_in_sight(visit):
    page = open_editor(visit, "/coin-game/debug?language=js")
    field = page.get_by_label("Your code")
    field.fill("Math.min(x, Math.floor(y / 4)")
    page.keyboard.press("ArrowLeft")
    page.keyboard.type(")")
    expect(field).to_have_value("Math.min(x, Math.floor(y / 4))")
    page.keyboard.type("\n" * 50)
    expect(page.locator(".pce-line").last).to_be_in_viewport()
    page.locator(".prism-code-editor").evaluate("editor => editor.scrollTop = 0")
    page.keyboard.press("ControlOrMeta+z")
    expect(page.locator(".active-line")).to_be_in_viewport()
    assert page.console_errors == []


def test_the_plain_field_works_until_the_editor_comes_and_loses_nothing(visit):
    page, held = visit("/"), []
    page.route(f"**/{EDITOR}/dist/index.js", lambda route: held.append(route))
    page.goto("/coin-game/debug", wait_until="domcontentloaded")
    check(run(page, (DATA / "programs/coin-no-floor.js").read_text()), "Look at line 2")
    page.get_by_label("Your code").press("ControlOrMeta+Home")
    page.keyboard.type("// a")
    held[0].continue_()
    expect(page.locator(".pce-textarea")).to_be_focused()
    page.keyboard.type("b\n")
    expect(page.get_by_label("Your code")).to_have_value(re.compile("^// ab\nvar "))


def test_the_fix_waits_behind_a_press_and_is_right(visit):
    page = open_editor(visit, "/coin-game/debug")
    code = method(
        "js", 'let n = 0;\nfor (; x-- > 0 && y > 4; y -= 4) n++;\nreturn ["Bob", "Alice"][n % 2];'
    )
    check(run(page, code), "Look at line 4", diagnosis="mistake", line="4")
    expect_marked(page, 4)
    expect(page.locator(".finding")).to_have_count(0)
    expect(page.locator("#fix-text")).to_be_hidden()
    page.get_by_text("Show the fix").click()
    expect(page.locator("#fix-text")).to_have_text("for (; x-- > 0 && y >= 4; y -= 4) n++;")
    page.get_by_role("button", name="Mark line 3").click()
    expect_marked(page, 3)
    check(run_case(page, x=2, y=8), "Your code is wrong for (2, 8)", line="4")
    mended = code.replace("y > 4", "y >= 4")
    page.get_by_label("Your code").fill(mended)
    expect(page.get_by_text("You have changed the code")).to_be_visible()
    expect(page.locator(".marked")).to_have_count(0)
    check(run(page, mended), "Try it on LeetCode", diagnosis="right", line=None)


@pytest.fixture
def other_host(tmp_path):
    with serve_files(tmp_path) as server:
        yield server


def test_code_and_its_text_stay_in_the_browser_and_stay_text(visit, site, other_host):
    page, sent = visit("/coin-game/debug?language=js"), []
    page.context.on("response", lambda got: sent.append(f"{got.url} {got.request.post_data}"))
    body = f"""
        x + y == 2 && Promise.allSettled([
          fetch("{site}/healthz?secret"),
          fetch("{other_host.url}/secret"),
          import("{site}/static/1/pages/dom.js?secret"),
        ]);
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
    assert not [each for each in sent + other_host.asked if "secret" in each]


@pytest.mark.wider
def test_stop_then_run_again_then_leave_and_come_back(visit):
    page = visit("/")
    link(page, "Code").first.click()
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


@pytest.mark.parametrize("mode", ["htmx", "no script"])
def test_with_no_runtime_the_judge_runs_the_cases(visit, tmp_path, mode):
    with serve(tmp_path / "log", WEB_CONCURRENCY="1") as server:  # The CDN is out of reach.
        phone = {"width": 390, "height": 660}
        page = visit(f"{server.url}/coin-game/debug?language=cpp", mode, viewport=phone)
        if mode == "htmx":
            page.get_by_label("Your code").fill("int x;")
            button(page, "Run").click()
            expect(page.get_by_text("cdn.jsdelivr.net", exact=True)).to_be_in_viewport(ratio=1)
            expect(link(page, "Run a few cases on the judge")).to_be_in_viewport(ratio=1)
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
        colours = page.locator("[data-case] label:has(:checked)").evaluate_all(
            "all => all.map((each) => getComputedStyle(each).backgroundColor)"
        )
        assert sorted(map(colours.count, set(colours))) == [7, 9]
        page.locator("[name=c1][value=Alice]").check()
        expect(page.locator("#report")).to_have_css("opacity", "0.4")


def test_a_second_check_on_the_judges_route_gives_a_new_report(visit):
    page = visit("/wallet-exchange/debug?language=other")
    output = page.get_by_label("Paste the output of group 1")
    for typed, right in (
        ("Bob " * 8, 5),
        ("Bob " * 8, 5),
        ("Bob Alice Alice Bob Bob Bob Alice Bob", 8),
    ):
        output.fill(typed)
        with page.expect_navigation(wait_until="load"):
            button(page, "Check these answers").click()
        expect_hook(page, "right", right)
        expect(page.locator("#report")).to_have_css("opacity", "1")
    link(page, "Now answer group 2").click()
    expect(button(page, "Copy group 2")).to_be_in_viewport()


def test_on_a_phone_the_line_that_is_found_comes_into_sight(visit):
    page = open_editor(visit, "/wallet-exchange/debug", viewport={"width": 390, "height": 800})
    for _ in range(2):
        run(page, (DATA / "programs/wallet-strings.js").read_text())
        expect(page.get_by_role("heading", name="Look at line 3")).to_be_in_viewport()


def test_the_starter_code_follows_the_language(visit):
    page = open_editor(visit, "/coin-game/debug")
    button(page, "Use starter code").click()
    for language, said in (("C++", "public:"), ("JavaScript", "function"), ("Python", "def ")):
        page.get_by_label("Language").select_option(label=language)
        expect(page.get_by_label("Your code")).to_have_value(re.compile(said))


def test_a_block_closes_below_its_start(visit):
    page = open_editor(visit, "/coin-game/debug?language=js")
    page.get_by_label("Your code").press_sequentially(
        "if (a &&\n  b) {\nswitch (a) {\ncase 1:\nbreak;\n}\n}\nc"
    )
    expect(page.get_by_label("Your code")).to_have_value(
        "if (a &&\n  b) {\n  switch (a) {\n    case 1:\n    break;\n  }\n}\nc"
    )


def test_the_case_of_a_link_stays_and_its_verdict_goes_with_the_code(visit):
    page = open_editor(visit, "/coin-game/debug?x=4&y=11", viewport={"width": 1280, "height": 720})
    check(run(page, NO_FLOOR), "Your case, (4, 11): right.")
    steps, game = (page.locator(each).bounding_box() for each in (".their-steps", ".true-game"))
    assert steps["y"] == game["y"]
    button(page, "Run this case").click()
    expect(page.get_by_text("Your code is right for (4, 11)")).to_be_visible()
    page.get_by_label("Your code").press("a")
    expect(page.get_by_text("Your code is right for")).to_be_hidden()
    expect(page.get_by_text("You have changed the code")).to_be_visible()


def after_a_deploy(page):
    page.evaluate("document.documentElement.dataset.release = 'older'")
    page.context.route("**/worker/main.js?*", lambda route: route.fulfill(status=404))


def signing_in(file):
    sign_in = {"body": "<h1>Sign in</h1>", "content_type": "text/html"}
    return lambda page: page.context.route(f"**/{file}", lambda route: route.fulfill(**sign_in))


@pytest.mark.parametrize(
    ("spoil", "said"),
    [
        (after_a_deploy, "This site has been updated"),
        (lambda page: page.evaluate("delete window.WebAssembly"), "needs WebAssembly"),
        (signing_in("pyodide.asm.wasm"), "We could not download this language"),
        (signing_in("faults.py"), "We could not download this language"),
    ],
    ids=["a deploy", "no WebAssembly", "a runtime's file", "our own file"],
)
def test_a_language_that_cannot_load_names_the_cause(visit, spoil, said):
    page = visit("/coin-game/debug")
    spoil(page)
    assert run(page, method("py", "return 'Bob'"))["words"] == ""
    expect(page.get_by_text(said)).to_be_visible()


@pytest.mark.wider
def test_a_name_in_single_quotes_leaves_the_tab_alive(visit):
    """The search tries 'Alice' too. The headless shell dies of any read outside the memory."""
    check(run(visit("/coin-game/debug"), method("c", "return 'Bob';")), "multi-character")
