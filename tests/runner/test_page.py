"""The code page around a run: its language, what it keeps, and how a run is stopped."""

import re

import pytest

from tests.programs import DATA, method
from tests.runner.tab import check
from tests.servers import ROOT
from tests.support import COIN, WALLET

HANGS = method("js", "/(a+)+b/.test('a'.repeat(99))")  # With no loop for the meter to count.
# Thousands of edits, each slow on its first case: the search lasts until its time is up.
SLOW_TO_SEARCH = method(
    "js",
    "for (let i = 0; x * y == 4 && i < 3e6; ) i++;\n"
    + "".join(f"let unused{n} = x * 2 + y - 3;\n" for n in range(200))
    + "return 'Bob';",
)
NO_FLOOR = (DATA / "programs/coin-no-floor.js").read_text()
IN_C_OR_CPP = "#include <stdio.h>\nint main() {}"


def test_the_language_is_told_from_code_alone(call):
    paths = [*DATA.glob("[pt]*s/*"), *ROOT.glob("templates/games/*/s*")]
    known = {path.read_text(): path.suffix[1:].replace("java", "Java") for path in paths}
    known |= {
        "func winningPlayer(x int, y int) string {\n}": "Go",
        "impl Solution {\n pub fn winning_player(x: i32, y: i32) -> String {}\n}": "Rust",
        "use std::io;\nfn main() {}": "Rust",
        "fun main() { val t = readln().toInt() }": "Kotlin",
        "public class Solution {\n public string WinningPlayer(int x, int y) {}\n}": "C#",
        "class Solution {\n String winningPlayer(int x, int y) {}\n}": "Java",
        "function winningPlayer(x: number, y: number): string {\n};": "TypeScript",
        "def winning_player(x, y)\n  'Bob'\nend": "Ruby",
        "# like #include <cstdio> in C++\nfor _ in range(int(input())): print('std::')": "py",
        "for i in range(n // 2):  # it's public: class\n  pass": "py",
        "// def f(x):\nconst a = 'import java.util';": "js",
        "const a = {n: 1, m: number}, b = `\nfun f()`": "js",
        "#include <bits/stdc++.h>\n#define fn(i) for (;;)\nfn f() {": "cpp",
        "class Solution {\npublic:\n String winningPlayer(int x, int y) {}\n};": "cpp",
        "class Solution {\n String winningPlayer(int x, int y) {}\n};": "cpp",
        "String winningPlayer(int x, int y) {}": None,
        "x": None,
    }
    function = "(all) => all.map((code) => recognise(code)[0] ?? null)"
    assert dict(zip(known, call("page/recognise.js", function, list(known)), strict=True)) == known


@pytest.mark.parametrize(
    ("in_link", "pasted", "language"),
    [
        ("", ["using namespace std;", IN_C_OR_CPP], "c"),
        ("cpp", [IN_C_OR_CPP], "cpp"),
        ("cpp", [method("c", "")], "c"),
        ("js", ["def f(): pass", "x"], "js"),
        ("c", ["package main"], "other"),
        ("c", ["package main", ""], "c"),
    ],
)
def test_where_the_code_does_not_tell_the_learners_choice_holds(tab, in_link, pasted, language):
    page = tab(COIN, in_link)
    for code in pasted:
        page.type(code)
    assert page.read().hook("language") == language


def test_a_choice_against_our_guess_is_kept_with_its_code(tab):
    page = tab(COIN).type("def f(): pass").type("js", "#language").type("def g(): pass")
    reloaded = page.reload()
    assert (reloaded.hook("language"), reloaded.values[0]) == ("js", "def g(): pass")
    assert page.type("using namespace std;").read().hook("language") == "cpp"


def test_code_that_looks_foreign_can_go_to_the_judge_or_be_run_anyway(tab):
    page = tab(COIN).type("let System = {}; System.out;\n" + NO_FLOOR).click("#run")
    assert "This looks like Java" in page.read().words("#elsewhere")
    assert page.read().select_one("#elsewhere a")["href"].endswith("in=java")
    check(page.click("[data-run-as=js]").read(), "Look at line 3", language="js")


@pytest.mark.parametrize("game", [COIN, WALLET])
def test_from_nothing_to_a_first_report(tab, game):
    page = tab(game).click("#starter").type("js", "#language")
    assert re.search(r"// Work out.*\n +\n", page.read().values[0])
    assert page.read().select("[data-download-of=js]")
    report = page.click("#run").read()
    check(report, "It always says Alice.", language="js", steps="1,1", refutes="")
    assert not report.select(".own-case")
    assert not report.select("[data-download-of], #starter")


@pytest.mark.parametrize(
    ("code", "options"),
    [("a\n  b\n    c", [True, 2]), ("a\n\tb", [False, 4]), ("/*\n   * a\n b */", [True, 4])],
)
def test_the_indent_follows_the_code(call, code, options):
    assert call("page/indent.js", "(code) => Object.values(indentOf(code))", code) == options


@pytest.mark.parametrize(("size", "said"), [(0, "Paste your code"), (101, "too long"), (100, "")])
def test_no_code_or_too_much(tab, size, said):
    page = tab(COIN, "js", code_characters=100).run(";" * size)
    assert [said in each.text for each in page.select("[data-problem]")] == [True] * bool(said)
    assert page.values[0] == ";" * size


def test_a_report_outlives_a_reload_and_goes_stale_with_its_code(tab):
    page = tab(COIN, "js")
    before = page.run(NO_FLOOR)
    assert page.reload().words("#report") == before.words("#report")
    check(page.run_case(x=2, y=9), "Your code on (2, 9)", line="2")
    assert not page.read().select(".is-stale")
    assert page.type("py", "#language").read().select(".is-stale")
    assert not page.type("js", "#language").read().select(".is-stale")
    assert page.type(NO_FLOOR + "\n").read().select(".is-stale")
    check(page.run_case(x=2, y=8), "Your code is right for (2, 8)", line=None)


def test_a_fix_is_shown_when_it_is_found_and_outlives_stop(tab):
    code = SLOW_TO_SEARCH.replace(
        "return 'Bob';", "return Math.max(x, y >> 2) % 2 ? 'Alice' : 'Bob';"
    )
    page = tab(COIN, "js").type(code).click("#run").wait_for_part("#fix:not([hidden])")
    check(page.click("#stop").read(), "Math.min(x, y >> 2)", line="204", diagnosis="mistake")


def test_a_report_outlives_its_search(tab):
    page = tab(COIN, "js").type(SLOW_TO_SEARCH).click("#run")
    report = page.wait_for("Looking for the faulty line…").click("#stop").read()
    check(report, "smallest wrong case is (1, 4)", diagnosis="mistake", steps="1,4", line=None)
    assert not report.select("#searching")


@pytest.mark.parametrize(
    ("button", "status"), [("#run", "Running…"), ("#one-case button", "Running one case…")]
)
def test_a_run_can_be_stopped_and_the_next_one_works(tab, button, status):
    page = tab(COIN, "js").type(HANGS).click(button).click(button).wait_for(status)
    check(
        page.click("#stop").read(), "It was stopped", unanswered="1,1" if button == "#run" else None
    )
    check(page.run(NO_FLOOR), "Look at line 2")


def test_stop_before_the_code_runs_leaves_no_report(tab):
    page = tab(COIN, "js").type(NO_FLOOR).click("#run").wait_for("Running…")
    report = page.wait_for("Checking the answers…").click("#stop").read()
    assert (report.words("#status"), report.words("#report")) == ("Stopped.", "")


def test_the_starter_code_is_offered_the_first_hint(tab):
    page = tab(WALLET, "js").click("#starter").click("#run").read()
    assert page.select_one("#report [data-hint]")["data-hint"] == "1"


STRICT = method("js", "return Math.min(x, (y - 1) >> 2) % 2 ? 'Alice' : 'Bob';")
ALL_BUT_83 = """readline();
for (let line; (line = readline()); ) {
  const [a, b] = line.split(" ").map(Number);
  print((a + b) % 2 || a === 83 ? "Alice" : "Bob");
}"""


@pytest.mark.parametrize(
    ("game", "code", "case", "said", "steps"),
    [
        (COIN, STRICT, (4, 11), "Your case, (4, 11): right.", "1,4"),
        (COIN, STRICT, (4, 12), "Your case, (4, 12): wrong. It says Bob, but Alice wins.", "1,4"),
        (COIN, STRICT, (4, 101), "Your case, (4, 101), is outside the judge's limits", "1,4"),
        (WALLET, ALL_BUT_83, (83, 91), "It goes wrong on your own case", "83,91"),
        (WALLET, ALL_BUT_83, (82, 91), "Your case, (82, 91): right.", None),
    ],
)
def test_the_learners_own_case_is_kept_and_answered(tab, game, code, case, said, steps):
    page = tab(game, "js", search_seconds=0)
    for name, count in zip("xy" if game == COIN else "ab", case, strict=True):
        page.type(str(count), f"#field-{name}")
    report = page.run(code)
    check(report, said, steps=steps)
    assert report.values[1:] == [str(count) for count in case]
    proofs = [link["href"] for link in report.select("#report a[href$='#why']")]
    assert proofs == ([] if steps else ["/wallet-exchange?a=82&b=91#why"])


LOWER_CASE = method("js", "return Math.min(x, y >> 2) % 2 ? 'Alice' : 'bob';")
COUNTS_CALLS = "let calls = 0;\n" + method("js", "return calls++ ? 'Alice' : 'Bob';")


@pytest.mark.parametrize(
    ("code", "case", "in_report", "alone"),
    [
        (LOWER_CASE, (2, 8), "a judge would reject", 'A judge would reject "bob"'),
        (LOWER_CASE, (1, 4), "right", "Your code is right"),
        (COUNTS_CALLS, (2, 8), "right", "Your code is right"),
        (COUNTS_CALLS, (1, 4), "wrong", "Your code is wrong"),
    ],
)
def test_the_own_case_agrees_with_run_this_case(tab, code, case, in_report, alone):
    page = tab(COIN, "js", search_seconds=0).type(str(case[0]), "#field-x")
    check(page.type(str(case[1]), "#field-y").run(code), f"Your case, {case}: {in_report}")
    assert alone in page.run_case().words("#case")


def test_the_own_case_is_run_once(tab):
    page = tab(WALLET, "js").type("83", "#field-a").type("91", "#field-b")
    before, report = page.read(), page.run(ALL_BUT_83)
    assert report.hook("steps") == "83,91"
    assert report.workers_started - before.workers_started == 2  # JavaScript: one for each request.


def test_run_this_case_marks_the_line_of_its_own_error(tab):
    page = tab(COIN, "js", search_seconds=0)
    check(
        page.run(method("js", "if (x < 2) null.a;\nif (x < 3) null.b;\nreturn 'Bob';")),
        "",
        line="3",
    )
    check(page.run_case(x=2, y=1), "error on line 4", line="4")
    assert len(page.read().select("[data-line]")) == 1
    check(page.run_case(x=3, y=1), "Your code is right", line="3")


@pytest.mark.parametrize(("code", "is_out"), [(SLOW_TO_SEARCH, True), (STRICT, False)])
def test_a_search_that_ran_out_of_time_says_so(tab, code, is_out):
    page = tab(COIN, "js", search_seconds=0.5 if is_out else 8).run(code)
    assert ("ran out of time" in page.words("#report")) == is_out


@pytest.mark.parametrize(
    ("language", "lines", "indent", "opens"),
    [
        ("c", "  if (a &&\n      b) {", 2, True),
        ("c", "  switch (a) {\n    case 1:\n      break;\n}", 2, False),
        ("c", '  f(")", // ) {\n    2);', 2, False),
        ("c", "  if (a) {\n    b;\n    } else {", 2, True),
        ("py", "  if (a // 2 and\n      b):  # it's odd", 2, True),
        ("py", "if a:\n    b = 1  # so:", 4, False),
    ],
)
def test_a_new_line_begins_below_the_start_of_its_statement(call, language, lines, indent, opens):
    function = "(...given) => [indentAtEnd(...given).length, opensBlock(...given)]"
    assert call("page/indent.js", function, lines, language == "py") == [indent, opens]
