"""The table of what the code did on one case."""

import json
import subprocess
import sys

import pytest
from playwright.sync_api import expect

from tests.browser.coding import COIN, WALLET, check, expect_marked, method, run, run_case
from tests.support import DATA

pytestmark = pytest.mark.xdist_group("runtimes")

VALUES = "all => all.map((each) => [each.dataset.variable, each.textContent])"
ROWS = """all => all.map((row) => {
    return [...row.querySelectorAll("button, .change")].map((each) => each.textContent).join(" ");
})"""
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
    return page.locator("[data-variable]").evaluate_all(VALUES)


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
def test_the_values_are_those_of_a_native_run(editor, name, watcher):
    page, code = editor(COIN, name.split(".")[1]), (DATA / "programs" / name).read_text()
    page.get_by_label("Your code").fill(code)
    assert run_case(page, x=3, y="1.3e1")["steps"] == "3,13"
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
                *("2 x = 3 y = 7", "5 self.seen = {1: (3, …)}"),
                *("6 self.seen = {1: (3, …), 2: 'a'}", "7 a = 1 b = 2", "8", "7"),
                *("3 n = 3", "4 returned 6", "9 printed: 6", "10 returned 'Bob'"),
            ],
        ),
        (
            "js",
            JAVASCRIPT_OF_MANY_KINDS,
            [
                *("2 x = 3 y = 7", "4 a = 1n b = [7]", "5 b = [7, [3]]", '6 key = "k"', "7"),
                *("8 a = 0", "8 a = 1", "3 n = 3", "3 returned 6", "9 printed: 6"),
                '10 returned "Bob"',
            ],
        ),
    ],
    ids=["py", "js"],
)
def test_each_kind_of_line_gets_its_row(editor, language, body, rows):
    page = editor(COIN, language)
    page.get_by_label("Your code").fill(method(language, body))
    run_case(page, x=3, y=7)
    assert page.locator("tr[data-row]").evaluate_all(ROWS) == rows


def test_the_smallest_wrong_case_is_followed_and_a_row_marks_its_line(editor):
    page = editor(COIN, "js")
    found = run(page, (DATA / "programs/coin-two-ifs.js").read_text())
    check(found, 'returned "Alice"', steps="2,8", answer="Alice")
    winners = [json.loads(text) for name, text in values(page) if name == "winner"]
    assert winners == ["Bob", "Alice", "Bob", "Alice"]
    expect(page.locator(".true-game li")).to_have_count(2)
    page.get_by_role("button", name="Mark line 4").first.click()
    expect_marked(page, 4)


@pytest.mark.parametrize(
    ("name", "names"),
    [
        ("wallet-fast-io.py", ["_", "a", "b", "total"]),
        ("wallet-many-imports.py", ["_", "a", "b", "n"]),
    ],
)
def test_a_templates_noise_is_left_out(editor, name, names):
    page = editor(WALLET, "py")
    page.get_by_label("Your code").fill((DATA / "templates" / name).read_text())
    check(run_case(page, a=1, b=2), "Your code is right for (1, 2)", answer="Alice")
    assert list(dict.fromkeys(name for name, _ in values(page))) == names


@pytest.mark.parametrize(
    ("language", "body"),
    [
        ("py", "n, long = 0, 'a' * 999\nwhile n < 3000:\n  n += 1\nreturn 'Bob'"),
        ("js", "let n = 0, long = 'a'.repeat(999);\nwhile (n < 3000)\n  n++;\nreturn 'Bob'"),
    ],
)
def test_a_long_run_keeps_its_start_and_its_end(editor, language, body):
    page = editor(COIN, language)
    page.get_by_label("Your code").fill(method(language, body))
    check(run_case(page, x=1, y=1), "more rows", answer="Bob")
    counts = [text for name, text in values(page) if name == "n"]
    assert (counts[0], counts[-1]) == ("0", "3000")
    assert page.locator("tr[data-row]").count() == 100
    assert max(len(text) for _, text in values(page)) == 61

    page.get_by_label("Your code").fill(method(language, body.replace("< 3000", ">= 0")))
    check(run_case(page), "We stopped following it", answer=None)


def test_an_answer_that_depends_on_earlier_cases_is_pointed_out(editor):
    code = "let n = 0;" + method("js", "n += Math.min(x, y >> 2);\nreturn n % 2 ? 'Alice' : 'Bob'")
    check(run(editor(COIN, "js"), code), "Does a variable keep an old value?")


def test_c_shows_what_it_printed_and_a_bad_number_is_refused(editor):
    page = editor(COIN, "c")
    page.get_by_label("Your code").fill(method("c", 'printf("<b>%d", x * y);\nreturn "Bob";'))
    check(run_case(page, x=3, y=7), "It printed: <b>21", steps="3,7", answer="Bob")
    assert run_case(page, x=101)["steps"] == "3,7"
    expect(page.locator("#case-error")).to_contain_text("from 1 to 100")


def test_a_likely_slip_in_a_helper_that_ran_comes_before_swapping_the_winners(editor):
    helper = """function moves(x, y) {
        let count = 1;
        for (; x > 0 && y > 3; x--, y -= 4) count++;
        return count;
    }"""
    code = helper + "\n" + method("js", "return moves(x, y) % 2 ? 'Alice' : 'Bob';")
    check(run(editor(COIN, "js"), code), "Look at line 2", line="2")
