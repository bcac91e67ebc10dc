"""Programs as learners write them, and what each must be told."""

import re
from pathlib import Path
from textwrap import dedent, indent

DATA = Path(__file__).parent / "data"


def told(said, diagnosis, **hooks):
    """What a learner must be told, and the report's hooks. `ours` is absent unless it is given."""
    return said, {"diagnosis": diagnosis, "ours": None} | hooks


RIGHT = told("Every answer is right", "right", line=None)
# By file in data/programs/.
SAMPLE_PROGRAMS = {
    "coin-strict.py": told("Look at line 4", "mistake", right="7800", line="4"),
    "coin-no-floor.js": told("printed: turns 1.25", "mistake", line="2"),
    "coin-never-set.cpp": told("Nobody can move", "incomplete", right="9700", unanswered="1,1"),
    "coin-no-return.py": told("None for (1, 1). A return may be", "incomplete", unanswered="1,1"),
    "coin-crash.py": told("line 4, first at (2, 8): IndexError", "incomplete", line="4"),
    "coin-endless.js": told("never finished (1, 1)", "incomplete", unanswered="1,1"),
    "coin-space.js": told('"Alice "', "spelling", line=None),
    "coin-no-semicolon.cpp": told("expected ';'", "error", line="4"),
    "wallet-slow.py": told("small cases are right. It is too slow on large cases", "incomplete"),
    "wallet-no-else.py": told("printed nothing for (1, 1)", "incomplete", right="964"),
    "wallet-brackets.cpp": told("a + b % 2 means a + (b % 2)", "mistake", line="11"),
    "wallet-strings.js": told("joins the two numbers as text", "mistake", line="3"),
    "wallet-deep.cpp": told("The judge may allow more", "incomplete", ours="", line=None),
    "coin-python-2.py": told("We run only Python 3", "error", ours=""),
    "coin-from-a-web-page.py": told("Line 2 has a special space", "error", line="2"),
    "coin-curly-quotes.js": told("Line 2 has a curly quote, “", "error", line="2"),
    "coin-reads-input.py": told("LeetCode calls a method, and gives no input", "error"),
    "wallet-a-line-each.py": told("The first line counts the cases", "incomplete"),
    "coin-hoard.js": told("It uses too much memory", "incomplete", line="3"),
    "coin-assert.c": told('y >= 4 && "there are not enough coins"', "incomplete", line="2"),
    "coin-stray-semicolon.cpp": told("if statement has empty body", "mistake", line="5"),
    "coin-no-not.py": told("It always says Bob", "mistake", line="5"),
    "coin-or.c": told("Print your values", "mistake", line="3"),
    "wallet-in-a-string.py": told("Look at line 3", "mistake", line="3"),
    "wallet-two-ands.cpp": told("Look at line 12", "mistake", line="12"),
    "coin-indent.py": told("Look at line 8", "incomplete", line="8"),
    "coin-swapped.js": told("Look at line 2", "mistake", line="2"),
    "coin-two-ifs.js": told("wrong case is (2, 8)", "unknown", right="5236"),
    "wallet-never-swaps.py": told("465 of 1,000 right It is too slow on large", "incomplete"),
    "wallet-no-header.cpp": told("Line 7 needs #include <vector>", "error", line="7"),
    "coin-no-last-return.cpp": told("Make the last test a plain else", "error"),
    "coin-short-malloc.c": told('the 5 bytes from line 3. "Alice" needs 6', "incomplete", line="4"),
    "wallet-own-file.js": told("The judge has no input.txt. Read standard input", "error"),
    "wallet-no-import.py": told("from typing import List", "error", line="1"),
    "wallet-debug-print.py": told("That extra line must go", "spelling", right="1000"),
    "wallet-never-counts.py": told("It reads on after the last case", "incomplete", right="1000"),
    "coin-old-template.py": told("Under “Python3” it needs //", "unknown", ours="", line=None),
    "coin-total-value.py": told("worth 160, but no choice", "mistake", steps="2,1", refutes=""),
    "wallet-richer.py": told("Alice has fewer coins, 1 against 2", "mistake", refutes=""),
    "coin-not-public.cpp": told("Add the line public:", "error"),
    "wallet-capital-log.js": told("console has no Log. Did you mean log?", "incomplete", line="4"),
    "wallet-prinf.c": told(
        "There is no prinf here. Did you mean printf?",
        "error",
        line="7",
    ),
    "wallet-end.cpp": told("Did you mean endl in the place of end?", "error", line="8"),
    "wallet-no-std.cpp": told("Write std::cin, or add using namespace std;", "error", line="4"),
    "coin-flor.py": told("math has no flor. Did you mean floor?", "incomplete", line="1"),
    "wallet-comma.cpp": told("Line 7 never reads b", "mistake", line="7"),
    "coin-small-a.js": told("Look at line 6", "mistake", line="6"),
    "coin-equals-plus.py": told("Show the fix moves += 1", "mistake", line="6"),
    "coin-no-last-return.c": told("LeetCode wants a return on every path", "error"),
    "coin-overflow.cpp": told("LeetCode would stop it on line 8", "incomplete", line="8"),
    "coin-undeclared.cpp": told("use of undeclared identifier 'values'", "error", line="4"),
    "coin-half-return.py": told("The method can end with no answer", "incomplete", line="5"),
    "coin-misspelt-method.py": told("The name must be winningPlayer", "error", line="2"),
    "coin-misspelt-class.cpp": told("The name must be Solution", "error", line="1"),
    "wallet-misspelt-main.c": told("Line 2 has mian. The name must be main", "error", line="2"),
    "wallet-open-quote.py": told("A quote on line 3 is never closed", "error", line="3"),
    "coin-stops-early.py": told("smallest wrong case is (1, 1)", "unknown", refutes=None),
    "wallet-count-as-text.py": told("The input is text, until you", "incomplete", line="1"),
    "wallet-half-return.py": told("solve can end with no answer", "incomplete", line="3"),
    "coin-true-division.py": told("/ keeps the fraction, and // rounds down", "mistake", line="3"),
    "wallet-no-newline.cpp": told("own. It printed BobAliceBobAliceBobA…. Print", "spelling"),
}
SAMPLE_PROGRAMS |= {
    path.name: RIGHT for path in sorted(DATA.glob("programs/*")) if path.name not in SAMPLE_PROGRAMS
}


def method(language, body):
    """The body starts on line 3."""
    body = dedent(body).strip("\n")
    return {
        "py": f"class Solution:\n  def winningPlayer(self, x, y):\n{indent(body, '    ')}",
        "js": f"// My answer\nvar winningPlayer = function (x, y) {{\n{body}\n}};",
        "cpp": f"class Solution {{ public:\nstring winningPlayer(int x, int y) {{\n{body}\n}} }};",
        "c": f"// My answer\nchar* losingPlayer(int x, int y) {{\n{body}\n}}",
    }[language]


def game_of(name):
    """A program's file is named after its game."""
    return "coin-game" if name.startswith("coin") else "wallet-exchange"


MARK = re.compile("«(.*?)¦(.*?)(?:¦(.*?))?»")


def marked_programs(path):
    """The game, the language, the code, its wrong line and the cause to be told.

    Each «right¦wrong¦cause» makes one wrong program. The right program comes first, with no line.
    """
    for block in path.read_text().split("\n=== ")[1:]:
        heading, marked = block.split("\n", 1)
        yield *heading.split(), MARK.sub(r"\1", marked), None, None
        for mark in MARK.finditer(marked):
            before, after = (
                MARK.sub(r"\1", each) for each in (marked[: mark.start()], marked[mark.end() :])
            )
            yield *heading.split(), before + mark[2] + after, before.count("\n") + 1, mark[3]
