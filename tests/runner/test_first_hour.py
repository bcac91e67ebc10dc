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
    ("code", "pick"), [(READ + ANSWER, "Node.js 15.8.0"), (OLDER, "JavaScript V8 4.8.0")]
)
def test_right_javascript_is_told_its_language_and_what_we_know_of_the_judge(tab, code, pick):
    page = tab(WALLET, "js").run(code)
    check(page, f"pick the language {pick}", diagnosis="right", ours=None)
    assert "Node 15.8" in page.words("#judge-facts")


def test_a_c_function_may_stand_below_its_call(tab):
    code = method("c", 'return moves(x, y) % 2 ? "Alice" : "Bob";')
    code += "\nint moves(int x, int y) { return x < y / 4 ? x : y / 4; }"
    check(tab(COIN, "c").run(code), "Put each one above its first call", diagnosis="right")
