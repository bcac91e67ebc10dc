"""One suite for every language: each way in which a run can go, in the real runtimes."""

import re
from textwrap import indent

import pytest

from tests.programs import DATA, method
from tests.runner.tab import check
from tests.support import COIN, WALLET


@pytest.mark.parametrize(
    ("language", "body", "said", "unanswered", "line"),
    [
        ("py", "n = 0\nwhile True:\n  n += 1", "never finished (1, 1)", "1,1", "4"),
        ("py", "while x:\n  print('again' * 99)", "printed too much for (1, 1)", "1,1", "3"),
        pytest.param(
            "py",
            "return self.winningPlayer(x, y)",
            "RecursionError",
            "1,1",
            "3",
            marks=pytest.mark.wider,
        ),
        pytest.param(
            "py",
            "setrecursionlimit(10**6)\nf = cache(lambda n: f(n + 1))\nreturn f(x)",
            "RecursionError",
            "1,1",
            "4",
            marks=pytest.mark.wider,
        ),
        ("py", "return 'Bob' if y < 3 else y > 3", "It gave False for (1, 3)", "1,3", None),
        ("py", "exit()", "SystemExit", "1,1", "3"),
        ("js", "if (y < 2) return 'Bob';\nreturn turns;", "turns is not defined", "1,2", "4"),
        ("js", "for (;;) {}", "never finished (1, 1)", "1,1", "3"),
        ("js", "do console.log(x); while (x)", "printed too much", "1,1", "3"),
        (
            "js",
            "const f = n => n ? f(n - 1) + f(n - 1) : 0; f(99)",
            "never finished (1, 1)",
            "1,1",
            None,
        ),
        ("js", "return;", "It returned undefined for (1, 1)", "1,1", "2"),
        ("js", "let n = x;\nif (y > 999) return 'Bob';", "can end with no answer", "1,1", "4"),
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
        (
            "cpp",
            'assert(x < 2);\nreturn "Bob";',
            "assert on line 3 failed, first at (2, 1): x < 2",
            "2,1",
            "3",
        ),
        ("py", "assert x > 1, 'few'", "failed, first at (1, 1): AssertionError: few", "1,1", "3"),
        ("js", "require('assert')(x > 1)", "Your own assert on line 3", "1,1", "3"),
        ("c", 'int *p = 0;\n*p = 1;\nreturn "Bob";', "A null pointer was used", "1,1", "4"),
        ("c", "return 'Alice';", "a number, and no text in double quotes", "1,1", "3"),
        ("c", "return NULL;", "It returned NULL for (1, 1)", "1,1", None),
    ],
)
def test_a_method_with_no_answer(tab, language, body, said, unanswered, line):
    limits = {"case_seconds": 0.3, "run_seconds": 1} if "never" in said else {}
    found = tab(COIN, language, search_seconds=0, **limits).run(method(language, body))
    check(found, said, diagnosis="incomplete", unanswered=unanswered, line=line)


@pytest.mark.wider
def test_the_page_ends_python_that_takes_no_steps_and_never_ends(tab):
    page = tab(COIN, "py", run_seconds=1, watchdog=True)
    found = page.run(method("py", "import time\ntime.sleep(9999)"))
    check(found, "never finished (1, 1)", diagnosis="incomplete", unanswered="1,1", line=None)


@pytest.mark.parametrize(
    ("game", "language", "code", "said", "line"),
    [
        (COIN, "py", method("py", "if x\n  pass"), "SyntaxError", "3"),
        (COIN, "py", "def winningPlayer(x, y): pass", "no method to call", None),
        (COIN, "js", method("js", "let a = 1;\nlet b = ;"), "SyntaxError", "4"),
        (COIN, "js", "\nvar WinningPlayer = () => {}", "The name must be winningPlayer", "2"),
        (COIN, "py", method("py", "pass").replace("Sol", "Sal"), "name must be Solution", "1"),
        (WALLET, "js", "\nimport fs from 'fs';", "sourceType: module", "2"),
        (COIN, "js", "function solve(x, y) {}", "no method to call", None),
        (COIN, "cpp", "string winningPlayer(int, int);", "It belongs in class Solution", None),
        (COIN, "c", method("c", "UT_hash_handle hh;"), "Line 3 did not compile here", "3"),
        (COIN, "cpp", method("cpp", 'return "";')[:-2], "expected", "4"),
        (COIN, "cpp", method("cpp", "int n; n++;\nreturn z;"), "undeclared identifier 'z'", "4"),
        (COIN, "c", "int f(void) { return 1; }", "no method to call", None),
        (COIN, "c", method("c", "struct { int a; } s;\ns.b = 1;"), "no member named 'b'", "4"),
        (WALLET, "cpp", "\n#include <ext/slist>", "file not found", "2"),
        (WALLET, "cpp", "\n#include <atcoder/all>", "There is no atcoder/all here", "2"),
        (WALLET, "cpp", "int main() {\nstd::min(1, 2.5); }", "Line 2 did not compile here", "2"),
        (WALLET, "cpp", "int main() {\nint a = 1 – 2; }", "Line 2 has –", "2"),
        (WALLET, "c", "\nvoid main() {}", "return type of 'main'", "2"),
        (WALLET, "c", "int f(void) { return 1; }", "no main function", None),
    ],
)
def test_code_that_cannot_run(tab, game, language, code, said, line):
    found = tab(game, language).run(code)
    check(found, said, diagnosis="error", line=line, unanswered=None, ours=None)
    assert found.words("#report").count("Then our runner differs: check it there.") == 1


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
        "for (t = +readline(); t--; ) { var n = readline().split(' '), a = +n[0], b = +n[1];"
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
        "let text = '';\nprocess.stdin.on('readable', () => { text += process.stdin.read() || '' })"
        ".on('end', () => { for (const s of text.trim().split('\\n').slice(1)) {"
        f"const [a, b] = s.split(' ').map(Number); console.log({C_ANSWER}) }} }})",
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
        "(async () => { let t;"
        "for await (const s of require('readline').createInterface(process.stdin))"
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
def test_the_usual_ways_to_read_input(tab, language, code):
    found = tab(WALLET, language).run(code)
    check(found, "Every answer is right", diagnosis="right", right="1000", line=None)


@pytest.mark.parametrize(
    ("language", "code", "said"),
    [
        ("c", "int main() { int n = 2, v[2];\nv[n] = 1; }", "out of bounds"),
        ("c", "int main() { int n = 0;\nreturn 1 / n; }", "Division by zero"),
        ("cpp", "int f(int n) {\nif (n) return 1; }\nint main() { f(0); }", "with no return"),
        ("py", "\nimport numpy", "No module named 'numpy'"),
        ("js", "\nprocess.cpuUsage();", "process.cpuUsage is not a function"),
    ],
)
def test_a_crash_gets_its_own_words_and_no_guess_at_the_judge(tab, language, code, said):
    page = tab(WALLET, language, search_seconds=0, run_seconds=0.2).run(code)
    check(page, said, ours=None)
    assert re.match(r"Line [12] gave an error here", page.words(".report h2"))
    assert not re.search("luck|has no|may accept", page.words(".trouble, .advice"))


def test_python_recurses_as_deep_as_the_judge_or_the_program_allows(tab):
    code = (
        "import sys\nlimits = [sys.getrecursionlimit()]\n"
        "for asked in 5000, 10**9:\n"
        "  sys.setrecursionlimit(asked)\n  limits.append(sys.getrecursionlimit())\n"
        "raise ValueError(limits)"
    )
    check(tab(WALLET, "py").run(code), "ValueError: [1000, 5000, 1000000]")


@pytest.mark.wider
def test_an_edit_that_recurses_for_ever_does_not_end_the_search(tab):
    body = """
        @cache
        def wins(gold, silver):
            if gold < 1 and silver < 4:
                return False
            return not wins(gold - 1, silver - 4)
        return "Alice" if wins(x, y) else "Bob" """
    check(tab(COIN, "py").run(method("py", body)), "Look at line 5", line="5")


@pytest.mark.parametrize(("language", "outside"), [("py", "[][0]"), ("js", "null.length")])
def test_an_error_outside_the_method_does_not_end_the_search(tab, language, outside):
    code = outside + "\n" + method(language, 'return "Bob"')
    found = tab(COIN, language).run(code)
    check(found, "stopped with an error on line 1", diagnosis="incomplete", line="1")


@pytest.mark.parametrize(
    ("language", "first", "last", "warning"),
    [
        ("cpp", "int n;", "return n % 2 ? A : B;", "line 4: variable 'n' is uninitialized"),
        ("c", "int n = 0; char s[6];", "strcpy(s, n % 2 ? A : B); return s;", "line 5: address"),
        ("cpp", "int n = 0; x == 1;", "return n % 2 ? A : B;", None),
    ],
)
def test_code_that_is_right_only_by_luck_gets_a_warning(tab, language, first, last, warning):
    body = f"{first}\nfor (; x-- > 0 && y > 3; y -= 4) n++;\n{last}"
    code = method(language, body.replace("A : B", '"Alice" : "Bob"'))
    found = tab(COIN, language).run(code)
    check(found, warning or "Every answer is right", line=None)
    assert ("right only by luck" in found.words("#report")) == bool(warning)


@pytest.mark.parametrize(
    ("base", "moves", "said"),
    [
        ("(object)", "min(x, y / 4)", "right under LeetCode's “Python”,"),
        ("(object)", "min(x, ceil((y - 3) / 4))", "right under LeetCode's “Python3”,"),
        ("(object)", "min(x, y // 4)  # 1 / 2", "Every answer is right"),
        ("(object)", "y\nn /= 4\nn = max(x, n)", "Look at line 5"),
        ("", "min(x, y / 4)", "Look at line 3"),
    ],
)
def test_the_old_starter_code_is_tried_as_python_2_too(tab, base, moves, said):
    code = method("py", f"n = {moves}\nreturn 'Alice' if n % 2 == 1 else 'Bob'")
    page = tab(COIN, "py").run(code.replace("Solution", f"Solution{base}"))
    check(page, said, ours="" if "LeetCode's" in said else None)


def test_a_run_that_takes_longer_than_the_judge_allows_is_not_called_right(tab):
    wait = "for (let round = 0; round < 1e7; round++);\n"
    page = tab(WALLET, "js", judge_seconds=0.1).run(
        wait + (DATA / "programs/wallet-format.js").read_text()
    )
    check(page, "It may be too slow", diagnosis="unknown", ours=None)


def test_only_the_given_part_of_a_buffer_is_written(tab):
    code = """const fs = require("fs"), out = Buffer.alloc(8000);
        const n = fs.readFileSync(0, "utf8").trim().split(/\\s+/).map(Number);
        let end = 3;
        for (let i = 1; i < n.length; i += 2)
          for (const letter of (n[i] + n[i + 1]) % 2 ? "Alice\\n" : "Bob\\n")
            out[end++] = letter.charCodeAt(0);
        fs.writeSync(1, out, 3, end - 3);"""
    check(tab(WALLET, "js").run(code), "Every answer is right", diagnosis="right")


@pytest.mark.parametrize(("seconds", "line", "is_last"), [(8, "5", False), (0, "6", True)])
def test_a_marked_line_is_called_the_last_only_if_it_is(tab, seconds, line, is_last):
    body = """
        const n = Math.min(x, y >> 2);
        if (n % 2 == 1) return "Alice";
        if (n % 2 == 2) return "Bob";
        x = 0;"""
    page = tab(COIN, "js", search_seconds=seconds).run(method("js", body))
    check(page, "The method can end with no answer", line=line)
    assert ("its last line that ran" in page.words("#report")) == is_last


def test_lodash_is_there_unasked(tab):
    code = method("js", 'return _.min([x, y >> 2]) % 2 ? "Alice" : "Bob";')
    check(tab(COIN, "js").run(code), "10,000 of 10,000", diagnosis="right")


@pytest.mark.wider
def test_cpp_23_is_there_when_it_is_needed(tab):
    body = """
        auto wins = [](this auto&& again, int x, int y) -> bool {
            return x > 0 && y > 3 && !again(x - 1, y - 4);
        };
        return wins(x, y) ? "Alice" : "Bob";"""
    check(tab(COIN, "cpp").run(method("cpp", body)), "10,000 of 10,000", diagnosis="right")


def whole(body, cases="t"):
    head = f"t = int(input())\nfor _ in range({cases}):\n  a, b = map(int, input().split())\n"
    return head + indent(body.replace("ANSWER", PY_ANSWER), "  ")


@pytest.mark.parametrize(
    ("code", "said", "hooks"),
    [
        (whole("print(ANSWER)", "1, t"), "Answers are missing", {"right": "999", "line": "2"}),
        (
            whole("print(ANSWER)", "t + 1"),
            "It reads on after the last case on line 3",
            {"right": "1000", "unanswered": None},
        ),
        (whole("print(a + b)\nprint(ANSWER)"), "would reject 2", {"diagnosis": "spelling"}),
        (
            whole("print(ANSWER)") + "\nprint('done')",
            "would reject done",
            {"diagnosis": "spelling"},
        ),
        (whole("print(ANSWER, end='')"), "needs a line of its own", {"diagnosis": "spelling"}),
        (whole("print(ANSWER)", "1"), "says how many cases follow", {"diagnosis": "incomplete"}),
        (whole("print('YES')"), "It gave YES for (1, 1)", {"right": "0"}),
        (whole("[0][b // 3]\nprint(ANSWER)"), "line 4, first at (1, 3)", {"unanswered": "1,3"}),
        (whole("if _ % 7: print(ANSWER)"), "cannot tell which", {"right": None}),
    ],
)
def test_a_whole_program_whose_answers_do_not_match_its_cases(tab, code, said, hooks):
    check(tab(WALLET, "py").run(code), said, **hooks)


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
        ("js", "Int32Array.prototype.at = () => 0;", "Int32Array.of(x, y >> 2).sort().at(0)"),
        ("js", "Math.extra = 1;", "(Math.extra ?? Math.min(x, y >> 2))"),
    ],
)
def test_each_run_starts_clean(tab, language, spoil, use):
    page = tab(COIN, language)
    page.run(f"{spoil}\n" + method(language, "return 'Bob'"))
    code = method(language, f"return ['Bob', 'Alice'][{use} % 2]")
    check(page.run(code), "Every answer is right", diagnosis="right")


def test_a_right_program_that_locks_an_object_does_not_spoil_the_next(tab):
    page = tab(COIN, "js")
    right = method("js", "return ['Bob', 'Alice'][Math.moves(x, y) % 2]")
    code = f"Math.moves = (x, y) => Math.min(x, y >> 2);\nObject.preventExtensions(Math);\n{right}"
    for _ in range(2):
        check(page.run(code), "Every answer is right", diagnosis="right")


@pytest.mark.parametrize(
    ("game", "language", "code"),
    [
        (COIN, "py", method("py", "seen = []\nwhile x: seen.append(bytes(10**7))")),
        (COIN, "js", method("js", "return new Array(1e9).fill(0)")),
        (COIN, "c", method("c", "for (;;) *(char*)malloc(1 << 22) = 1;")),
    ],
    ids=lambda text: text[:3],
)
@pytest.mark.wider
def test_memory_is_limited_and_given_back(tab, game, language, code):
    page = tab(game, language)
    found = page.run(code)
    check(found, "too much memory for (1, 1)", diagnosis="incomplete", ours=None)
    assert not found.is_loaded


@pytest.mark.parametrize(
    ("language", "code"),
    [
        ("py", "f = lambda n: n and f(n - 1)\nf(10000)\n" + whole("print(ANSWER)")),
        ("py", whole("print 'Bob'")),
        ("js", "const f = (n) => n && 1 + f(n - 1);\nf(1e6);"),
        ("py", "[0] * 2**31"),
    ],
    ids=["deep Python", "Python 2", "deep JavaScript", "a size in Python"],
)
def test_our_limit_is_called_ours_and_no_line_is_blamed(tab, language, code):
    found = tab(WALLET, language).run(code)
    check(found, "Run a few cases on the judge", ours="")
    assert not re.search("Look at line|did not compile", found.words("#report"))


@pytest.mark.wider
def test_an_exit_code_is_an_error_even_after_right_answers(tab):
    code = (DATA / "templates/wallet-helpers.c").read_text().replace("return 0", "return 1")
    check(
        tab(WALLET, "c", search_seconds=0).run(code),
        "exit code 1",
        diagnosis="incomplete",
        right="1000",
    )


def test_each_case_gets_an_object_of_its_own_in_cpp(tab):
    body = 'for (; x-- > 0 && y > 3; y -= 4) n++;\nreturn n % 2 ? "Alice" : "Bob";'
    code = method("cpp", body).replace("public:", "public: int n = 0;")
    check(tab(COIN, "cpp").run(code), "Every answer is right", diagnosis="right")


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
    ids=["no fix", "as a person would", "in a template literal", "== for =", "in a macro of c"],
)
def test_the_fix_that_is_found(tab, game, language, code, fix):
    page = tab(game, language)
    found = page.run(code).select("#fix-text")
    assert [fix in each.text for each in found] == [True] * bool(fix)


def test_where_two_lines_can_be_mended_both_are_named(tab):
    body = """
        const moves = Math.min(x, y >> 2);
        const isOdd = moves % 2 === 0;
        return isOdd ? "Alice" : "Bob";"""
    page = tab(COIN, "js").run(method("js", body))
    check(page, "Look at line 5", line="5")
    assert "A change on line 4 works too" in page.words("#fix")
    assert [(each["data-number"], each.text.strip()) for each in page.select("#fixes pre")] == [
        ("5", 'return isOdd ? "Bob" : "Alice";'),
        ("4", "const isOdd = moves % 2 !== 0;"),
    ]


@pytest.mark.wider
def test_a_cpp_edit_that_confuses_the_compiler_does_not_spoil_those_after_it(tab):
    code = """#include <bits/stdc++.h>
        using namespace std;
        void solve() {
            vector<int> w(2);
            cin >> w[0] >> w[1];
            auto odd = [&](int n) { return n % 2 == 1; };
            cout << (odd(w[0] * w[1]) ? "Alice" : "Bob") << endl;
        }
        int main() { int t; cin >> t; while (t--) solve(); }"""
    check(tab(WALLET, "cpp").run(code), "Look at line 7", line="7")
