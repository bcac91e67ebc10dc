"""The table of what the code did on one case."""

import json
import subprocess
import sys

import pytest

from tests.programs import DATA, method
from tests.runner.tab import check
from tests.support import COIN, WALLET

# Each prints the changes of a program's variables, as the real interpreter makes them.
WATCH_PYTHON = """
import json, sys
changes, last = [], {}
def watch(frame, *_):
    for name, value in frame.f_locals.items():
        if name != "self" and last.get(name) != repr(value):
            last[name] = repr(value)
            changes.append([name, repr(value)])
    return watch
exec(sys.argv[1])
sys.settrace(watch)
Solution().winningPlayer(3, 13)
sys.settrace(None)
print(json.dumps(changes))
"""
WATCH_JAVASCRIPT = """
const changes = [], body = /{([^]*)}/.exec(process.argv[1])[1].replaceAll("let ", "");
const scope = new Proxy({}, {
  has: (_, name) => !(name in globalThis),
  set(values, name, value) {
    if (values[name] !== value) changes.push([name, JSON.stringify(value)]);
    return Reflect.set(values, name, value);
  },
});
new Function("scope", `with (scope) { x = 3; y = 13; ${body} }`)(scope);
console.log(JSON.stringify(changes));
"""


def values(page):
    return [[each["data-variable"], each.text] for each in page.select("[data-variable]")]


def rows_of(page):
    rows = (row.select("button, .change") for row in page.select("tr[data-row]"))
    return [" ".join(each.text for each in row) for row in rows]


@pytest.mark.parametrize(
    ("name", "watcher"),
    [
        ("coin-strict.py", [sys.executable, "-c", WATCH_PYTHON]),
        ("coin-indent.py", [sys.executable, "-c", WATCH_PYTHON]),
        ("coin-no-not.py", [sys.executable, "-c", WATCH_PYTHON]),
        ("coin-two-ifs.js", ["node", "-e", WATCH_JAVASCRIPT]),
        ("coin-swapped.js", ["node", "-e", WATCH_JAVASCRIPT]),
    ],
    ids=lambda each: each if isinstance(each, str) else "",
)
def test_the_values_are_those_of_a_native_run(tab, name, watcher):
    code = (DATA / "programs" / name).read_text()
    page = tab(COIN).run_case(code, x=3, y="1.3e1")
    assert page.hook("steps") == "3,13"
    native = subprocess.check_output([*watcher, code.replace("const ", "let ")])
    assert values(page) == json.loads(native)


PYTHON_OF_MANY_KINDS = """
def twice(n):
  return 2 * n
self.seen = {1: (x, [y])}
self.seen[2] = "a"
for a, b in [(1, 2)]:
  continue
print(twice(x))
return 'Bob'
"""
JAVASCRIPT_OF_MANY_KINDS = """
const twice = (n) => 2 * n;
let [a, { b }] = [1n, { b: [y] }], unset;
b.push(new Set([x]));
for (const key of ["k"])
  continue;
for (a = 0; a < 1; a++) b.map((each) => each);
console.log(twice(x));
return 'Bob';
"""


@pytest.mark.parametrize(
    ("language", "body", "rows"),
    [
        (
            "py",
            PYTHON_OF_MANY_KINDS,
            [
                *("2 x = 3 y = 7", "5 self.seen = {1: (3, […])}"),
                *("6 self.seen = {1: (3, […]), 2: 'a'}", "7 a = 1 b = 2", "8", "7"),
                *("3 n = 3", "4 returned 6", "9 printed: 6", "10 returned 'Bob'"),
            ],
        ),
        (
            "js",
            JAVASCRIPT_OF_MANY_KINDS,
            [
                *("2 x = 3 y = 7", "4 a = 1n b = [7]", "5 b = [7, Set(1) {3}]", '6 key = "k"', "7"),
                *("8 a = 0", "8 True a = 1", "8 False", "3 n = 3", "3 returned 6", "9 printed: 6"),
                '10 returned "Bob"',
            ],
        ),
    ],
    ids=["py", "js"],
)
def test_each_kind_of_line_gets_its_row(tab, language, body, rows):
    assert rows_of(tab(COIN, language).run_case(method(language, body), x=3, y=7)) == rows


@pytest.mark.parametrize(
    ("language", "body"),
    [
        ("py", "while x > 1:\n  x -= 1\nif y: y = 0\nelif x: pass\nreturn 'Alice' if y else 'Bob'"),
        ("js", "while (x > 1)\n  x--;\nif (y) y = 0;\nelse if (x);\nreturn y ? 'Alice' : 'Bob'"),
    ],
)
def test_each_condition_that_ran_shows_how_it_came_out(tab, language, body):
    page = tab(COIN, language).run_case(method(language, body), x=2, y=7)
    assert [each["data-test"] for each in page.select("[data-test]")] == [
        "true",
        "false",
        "true",
        "false",
    ]
    assert rows_of(page)[1:5] == ["3 True", "4 x = 1", "3 False", "5 True y = 0"]


WATCHED_PYTHON = """
calls = []
class Loud(list):
  def __iter__(self): calls.append(1); return super().__iter__()
  def __len__(self): calls.append(1); return 1
class Number(int):
  def __repr__(self): calls.append(1); return "?"
a, b = Loud([Number(2)]), Number(3)
one, none, fixed, queue = (3,), set(), frozenset([1]), deque([()])
table = [0] * 100
return 'Bob' if not calls else 'Alice'
"""
WATCHED_JAVASCRIPT = """
let calls = 0;
const a = { n: 1, get next() { return ++calls; } };
const b = new Proxy({}, { ownKeys: () => [`${++calls}`] });
const map = new Map([[{ toString: () => ++calls }, -0]]), point = new (class Point { x = 1 })();
const table = new Array(100).fill(0);
return calls ? 'Alice' : 'Bob';
"""
CUT_TABLE = "[0, 0, 0, 0, 0, 0, 0, 0, 0, 0, … 90 more]"


@pytest.mark.parametrize(
    ("language", "body", "shown"),
    [
        (
            "py",
            WATCHED_PYTHON,
            {"a": "Loud([2])", "b": "3", "one": "(3,)", "none": "set()"}
            | {"fixed": "frozenset({1})", "queue": "deque([()])"},
        ),
        (
            "js",
            WATCHED_JAVASCRIPT,
            {"a": "{n: 1, next: [Getter]}", "map": "Map(1) {… => -0}"} | {"point": "Point {x: 1}"},
        ),
    ],
    ids=["py", "js"],
)
def test_values_are_written_as_the_language_does_and_only_watched(tab, language, body, shown):
    page = tab(COIN, language).run_case(method(language, body), x=2, y=1)
    shown = shown | {"table": CUT_TABLE}
    assert {name: text for name, text in values(page) if name in shown} == shown
    assert page.hook("answer") == "Bob"


def test_a_getter_runs_only_when_the_code_calls_it(tab):
    page = tab(COIN).run_case((DATA / "programs/coin-getter.js").read_text(), x=3, y=12)
    assert [text for name, text in values(page) if name == "last"] == ["0", "1", "2", "3"]


def test_the_smallest_wrong_case_is_followed_and_a_row_can_be_picked(tab):
    page = tab(COIN, "js")
    found = page.run((DATA / "programs/coin-two-ifs.js").read_text())
    check(found, 'returned "Alice"', steps="2,8", answer="Alice")
    winners = [json.loads(text) for name, text in values(found) if name == "winner"]
    assert winners == ["Bob", "Alice", "Bob", "Alice"]
    assert len(found.select(".true-game li")) == 2
    picked = page.click("[data-row='2']").click("[aria-label='Mark line 4']").read()
    assert [row["data-row"] for row in picked.select("tr[aria-current]")] == ["4"]


@pytest.mark.parametrize(
    ("name", "names"),
    [
        ("wallet-fast-io.py", ["_", "a", "b", "total"]),
        ("wallet-many-imports.py", ["_", "a", "b", "n"]),
    ],
)
def test_a_templates_noise_is_left_out(tab, name, names):
    page = tab(WALLET, "py").run_case((DATA / "templates" / name).read_text(), a=1, b=2)
    check(page, "Your code is right for (1, 2)", answer="Alice")
    assert list(dict.fromkeys(name for name, _ in values(page))) == names


@pytest.mark.parametrize(
    ("language", "body"),
    [
        ("py", "n, long = 0, 'a' * 999\nwhile n < 300:\n  n += 1\nreturn 'Bob'"),
        ("js", "let n = 0, long = 'a'.repeat(999);\nwhile (n < 300)\n  n++;\nreturn 'Bob'"),
    ],
)
def test_a_long_run_keeps_its_start_and_its_end(tab, language, body):
    page = tab(COIN, language).run_case(method(language, body), x=1, y=1)
    check(page, "⋮ 504 more rows", answer="Bob")
    counts = [text for name, text in values(page) if name == "n"]
    assert (counts[0], counts[-1], len(rows_of(page))) == ("0", "300", 100)
    assert max(len(text) for _, text in values(page)) == 61

    endless = method(language, body.replace("< 300", ">= 0"))
    page = tab(COIN, language, followed_lines=500, case_seconds=0.3).run_case(endless)
    check(page, "We stopped following it", answer=None)


def test_an_answer_that_depends_on_earlier_cases_is_pointed_out(tab):
    code = "let n = 0;" + method("js", "n += Math.min(x, y >> 2);\nreturn n % 2 ? 'Alice' : 'Bob'")
    check(tab(COIN, "js").run(code), "Alone, this case gets the other answer")


@pytest.mark.parametrize("language", ["c"])
def test_c_shows_what_it_printed_and_a_bad_number_is_refused(tab, language):
    page, code = tab(COIN, language), method(language, 'printf("<b>%d", x * y);\nreturn "Bob";')
    check(page.run_case(code, x=3, y=7), "It printed: <b>21", steps="3,7", answer="Bob")
    refused = page.run_case(x=101)
    assert refused.hook("steps") == "3,7"
    assert "from 1 to 100" in refused.words("#case-error")


def test_a_likely_slip_in_a_helper_that_ran_comes_before_swapping_the_winners(tab):
    helper = """function moves(x, y) {
        let count = 1;
        for (; x > 0 && y > 3; x--, y -= 4) count++;
        return count;
    }"""
    code = helper + "\n" + method("js", "return moves(x, y) % 2 ? 'Alice' : 'Bob';")
    check(tab(COIN, "js").run(code), "Look at line 2", line="2")
