"""Learners' programs in the real runtimes."""

import re
from textwrap import indent

import pytest

from tests.browser.actions import wait_until
from tests.browser.coding import COIN, WALLET, check, method, run
from tests.support import DATA, SAMPLE_PROGRAMS, game_of
from webapp.problems import PROBLEMS

pytestmark = pytest.mark.xdist_group("runtimes")  # So that each compiler is started only once.

PROGRAMS = sorted([*DATA.glob("programs/*"), *DATA.glob("templates/*")])
NEVER_END = ("coin-endless.js", "coin-hoard.js", "wallet-slow.py", "wallet-never-swaps.py")
# The templates that are right, and that we cannot run.
OUR_GAPS = (
    *("wallet-catches.cpp", "wallet-clashing-names.cpp", "wallet-find-first.cpp"),
    *("wallet-nested.c", "wallet-old-style.c"),
)


def count_right(game, output):
    """By the games' own arithmetic, and by nothing of the report's."""
    lengths = (min(x, y // 4) if game == COIN else x + y for x, y in PROBLEMS[game].full_set)
    answers = zip(output.splitlines(), lengths, strict=False)
    return sum(line.strip('" ') == ("Alice" if moves % 2 else "Bob") for line, moves in answers)


@pytest.mark.parametrize("path", PROGRAMS, ids=lambda path: path.name)
def test_a_program_gets_its_report_and_the_same_count_on_every_route(editor, terminal, path):
    game, language, code = game_of(path.name), path.suffix[1:], path.read_text()
    found = run(editor(game, language), code)
    assert found["language"] == language
    if path.name in SAMPLE_PROGRAMS:
        said, hooks = SAMPLE_PROGRAMS[path.name]
        check(found, said, **hooks)
    elif path.name in OUR_GAPS:
        check(found, "Run a few cases on the judge", ours="")
        assert "Look at line" not in found["words"]
    else:
        check(found, "Every answer is right", diagnosis="right", ours=None)
    if path.name in NEVER_END:
        return
    native = terminal(game, language, code)
    right = count_right(game, native.output)
    assert path.parent.name == "programs" or right == len(PROBLEMS[game].full_set)
    if path.name == "wallet-no-else.py":  # Its output alone does not tell which cases it skips.
        right = len(native.output.split())
        assert native.page.words(".report h2") == f"{right} answers for 1,000 cases"
    else:
        assert native.page.hook("right") == str(right)
    assert found["right"] == str(right) or found["ours"] is not None


@pytest.mark.parametrize(
    ("language", "body", "said", "unanswered", "line"),
    [
        ("py", "n = 0\nwhile True:\n  n += 1", "never finished (1, 1)", "1,1", "4"),
        ("py", "while x:\n  print('again' * 99)", "printed too much for (1, 1)", "1,1", "3"),
        ("py", "return self.winningPlayer(x, y)", "RecursionError", "1,1", "3"),
        (
            "py",
            "setrecursionlimit(10**6)\nf = cache(lambda n: f(n + 1))\nreturn f(x)",
            "RecursionError",
            "1,1",
            "4",
        ),
        ("py", "return 'Bob' if y < 3 else y > 3", "It gave False for (1, 3)", "1,3", None),
        ("py", "exit()", "SystemExit", "1,1", "3"),
        ("py", "import time\ntime.sleep(99)", "(1, 1)", "1,1", None),
        ("js", "if (y < 2) return 'Bob';\nreturn turns;", "turns is not defined", "1,2", "4"),
        ("js", "for (;;) {}", "never finished (1, 1)", "1,1", "3"),
        ("js", "do console.log(x); while (x)", "printed too much", "1,1", "3"),
        ("js", "const f = n => n ? f(n - 1) + f(n - 1) : 0; f(99)", "(1, 1)", "1,1", None),
        ("js", "return;", "It returned undefined for (1, 1)", "1,1", None),
        ("cpp", 'if (y < 3) return "Bob";', "ended with no return", "1,3", "3"),
        ("cpp", 'vector<int> v(5);\nv[y] = 1;\nreturn "Bob";', "out of bounds", "1,5", "4"),
        ("cpp", "int n = 0;\nwhile (x) n++;\nreturn {};", "never finished (1, 1)", "1,1", "4"),
        ("cpp", 'vector<int> v;\nv.at(1);\nreturn "Bob";', "An exception was thrown", "1,1", "4"),
        (
            "c",
            'int n = x / (y - 2);\nreturn "Bob";',
            "line 3, first at (1, 2): Division by zero",
            "1,2",
            "3",
        ),
        ("cpp", 'assert(x < 2);\nreturn "Bob";', "Assertion failed: x < 2", "2,1", "3"),
        ("c", 'int *p = 0;\n*p = 1;\nreturn "Bob";', "A null pointer was used", "1,1", "4"),
        ("c", "return NULL;", "It returned NULL for (1, 1)", "1,1", None),
    ],
)
def test_a_method_with_no_answer(editor, language, body, said, unanswered, line):
    found = run(editor(COIN, language), method(language, body))
    check(found, said, diagnosis="incomplete", unanswered=unanswered, line=line)


@pytest.mark.parametrize(
    ("game", "language", "code", "said", "line"),
    [
        (COIN, "py", method("py", "if x\n  pass"), "SyntaxError", "3"),
        (COIN, "py", "def winningPlayer(x, y): pass", "no method to call", None),
        (
            COIN,
            "py",
            "\nimport sortedcontainers\n" + method("py", "pass"),
            "The judge may have",
            "2",
        ),
        (COIN, "js", method("js", "let a = 1;\nlet b = ;"), "SyntaxError", "4"),
        (COIN, "js", "function solve(x, y) {}", "no method to call", None),
        (COIN, "cpp", "class Solution { string winningPlayer(int, int); };", "private", None),
        (COIN, "cpp", method("cpp", 'return "";')[:-2], "expected", "4"),
        (COIN, "cpp", method("cpp", "int n; n++;\nreturn z;"), "undeclared identifier 'z'", "4"),
        (COIN, "c", "int f(void) { return 1; }", "no method to call", None),
        (COIN, "c", method("c", "struct { int a; } s;\ns.b = 1;"), "no member named 'b'", "4"),
        (WALLET, "cpp", "\n#include <atcoder/all>", "The judge may have", "2"),
        (WALLET, "cpp", "int main() {\nstd::min(1, 2.5); }", "does not compile", "2"),
        (WALLET, "cpp", "int main() {\nint a = 1 – 2; }", "Line 2 has –", "2"),
        (WALLET, "c", "\nvoid main() {}", "The judge may have", "2"),
        (WALLET, "c", "int f(void) { return 1; }", "no main function", None),
    ],
)
def test_code_that_cannot_run(editor, game, language, code, said, line):
    found = run(editor(game, language), code)
    ours = "" if "judge may" in said else None
    check(found, said, diagnosis="error", line=line, unanswered=None, ours=ours)


PY_ANSWER, C_ANSWER = '("Bob", "Alice")[(a + b) % 2]', '(a + b) % 2 ? "Alice" : "Bob"'
RIGHT_STYLES = [
    (
        "py",
        "import sys, threading\ninput = sys.stdin.readline\ndef main():\n"
        "  for _ in range(int(input())):\n    a, b = map(int, input().split())\n"
        f"    sys.stdout.write({PY_ANSWER} + '\\n')\n"
        "threading.stack_size(1 << 26)\nthreading.Thread(target=main).start()",
    ),
    (
        "py",
        "import io, os\ninput = io.BytesIO(os.read(0, os.fstat(0).st_size)).readline\n"
        "for _ in range(int(input())):\n  a, b = map(int, input().split())\n"
        f"  os.write(1, {PY_ANSWER}.encode() + b'\\n')\nexit()",
    ),
    ("py", f"for s in [*open(0)][1:]:\n  a, b = map(int, s.split())\n  print({PY_ANSWER})"),
    (
        "py",
        "import sys\nif __name__ == '__main__':\n"
        "  t, *n = map(int, sys.stdin.buffer.read().split())\n"
        f"  print(*({PY_ANSWER} for a, b in zip(n[::2], n[1::2])), sep='\\n')",
    ),
    (
        "js",
        "for (t = +readline(); t--; ) { var [a, b] = readline().split(' ').map(Number);"
        f"print({C_ANSWER}) }}",
    ),
    (
        "js",
        "'use strict';\nprocess.stdin.resume();\nlet text = '', at = 0;\n"
        "process.stdin.on('data', d => text += d)"
        ".on('end', () => { text = text.split(/\\s+/); go() });"
        "function readline() { return +text[at++] }\n"
        "function go() { for (let t = readline(); t > 0; t--) {"
        f"const a = readline(), b = readline(); console.log({C_ANSWER}) }} }}",
    ),
    (
        "js",
        "const readline = require('readline'), rows = [];\n"
        "readline.createInterface({input: process.stdin}).on('line', s => rows.push(s))"
        ".on('close', () => { for (const s of rows.slice(1)) {"
        f"const [a, b] = s.split(' ').map(BigInt); console.log({C_ANSWER.replace('2', '2n')}) }}"
        "process.exit(0) })",
    ),
    (
        "js",
        "(async () => { let t; for await (const s of require('node:readline').createInterface({}))"
        " { if (!t) { t = s; continue } const [a, b] = s.split(' ').map(Number);"
        f"process.stdout.write(({C_ANSWER}) + '\\n') }} }})()",
    ),
    (
        "cpp",
        '#pragma GCC target("avx2")\n#include <bits/stdc++.h>\n#define int long long\n'
        "using namespace std;\nmt19937 dice(1);\nsigned main() {\n#ifndef ONLINE_JUDGE\n"
        'freopen("in.txt", "r", stdin);\n#endif\nint t, a, b; cin >> t;\n'
        f"while (t-- && cin >> a >> b && __gcd(a, b)) cout << ({C_ANSWER}) << endl; }}",
    ),
    (
        "cpp",
        "#include <cstdio>\nusing namespace std;\nint a, b, map;\n"
        f'int main() {{ for (scanf("%d", &map); map--; puts({C_ANSWER})) scanf("%d%d", &a, &b); }}',
    ),
    (
        "cpp",
        "#include <bits/stdc++.h>\nlong long unused[5'000'000];\n"
        "int main() { long long t, a, b; clock_t began = clock();\n"
        'for (scanf("%I64d", &t); t--; ) {'
        f'scanf("%I64d %I64d", &a, &b); puts({C_ANSWER}); }}\n'
        'system("pause"); std::cerr << 1.0L * (clock() - began) / CLOCKS_PER_SEC; }',
    ),
    (
        "c",
        '#include <stdio.h>\nint main() { long long a, b; int t; scanf("%d", &t);\n'
        f'while (t--) {{ scanf("%lld %lld", &a, &b); printf("%s\\n", {C_ANSWER}); }} }}',
    ),
]


@pytest.mark.parametrize(("language", "code"), RIGHT_STYLES, ids=lambda text: text[:3])
def test_the_usual_ways_to_read_input(editor, language, code):
    found = run(editor(WALLET, language), code)
    check(found, "Every answer is right", diagnosis="right", right="1000", line=None)


@pytest.mark.parametrize(
    ("game", "code", "said", "ours"),
    [
        (WALLET, "int main() { int n = 2, v[2];\nv[n] = 1; }", "out of bounds", ""),
        (WALLET, "int main() { int n = 0;\nreturn 1 / n; }", "Division by zero", None),
        (COIN, method("c", 'int v[2];\nv[y] = 1;\nreturn "Bob";'), "out of bounds", None),
    ],
    ids=["Codeforces may run on", "it stops everywhere", "LeetCode checks too"],
)
def test_a_crash_is_ours_only_where_the_judge_may_miss_it(editor, game, code, said, ours):
    check(run(editor(game, "c"), code), said, ours=ours)


def test_python_recurses_as_deep_as_the_judge_or_the_program_allows(editor):
    code = (
        "import sys\nlimits = [sys.getrecursionlimit()]\n"
        "for asked in 5000, 10**9:\n"
        "  sys.setrecursionlimit(asked)\n  limits.append(sys.getrecursionlimit())\n"
        "raise ValueError(limits)"
    )
    check(run(editor(WALLET, "py"), code), "ValueError: [1000, 5000, 1000000]")


def test_an_edit_that_recurses_for_ever_does_not_end_the_search(editor):
    body = """
        @cache
        def wins(gold, silver):
            if gold < 1 and silver < 4:
                return False
            return not wins(gold - 1, silver - 4)
        return "Alice" if wins(x, y) else "Bob" """
    check(run(editor(COIN, "py"), method("py", body)), "Look at line 5", line="5")


@pytest.mark.parametrize(("language", "outside"), [("py", "[][0]"), ("js", "null.length")])
def test_an_error_outside_the_method_does_not_end_the_search(editor, language, outside):
    code = outside + "\n" + method(language, 'return "Bob"')
    found = run(editor(COIN, language), code)
    check(found, "stopped with an error on line 1", diagnosis="incomplete", line="1")


@pytest.mark.parametrize(
    ("language", "first", "last", "warning"),
    [
        ("cpp", "int n;", "return n % 2 ? A : B;", "line 4: variable 'n' is uninitialized"),
        ("c", "int n = 0; char s[6];", "strcpy(s, n % 2 ? A : B); return s;", "line 5: address"),
        ("cpp", "int n = 0; x == 1;", "return n % 2 ? A : B;", None),
    ],
)
def test_code_that_is_right_only_by_luck_gets_a_warning(editor, language, first, last, warning):
    body = f"{first}\nfor (; x-- > 0 && y > 3; y -= 4) n++;\n{last}"
    code = method(language, body.replace("A : B", '"Alice" : "Bob"'))
    found = run(editor(COIN, language), code)
    check(found, warning or "Every answer is right", line=None)
    assert ("The judge may get other answers" in found["words"]) == bool(warning)


@pytest.mark.parametrize(("base", "sign"), [("(object)", "/"), ("(object)", "//"), ("", "/")])
def test_python_2_is_told_that_division_differs(editor, base, sign):
    code = method("py", f"return 'Alice' if min(x, y {sign} 4) % 2 else 'Bob'  # 1 / 2")
    found = run(editor(COIN, "py"), code.replace("Solution", f"Solution{base}"))
    assert ("Python 2" in found["words"]) == (sign == "/" and bool(base))


def test_lodash_is_there_unasked(editor):
    code = method("js", 'return _.min([x, y >> 2]) % 2 ? "Alice" : "Bob";')
    check(run(editor(COIN, "js"), code), "10,000 of 10,000", diagnosis="right")


def test_cpp_23_is_there_when_it_is_needed(editor):
    body = """
        auto wins = [](this auto&& again, int x, int y) -> bool {
            return x > 0 && y > 3 && !again(x - 1, y - 4);
        };
        return wins(x, y) ? "Alice" : "Bob";"""
    check(run(editor(COIN, "cpp"), method("cpp", body)), "10,000 of 10,000", diagnosis="right")


def whole(body, cases="t"):
    head = f"t = int(input())\nfor _ in range({cases}):\n  a, b = map(int, input().split())\n"
    return head + indent(body.replace("ANSWER", PY_ANSWER), "  ")


@pytest.mark.parametrize(
    ("code", "said", "hooks"),
    [
        (whole("print(ANSWER)", "1, t"), "Answers are missing", {"right": "999", "line": "2"}),
        (whole("print(ANSWER)", "t + 1"), "EOFError", {"right": "1000", "unanswered": None}),
        (whole("print(a + b)\nprint(ANSWER)"), "would reject 2", {"diagnosis": "spelling"}),
        (
            whole("print(ANSWER)") + "\nprint('done')",
            "would reject done",
            {"diagnosis": "spelling"},
        ),
        (whole("print(ANSWER, end='')"), "on a line of its own", {"diagnosis": "spelling"}),
        (whole("print(ANSWER)", "1"), "says how many cases follow", {"diagnosis": "incomplete"}),
        (whole("print('YES')"), "It gave YES for (1, 1)", {"right": "0"}),
        (whole("[0][b // 3]\nprint(ANSWER)"), "line 4, first at (1, 3)", {"unanswered": "1,3"}),
        (whole("if _ % 7: print(ANSWER)"), "cannot tell which", {"right": None}),
    ],
)
def test_a_whole_program_whose_answers_do_not_match_its_cases(editor, code, said, hooks):
    check(run(editor(WALLET, "py"), code), said, **hooks)


@pytest.mark.parametrize(
    ("language", "spoil", "use"),
    [
        ("py", "math.floor = builtins.min = Counter.total = max", "min(x, math.floor(y / 4))"),
        (
            "js",
            "Math.floor = Math.ceil; Array.prototype.at = null;",
            "[x, y >> 2].sort((a, b) => a - b).at(0)",
        ),
        ("js", "Math.min = Math.max; Object.freeze(Math);", "Math.min(x, Math.floor(y / 4))"),
        ("js", "Math.extra = 1;", "(Math.extra ?? Math.min(x, y >> 2))"),
    ],
)
def test_each_run_starts_clean(editor, language, spoil, use):
    page = editor(COIN, language)
    run(page, f"{spoil}\n" + method(language, "return 'Bob'"))
    code = method(language, f"return ['Bob', 'Alice'][{use} % 2]")
    check(run(page, code), "Every answer is right", diagnosis="right")


def test_a_right_program_that_locks_an_object_does_not_spoil_the_next(editor):
    page = editor(COIN, "js")
    right = method("js", "return ['Bob', 'Alice'][Math.moves(x, y) % 2]")
    code = f"Math.moves = (x, y) => Math.min(x, y >> 2);\nObject.preventExtensions(Math);\n{right}"
    for _ in range(2):
        check(run(page, code), "Every answer is right", diagnosis="right")


@pytest.mark.parametrize(
    ("game", "language", "code"),
    [
        (COIN, "py", method("py", "seen = []\nwhile x: seen.append(bytes(10**7))")),
        (COIN, "js", method("js", "return new Array(1e9).fill(0)")),
        (COIN, "c", method("c", "for (;;) *(char*)malloc(1 << 22) = 1;")),
    ],
    ids=lambda text: text[:3],
)
def test_memory_is_limited_and_given_back(editor, game, language, code):
    page = editor(game, language)
    check(run(page, code), "too much memory for (1, 1)", diagnosis="incomplete", ours=None)
    wait_until(page, lambda: not page.workers)


@pytest.mark.parametrize(
    ("language", "code"),
    [
        ("py", "f = lambda n: n and f(n - 1)\nf(10000)\n" + whole("print(ANSWER)")),
        ("py", whole("print 'Bob'")),
        ("js", "const f = (n) => n && 1 + f(n - 1);\nf(1e6);"),
        ("js", "import fs from 'fs';\nconst lines = [];"),
    ],
    ids=["deep Python", "Python 2", "deep JavaScript", "a module"],
)
def test_our_limit_is_called_ours_and_no_line_is_blamed(editor, language, code):
    found = run(editor(WALLET, language), code)
    check(found, "Run a few cases on the judge", ours="")
    assert not re.search("Look at line|does not compile", found["words"])


def test_an_exit_code_is_an_error_even_after_right_answers(editor):
    code = (DATA / "templates/wallet-helpers.c").read_text().replace("return 0", "return 1")
    check(run(editor(WALLET, "c"), code), "exit code 1", diagnosis="incomplete", right="1000")


def test_each_case_gets_an_object_of_its_own_in_cpp(editor):
    body = 'for (; x-- > 0 && y > 3; y -= 4) n++;\nreturn n % 2 ? "Alice" : "Bob";'
    code = method("cpp", body).replace("public:", "public: int n = 0;")
    check(run(editor(COIN, "cpp"), code), "Every answer is right", diagnosis="right")


@pytest.mark.parametrize(
    ("game", "language", "code", "fix"),
    [
        # min for max makes every case right but (97, 97).
        (
            COIN,
            "py",
            method(
                "py",
                "if x * y == 9409: return 'Alice'\nreturn ['Bob', 'Alice'][max(x, y // 4) % 2]",
            ),
            None,
        ),
        (
            WALLET,
            "py",
            whole("print(['Bob', 'Alice'][(max(a, b) - min(a, a)) % 2])"),
            "max(a, b) - min(",
        ),
        (
            COIN,
            "js",
            method("js", "return `${Math.max(x, y >> 2) % 2 ? 'Alice' : 'Bob'}`"),
            "Math.min",
        ),
        (
            COIN,
            "js",
            method("js", "let n;\nn == Math.min(x, y >> 2);\nreturn n % 2 ? 'Alice' : 'Bob'"),
            "n = Math",
        ),
        (
            COIN,
            "c",
            "#define NEED 5\n" + (DATA / "programs/coin-right.c").read_text().replace("4", "NEED"),
            "NEED 4",
        ),
    ],
    ids=["no fix", "as a person would", "in a template literal", "== for =", "in a macro"],
)
def test_the_fix_that_is_found(editor, game, language, code, fix):
    page = editor(game, language)
    run(page, code)
    found = page.locator("#fix-text").all_text_contents()
    assert [fix in each for each in found] == [True] * bool(fix)
