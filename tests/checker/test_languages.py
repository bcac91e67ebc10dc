"""The very texts that are served, run by the very commands that are shown."""

import re
import shutil
import subprocess

import pytest

from tests.support import DATA, SAMPLE_PROGRAMS, Page
from tests.tools import COMPILERS, require

pytestmark = pytest.mark.parametrize("extension", COMPILERS)

# As an editor holds it, with y > 4 for y >= 4.
LOOP = "int n = 0; while (x > 0 && y > 4) { x--; y -= 4; n++; } return n % 2 == 1 ? ALICE : BOB;"
LOOP = LOOP.replace("ALICE", '"Alice"').replace("BOB", '"Bob"')
WRONG = {
    "py": "class Solution:\n def NAME(self, x: int, y: int) -> str:\n  n = 0\n"
    "  while x > 0 and y > 4:\n   x, y, n = x - 1, y - 4, n + 1\n  return ['Bob', 'Alice'][n % 2]",
    "cpp": f"class Solution {{\npublic:\n string NAME(int x, int y) {{ {LOOP} }}\n}};",
    "java": f"class Solution {{ public String NAME(int x, int y) {{ {LOOP} }} }}",
    "js": f"const NAME = function (x, y) {{ {LOOP.replace('int', 'let')} }}",
}


@pytest.fixture
def check(client, get, tmp_path, extension):
    require(shutil.which(COMPILERS[extension][0]), COMPILERS[extension][0])

    def run(slug, program):
        (tmp_path / f"Main.{extension}").write_text(program)
        (tmp_path / "full-set.txt").write_bytes(client.get(f"/{slug}/full-set.txt").data)
        command = get(f"/{slug}/batch").select_one(f"[data-command={extension}]").text
        subprocess.run(["sh", "-c", command], cwd=tmp_path, capture_output=True, timeout=300)
        with open(tmp_path / "out.txt", "rb") as output:
            return Page(client.post(f"/{slug}/batch", data={"set": "full", "answers_file": output}))

    return run


def in_driver(client, extension, code):
    driver = client.get(f"/coin-game/driver.{extension}").text
    filled, lines = re.subn(r"(?m)^.*YOUR CODE HERE.*$", lambda _: code, driver)
    assert lines == 1
    return filled


def test_the_coin_solution_is_right(client, check, extension):
    solution = client.get(f"/coin-game/solution.{extension}").text
    assert check("coin-game", in_driver(client, extension, solution)).hook("diagnosis") == "right"


@pytest.mark.parametrize("name", ["losingPlayer", "winningPlayer"])
def test_a_bug_is_found_under_either_name(client, check, extension, name):
    page = check("coin-game", in_driver(client, extension, WRONG[extension].replace("NAME", name)))
    assert "stops one move early when y is a multiple of 4" in page.words(".finding")


# Each prints, throws at (1, 2), returns two lines at (1, 3) and a spare space at (1, 4).
UNRULY = {
    "py": "print('start')\nclass Solution:\n def winningPlayer(self, x, y):\n  print('Alice')\n"
    "  return {1: 'Bob', 3: 'a\\nb', 4: 'Alice '}.get(y) or ['Bob'][y == 2]",
    "cpp": 'struct Solution { string winningPlayer(int x, int y) { puts("Alice"); cout << x;'
    'if (y == 2) throw 1; return y == 3 ? "a\\nb" : y == 4 ? "Alice " : "Bob"; } };',
    "java": 'class Solution { String winningPlayer(int x, int y) { System.out.println("Alice");'
    'int n = new Pair<>(1, y).getKey() / (y - 2); return y == 3 ? "a\\nb" : y == 4 ? "Alice " : '
    '"Bob"; } }',
    "js": 'function winningPlayer(x, y) { console.log("Alice"); if (y == 2) throw 1;'
    'return y == 3 ? "a\\nb" : y == 4 ? "Alice " : "Bob" }',
}


def test_a_driver_writes_one_line_a_case_whatever_the_method_does(client, check, extension):
    page = check("coin-game", in_driver(client, extension, UNRULY[extension]))
    assert len(page.select_one("#answers").text.strip().splitlines()) == 10_000
    assert page.hook("unanswered") == "1,2"
    assert "stopped with an error, first at (1, 2)" in page.words(".report")
    assert '"Alice ", on line 4 of the output, at (1, 4)' in page.words(".report")


def test_the_sample_methods_get_the_same_report_from_a_terminal(client, check, extension):
    ending = [path for path in (DATA / "programs").glob("coin-*") if "endless" not in path.name]
    for path in (path for path in ending if path.suffix == f".{extension}"):
        page = check("coin-game", in_driver(client, extension, path.read_text()))
        expected = SAMPLE_PROGRAMS[path.name][1]
        word = expected["diagnosis"].replace("error", "incomplete")
        assert page.hook("diagnosis") == word, path.name
        for hook in {"right", "unanswered"} & expected.keys():
            assert page.hook(hook) == expected[hook], path.name
    solution = client.get("/wallet-exchange/solution." + extension).text
    assert check("wallet-exchange", solution).hook("diagnosis") == "right"
    assert check("wallet-exchange", solution + "\n)").hook("right") == "0"  # Nothing is stale.


def test_the_wallet_solution_is_right_and_wrong_without_its_brackets(client, check, extension):
    solution = client.get(f"/wallet-exchange/solution.{extension}").text
    assert check("wallet-exchange", solution).hook("diagnosis") == "right"
    page = check("wallet-exchange", solution.replace("(a + b) % 2", "a + b % 2"))
    assert "% binds before +" in page.words(".report")


@pytest.mark.parametrize("link", ["/coin-game?x=1&y=1", "/wallet-exchange/batch"])
def test_the_code_on_a_page_is_the_text_that_is_served(client, get, extension, link):
    slug = re.split("[/?]", link)[1]
    shown = get(link).select_one(f"[data-for={extension}] [id^=solution]").text
    assert shown == client.get(f"/{slug}/solution.{extension}").text
