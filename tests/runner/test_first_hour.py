"""A beginner's typo is theirs, and a report claims only what was run."""

import pytest

from tests.programs import DATA, marked_programs, method
from tests.runner.tab import check
from tests.support import COIN, WALLET, mostly_wider

MISTAKES = [each for each in marked_programs(DATA / "first_hour.txt") if each[3]]
FEW = [each for each in MISTAKES if each[1] in ("py", "js")][::2]
READ = 'const n = require("fs").readFileSync(0, "utf8").trim().split(/\\s+/).map(Number);\n'
ANSWER = 'for (let i = 1; n[i]; i += 2) console.log((n[i] + n[i + 1]) % 2 ? "Alice" : "Bob");'
OLDER = (DATA / "programs/wallet-word-process.js").read_text()


@pytest.mark.parametrize(
    ("game", "language", "code", "line", "cause"),
    mostly_wider(MISTAKES, but=FEW),
    ids=[f"{each[1]}-{number}" for number, each in enumerate(MISTAKES)],
)
def test_a_mistake_gets_its_line_and_its_cause(tab, game, language, code, line, cause):
    page = tab(game, language).type(code).type(language, "#language").click("#run").read()
    for quoted in page.select("#case, [data-line]"):
        quoted.clear()
    check(page, cause, line=str(line), ours=None)


@pytest.mark.parametrize(
    ("code", "pick", "doubt"),
    [
        (READ + ANSWER, "Node.js 15.8.0", None),
        (f"// readline(); n.at(0); /dev/stdin\n{READ}{ANSWER}", "Node", None),
        (f"const at = {{ at() {{}} }}; at.at();\n{READ}{ANSWER}", "Node", None),
        (READ.replace('"fs"', '"node:fs"') + ANSWER, None, "something new: node:"),
        (f"{READ}n.findLast(Boolean);\n{ANSWER}", None, "something new: findLast"),
        (f"{READ}structuredClone(n);\n{ANSWER}", None, "something new: structuredClone"),
        (OLDER, "JavaScript V8 4.8.0", None),
        ('"use strict";\n' + OLDER.replace("var t", "let t"), "JavaScript V8 4.8.0", None),
        (OLDER.replace("var t", "let t"), None, "something new: let"),
        (OLDER + "var [unused] = [];", None, "something new: [unused]"),
    ],
    ids=lambda each: str(each)[-12:],
)
def test_right_javascript_is_told_its_language_or_our_doubt(tab, code, pick, doubt):
    page = tab(WALLET, "js").run(code)
    check(page, doubt or f"pick the language {pick}", ours="" if doubt else None, right="1000")
    assert ("Only the judge can give a verdict" in page.words("#report")) == (not doubt)


@pytest.mark.parametrize(("source", "is_right"), [("sys.stdin", True), ("sys.stdin.buffer", False)])
def test_only_pythons_buffer_sees_the_line_ends_of_windows(tab, source, is_right):
    code = (
        f"import sys\nfor line in {source}.readlines()[1:]:\n"
        "  a, last_digit = line.split()[0], line[-2:-1].strip() or 0\n"
        "  print('Alice' if (int(a) + int(last_digit)) % 2 else 'Bob')"
    )
    check(tab(WALLET, "py").run(code), "Every answer is right" if is_right else "lines end as on")


def test_a_c_function_that_stands_below_its_call_gets_a_doubt(tab):
    code = method("c", 'return moves(x, y) % 2 ? "Alice" : "Bob";')
    code += "\nint moves(int x, int y) { return x < y / 4 ? x : y / 4; }"
    check(tab(COIN, "c").run(code), "Move the function above its first call", ours="")


def test_a_slip_that_the_c_compiler_names_gets_no_look_alike(tab):
    body = 'int n = 0;\nfor (; x > 0 && y > 3; x--, n++)\ny - 4;\nreturn n % 2 ? "Alice" : "Bob";'
    page = tab(COIN, "c", search_seconds=0).run(method("c", body))
    check(page, "The compiler warns about line 5", line="5")
    assert not page.select(".finding, [data-refutes]")


def test_in_js_a_case_that_answers_otherwise_alone_is_not_given_two_answers(tab):
    code = "let calls = 0;\n" + method("js", 'return calls++ ? "Alice" : "Bob";')
    page = tab(COIN, "js", search_seconds=0).run(code)
    check(page, "Alone, this case gets the other answer", answer=None)


@pytest.mark.parametrize(
    ("language", "code"), [("py", "import os\nos.forkpty()"), ("js", "\nprocess.cpuUsage();")]
)
def test_what_the_real_thing_has_and_we_lack_is_ours_and_has_its_line(tab, language, code):
    check(tab(WALLET, language).run(code), "The judge may have", ours="", line="2")
