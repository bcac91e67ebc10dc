"""What a report says of a fix, and of a function that gives nothing back."""

import re

import pytest

from tests.programs import DATA, method
from tests.runner.tab import check
from tests.servers import ROOT
from tests.support import COIN, WALLET

RIGHT = """let n = 0;
while (x >= 1 && y >= 4) {
  x -= 1; y -= 4;
  n += 1;
}
return n % 2 ? "Alice" : "Bob";"""


@pytest.mark.parametrize(
    ("right", "wrong", "said"),
    [
        ("y >= 4", "y > 4", "If both sides are equal, <= and >= are true"),
        ("&&", "||", "“And” needs both sides"),
        ("n += 1", "n =+ 1", "+= and -= change the value"),
        ("y -= 4", "y -= 5", "This has 4 in the place of 5."),
        ("while", "if", "while repeats it"),
        ('"Bob"', '"bob" + "Bob"', None),
        ('"Alice" : "Bob"', '"Bob" : "Alice"', "This names the other player."),
    ],
)
def test_each_fix_has_one_sentence_and_an_or_between(tab, right, wrong, said):
    page = tab(COIN, "js").run(method("js", RIGHT.replace(right, wrong)))
    parts = ["or" if each.has_attr("data-or") else each.name for each in page.select("#fixes > *")]
    assert re.fullmatch("pre p( or pre p)*" if said else "", " ".join(parts))
    assert not said or said in page.words("#fixes")


@pytest.mark.parametrize(
    ("language", "body"),
    [
        ("js", 'return Math.min(x, Math.ceil(y / 4)) % 2 ? "Alice" : "Bob";'),
        ("py", 'return "Alice" if min(x, math.ceil(y / 4)) % 2 else "Bob"'),
    ],
    ids=["js", "py"],
)
def test_a_wrong_rounding_is_changed_and_not_wrapped(tab, language, body):
    page = tab(COIN, language).run(method(language, body))
    assert page.words("#fix-text") == body.replace("ceil", "floor")


def test_each_sentence_belongs_to_a_kind_of_edit():
    template = (ROOT / "templates/checker/fix.html").read_text()
    causes = " ".join(re.findall(r'(?m)^  "([\w ]+)":', template)).split()
    worker = ROOT / "static/runner/worker"
    source = "".join(
        path.read_text() for path in [worker / "explain/edits.js", *worker.glob("**/syntax.js")]
    )
    assert causes
    assert [each for each in causes if not re.search(rf'"{each}"|\b{each}: \[', source)] == []


HALF = (DATA / "programs/wallet-half-return.py").read_text()
IN_JS = """const rows = require("fs").readFileSync(0, "utf8").trim().split("\\n").slice(1);
const solve = (row) => {
  const [a, b] = row.split(" ").map(Number);
  if ((a + b) % 2) return "Alice";
};
for (const row of rows) console.log(solve(row));"""
NEVER_SET = """import sys
def read():
    global a, b
    a, b = map(int, input().split())
def main():
    for _ in range(int(input())):
        read()
        winner = None
        if (a + b) % 2:
            winner = "Alice"
        print(winner)
sys.exit(main())"""
LOG = "def log():\n    pass\n"
GATHERS = HALF.replace("t = ", "out = []\nt = ").replace("print(solve())", "out.append(solve())")


@pytest.mark.parametrize(
    ("code", "line"),
    [
        (HALF, "3"),
        (HALF.replace("print(solve())", "winner = solve()\n    print(winner)"), "3"),
        (HALF.replace("solve())", "f'{solve()}')"), "3"),
        (IN_JS, "4"),
        (NEVER_SET, None),
        (HALF.replace("solve())", "solve ())"), "3"),
        (LOG + HALF.replace("print(", "_ = log()\n    print("), "5"),
        (LOG + HALF.replace("print(solve())", "w = solve()\n    _ = log()\n    print(w)"), "5"),
        (LOG + NEVER_SET.replace("  read()", "  read(); _ = log()"), None),
        (IN_JS.rsplit("\n", 1)[0] + "\nrows.map(solve).forEach((r) => console.log(r));", "4"),
        ("function log() {}\n" + IN_JS.replace("solve(row)", "[log(), solve(row)][1]"), "5"),
    ],
    ids=[
        *("py", "py variable", "py f-string", "js", "py never set", "py space", "py log before"),
        *("py log after", "py only log", "js map", "js log"),
    ],
)
def test_a_whole_program_is_told_of_a_missing_return_only_if_it_has_one(tab, code, line):
    page = tab(WALLET, search_seconds=0)
    for found in (page.run(code), page.run_case(a=2, b=2)):
        check(found, "An answer is one name", line=line)
        assert ("return may be missing" in found.words("#report")) == bool(line)
        assert ("solve can end with no answer" in found.words("#report")) == bool(line)


@pytest.mark.parametrize(
    ("code", "said", "is_named"),
    [
        (GATHERS + 'print("\\n".join(out))', "TypeError", True),
        (GATHERS + "print(out[t])", "IndexError", False),
        (IN_JS.replace("solve(row)", "[solve(row)].join()"), "It printed nothing", True),
    ],
    ids=["py", "py other error", "js"],
)
def test_a_missing_return_is_named_when_the_answers_are_joined(tab, code, said, is_named):
    page = tab(WALLET, search_seconds=0)
    for found in (page.run(code), page.run_case(a=2, b=2)):
        check(found, said)
        assert ("solve can end with no answer" in found.words("#report")) == is_named
