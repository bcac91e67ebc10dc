"""Which edits the search tries, and in what order."""

import pytest

from webapp.checker.runner import task_of
from webapp.problems import COIN_GAME

FOLDERS = {"py": "python", "js": "javascript", "cpp": "clang"}
EDITS = """(job, ran = []) => likelyEdits(job, syntax, ran).map((edit) => {
    const code = withEdit(job.code, edit);
    return { ...edit, code, newLine: code.split("\\n")[edit.line - 1] };
})"""
REACHED = "(job) => reachableParts(job, syntax).map(({ tokens }) => tokens[0].line)"


@pytest.fixture
def in_worker(call):
    def with_job(language, function, code, *more):
        syntax = f"worker/languages/{FOLDERS[language]}/syntax.js"
        modules = f"worker/explain/ranking.js worker/tokens.js {syntax}"
        return call(modules, function, {"code": code, "task": task_of(COIN_GAME, "")}, *more)

    return with_job


def changed_lines(in_worker, language, code):
    return [each["newLine"].strip() for each in in_worker(language, EDITS, code)]


@pytest.mark.parametrize(
    ("language", "slip", "mended"),
    [
        ("py", "while x > 1: pass", "while x >= 1: pass"),
        ("py", "n = a + b % 2", "n = (a + b) % 2"),
        ("py", "n = f(a).x[0] - g(b)[1] // 2", "n = (f(a).x[0] - g(b)[1]) // 2"),
        ("py", "n = int(a) + int(b) % 2", "n = (int(a) + int(b)) % 2"),
        ("py", "n = min(x, y / 4)", "n = min(x, y // 4)"),
        ("py", "n = min(y, x // 4)", "n = min(x, y // 4)"),
        ("py", "n = y // 5", "n = y // 4"),
        ("py", "n = (y - 1) // 4", "n = (y ) // 4"),
        ("py", "n = a + a; b = 0", "n = a + b; b = 0"),
        ("py", "for i in range(n): pass", "for i in range(n + 1): pass"),
        ("py", "if turn: pass", "if not turn: pass"),
        ("py", "turn = not turn", "turn = turn"),
        ("py", "if turn: pass", "elif turn: pass"),
        ("py", "solve(x, y)", "return solve(x, y)"),
        ("py", "'Bob'", "return 'Bob'"),
        ("py", "print('Bob' if n else 'Alice')", "print('Alice' if n else 'Bob')"),
        ("py", "print(f'{names[n % 3]}')", "print(f'{names[n % 2]}')"),
        ("js", "n = y / 4;", "n = Math.floor(y / 4);"),
        ("js", "[a, b] = s.split(/ /);", "[b, a] = s.split(/ /);"),
        ("js", "[a, b] = s.split(' ');", "[a, b] = s.split(' ').map(Number);"),
        ("js", "n = a + b;", "n = Number(a) + Number(b);"),
        ("js", "if (a > b && c) n++;", "if (!(a > b && c)) n++;"),
        ("js", "if (f(n) === 1); n++;", "if (f(n) === 1) n++;"),
        ("js", "if (n) n++; else; n--;", "if (n) n++; else n--;"),
        ("cpp", "n = (a + b) && 1;", "n = (a + b) & 1;"),
        ("py", "n =+ 1", "n += 1"),
        ("py", "y - 4", "y -= 4"),
        ("py", "a, b = input().split()", "a, b = map(int, input().split())"),
        ("js", "if (next === 'alice') n++;", "if (next === 'Alice') n++;"),
        ("cpp", "if (a & 1 == b & 1) n++;", "if ((a & 1) == (b & 1)) n++;"),
        ("cpp", "cin >> a, b;", "cin >> a >> b;"),
        ("cpp", "short a, b;", "int a, b;"),
        ("cpp", "if (n & 1 == 0) n++;", "if ((n & 1) == 0) n++;"),
    ],
)
def test_a_slip_is_undone_by_one_edit(in_worker, language, slip, mended):
    code = f"int main() {{\n{slip}\n}}" if language == "cpp" else slip
    assert mended in changed_lines(in_worker, language, code)


@pytest.mark.parametrize(
    ("language", "line", "needless"),
    [
        ("py", "n = a < b  # c > d", "c >= d"),
        ("py", "n = a == b", "==="),
        ("py", "print(0)", "-1"),
        ("py", "f(n = 5)", "not 5"),
        ("py", "n = a * b", "b + 1"),
        ("py", "n = a.real + f(b)", "a.n"),
        ("py", "n = a.real + f(b)", "n(b)"),
        ("py", "def winningPlayer(x, y): return x", "(y, x)"),
        ("js", "n = a / b % 2;", "= (a / b)"),
        ("py", "assert x > 1\nprint(1)", "x >= 1"),
        ("js", "f(n); g(n);", "f(n) g"),
        ("cpp", "int main() { cin >> a; a++; }", "cin +"),
        ("cpp", "int main() { vector<int> v; }", "vector<="),
    ],
)
def test_an_edit_that_nobody_needs_is_not_tried(in_worker, language, line, needless):
    tried = changed_lines(in_worker, language, line)
    assert tried
    assert not [each for each in tried if needless in each]


@pytest.mark.parametrize(
    ("code", "likely", "unlikely"),
    [
        ("n = max(a, b) - min(a, a)", "n = max(a, b) - min(a, b)", "n = max(b, b) - min(a, a)"),
        ("turns = 1\nprint(turns % 2 == 1)", "turns = 0", "print(turns % 2 != 1)"),
        ("turn = 'Bob'\nprint(turn == 'Bob')", "turn = 'Alice'", "print(turn != 'Bob')"),
        ("n =+ 1", "n += 1", "n -=+ 1"),
        ("size = 1\nprint(size % 2 == 1)", "print(size % 2 != 1)", "size = 0"),
        ("n = x > 3\nprint('Bob' * (y > 3))", "print('Bob' * (y >= 3))", "n = x >= 3"),
    ],
)
def test_the_edit_that_a_person_would_make_comes_first(in_worker, code, likely, unlikely):
    tried = changed_lines(in_worker, "py", code)
    assert tried.index(likely) < tried.index(unlikely)


def test_each_edit_changes_the_one_line_that_it_names(in_worker):
    code = (
        'x = """a\nb"""\nif x:\n  while y:\n    y -= (1 +\n      2) % 3\n  n = f"""{x}\n{y < 1}"""'
    )
    edits = in_worker("py", EDITS, code)
    for edit in edits:
        lines = code.split("\n")
        lines[edit["line"] - 1] = edit["newLine"]
        assert "\n".join(lines) == edit["code"] != code
    made = {(edit["line"], edit["newLine"]) for edit in edits}
    assert made >= {(8, '{y <= 1}"""'), (7, '    n = f"""{x}'), (7, 'n = f"""{x}')}


def test_only_a_sum_before_a_remainder_is_explained_by_precedence(in_worker):
    edits = in_worker("py", EDITS, "n = a + b % 2\nn = a - b % 2\nn = a + b * 2")
    assert [edit["newLine"] for edit in edits if edit.get("cause") == "precedence"] == [
        "n = (a + b) % 2"
    ]


@pytest.mark.parametrize(
    ("language", "code", "lines"),
    [
        (
            "py",
            "def a():\n  b()\ndef b():\n  pass\ndef c():\n  pass\nif 1:\n  a()\nelse:\n  1",
            [1, 3, 7],
        ),
        ("js", "function a() {\n}\nconst b = () => 1;\nconst c = () => 2;\nb();", [3, 5]),
        (
            "cpp",
            "#define A 1\n#define B \\\n 2\nint f() { return B; }\nint main() {\nf();\n}",
            [2, 4, 5],
        ),
    ],
    ids=["py", "js", "cpp"],
)
def test_the_unused_parts_of_a_template_are_left_out(in_worker, language, code, lines):
    assert in_worker(language, REACHED, code) == lines


def test_a_long_function_that_did_not_run_is_not_searched(in_worker):
    code = "def f(n):\n  n += 1\n  n += 2\n  return n\nif x < 0:\n  f(x)"
    for ran, searched in [([5], {5, 6}), ([5, 6, 2], {2, 3, 4, 5, 6})]:
        assert {edit["line"] for edit in in_worker("py", EDITS, code, ran)} - {1} == searched


def test_the_edits_of_a_long_line_hold_little_more_than_the_code(in_worker):
    code = "table = [" + "x + 1, " * 3000 + "]\nplain = [" + "1, " * 7000 + "]"
    function = """(job) => {
        const edits = likelyEdits(job, syntax, []);
        return [JSON.stringify(edits).length, edits.filter(({ line }) => line === 2).length];
    }"""
    size, in_table = in_worker("py", function, code)
    assert size < 200 * len(code)
    assert in_table < 30
