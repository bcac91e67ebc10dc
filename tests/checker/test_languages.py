"""The very texts that are served, run by the very commands that are shown."""

import re

import pytest

from tests.support import mostly_wider
from tests.tools import COMPILERS

pytestmark = pytest.mark.parametrize("extension", mostly_wider(COMPILERS, but=("py", "c", "js")))

# As an editor holds it, with y > 4 for y >= 4.
LOOP = "int n = 0; while (x > 0 && y > 4) { x--; y -= 4; n++; } return n % 2 == 1 ? ALICE : BOB;"
LOOP = LOOP.replace("ALICE", '"Alice"').replace("BOB", '"Bob"')
WRONG = {
    "py": "class Solution:\n def NAME(self, x: int, y: int) -> str:\n  n = 0\n"
    "  while x > 0 and y > 4:\n   x, y, n = x - 1, y - 4, n + 1\n  return ['Bob', 'Alice'][n % 2]",
    "cpp": f"class Solution {{\npublic:\n string NAME(int x, int y) {{ {LOOP} }}\n}};",
    "c": f"char* NAME(int x, int y) {{ {LOOP} }}",
    "java": f"class Solution {{ public String NAME(int x, int y) {{ {LOOP} }} }}",
    "js": f"const NAME = function (x, y) {{ {LOOP.replace('int', 'let')} }}",
}


@pytest.fixture
def check(terminal, extension):
    return lambda slug, code: terminal(slug, extension, code).page


def test_the_coin_solution_is_right(client, check, extension):
    solution = client.get(f"/coin-game/solution.{extension}").text
    assert check("coin-game", solution).hook("diagnosis") == "right"


def test_a_bug_is_found_under_the_other_name(client, check, extension):
    is_old = "losingPlayer" in client.get(f"/coin-game/solution.{extension}").text
    name = "winningPlayer" if is_old else "losingPlayer"
    page = check("coin-game", WRONG[extension].replace("NAME", name))
    assert "stops one move early when y is a multiple of 4" in page.words(".finding")


# Each prints, throws at (1, 2), returns two lines at (1, 3) and a spare space at (1, 4).
UNRULY = {
    "py": "print('start')\nclass Solution:\n def winningPlayer(self, x, y):\n  print('Alice')\n"
    "  return {1: 'Bob', 3: 'a\\nb', 4: 'Alice '}.get(y) or ['Bob'][y == 2]",
    "cpp": 'struct Solution { string winningPlayer(int x, int y) { puts("Alice"); cout << x;'
    'if (y == 2) throw 1; return y == 3 ? "a\\nb" : y == 4 ? "Alice " : "Bob"; } };',
    "c": 'char* winningPlayer(int x, int y) { puts("Alice"); assert(y != 2);'
    'return y == 3 ? "a\\nb" : y == 4 ? "Alice " : "Bob"; }',
    "java": 'class Solution { String winningPlayer(int x, int y) { System.out.println("Alice");'
    'int n = new Pair<>(1, y).getKey() / (y - 2); return y == 3 ? "a\\nb" : y == 4 ? "Alice " : '
    '"Bob"; } }',
    "js": 'function winningPlayer(x, y) { console.log("Alice"); if (y == 2) throw 1;'
    'return y == 3 ? "a\\nb" : y == 4 ? "Alice " : "Bob" }',
}


def test_a_driver_writes_one_line_a_case_whatever_the_method_does(check, extension):
    page = check("coin-game", UNRULY[extension])
    assert len(page.select_one("#answers").text.strip().splitlines()) == 10_000
    assert page.hook("unanswered") == "1,2"
    assert "stopped with an error, first at (1, 2)" in page.words(".report")
    assert '"Alice ", on line 4 of the output, at (1, 4)' in page.words(".report")


def test_the_wallet_solution_is_right_and_wrong_without_its_brackets(client, check, extension):
    solution = client.get(f"/wallet-exchange/solution.{extension}").text
    assert check("wallet-exchange", solution).hook("diagnosis") == "right"
    page = check("wallet-exchange", solution.replace("(a + b) % 2", "a + b % 2"))
    assert re.search(r"no brackets around its sum|always says Alice", page.words(".finding"))
    assert check("wallet-exchange", solution + "\n)").hook("right") == "0"  # Nothing is stale.


@pytest.mark.parametrize("link", ["/coin-game?x=1&y=1", "/wallet-exchange/batch"])
def test_the_code_on_a_page_is_the_text_that_is_served(client, get, extension, link):
    slug = re.split("[/?]", link)[1]
    shown = get(link).select_one(f"[data-for={extension}] [id^=solution]").text
    assert shown == client.get(f"/{slug}/solution.{extension}").text
