"""Learners' programs in the real runtimes."""

import re
from textwrap import dedent, indent

import pytest
from playwright.sync_api import expect

from tests.browser.actions import button, expect_hook
from tests.support import DATA, FIELDS, SAMPLE_PROGRAMS, serve
from tests.tools import has_runtimes, require

COIN, WALLET = FIELDS
FIRST_RUN = 180_000  # A busy machine needs a minute to start the compiler.


@pytest.fixture(scope="module")
def editor(browser, site):
    """One open page for each game and language, so each test also shows that the next run works."""
    require(has_runtimes(), "the runtimes' packages")
    context, pages = browser.new_context(base_url=site), {}

    def open_editor(game, language):
        if (game, language) not in pages:
            pages[game, language] = context.new_page()
            pages[game, language].goto(f"/{game}/debug?language={language}")
        return pages[game, language]

    yield open_editor
    context.close()


def run(page, code):
    """The report's hooks and words, once the search for a line has ended too."""
    page.get_by_label("Your code").fill(code)
    button(page, "Run").click()
    expect(page.locator("[data-diagnosis]")).to_be_visible(timeout=FIRST_RUN)
    expect(button(page, "Stop")).to_be_hidden()
    found = {"words": " ".join(page.locator("#report").inner_text().split())}
    for hook in ("diagnosis", "right", "unanswered", "line"):
        marked = page.locator(f"[data-{hook}]")
        found[hook] = marked.get_attribute(f"data-{hook}") if marked.count() else None
    return found


def check(found, said, **hooks):
    assert {name: found[name] for name in hooks} == hooks, found["words"]
    assert said in found["words"]
    assert ("slow" in found["words"]) == ("slow" in said)


@pytest.mark.parametrize("name", SAMPLE_PROGRAMS)
def test_sample_programs(editor, name):
    page = editor(COIN if name.startswith("coin") else WALLET, name.split(".")[1])
    said, hooks = SAMPLE_PROGRAMS[name]
    check(run(page, (DATA / "programs" / name).read_text()), said, **hooks)


def method(language, body):
    """The body starts on line 3."""
    body = dedent(body).strip("\n")
    return {
        "py": f"class Solution:\n  def winningPlayer(self, x, y):\n{indent(body, '    ')}",
        "js": f"// My answer\nvar winningPlayer = function (x, y) {{\n{body}\n}};",
        "cpp": f"class Solution {{ public:\nstring winningPlayer(int x, int y) {{\n{body}\n}} }};",
        "c": f"// My answer\nchar* losingPlayer(int x, int y) {{\n{body}\n}}",
    }[language]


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
        ("cpp", 'vector<int> v;\nv.at(1);\nreturn "Bob";', "exception on line 4", "1,1", "4"),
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
        (COIN, "py", "\nimport sortedcontainers", "The judge may have it", "2"),
        (COIN, "js", method("js", "let a = 1;\nlet b = ;"), "SyntaxError", "4"),
        (COIN, "js", "function solve(x, y) {}", "no method to call", None),
        (COIN, "cpp", "class Solution { string winningPlayer(int, int); };", "private", None),
        (COIN, "cpp", method("cpp", 'return "";')[:-2], "expected", "4"),
        (COIN, "cpp", method("cpp", "int n; n++;\nreturn z;"), "undeclared identifier 'z'", "4"),
        (COIN, "c", "int f(void) { return 1; }", "no method to call", None),
        (WALLET, "cpp", "\n#include <ext/pb_ds/tree_policy.hpp>", "The judge may have it", "2"),
        (WALLET, "cpp", "int n = 5;\nint main() { int z[n] = {0}; }", "The judge may have it", "2"),
        (WALLET, "c", "\nvoid main() {}", "The judge may have it", "2"),
        (WALLET, "c", "int f(void) { return 1; }", "no main function", None),
    ],
)
def test_code_that_cannot_run(editor, game, language, code, said, line):
    check(run(editor(game, language), code), said, diagnosis="error", line=line, unanswered=None)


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


def test_an_edit_that_recurses_for_ever_does_not_end_the_search(editor):
    body = """
        @cache
        def wins(gold, silver):
            if gold < 1 and silver < 4:
                return False
            return not wins(gold - 1, silver - 4)
        return "Alice" if wins(x, y) else "Bob" """
    check(run(editor(COIN, "py"), method("py", body)), "Look at line 5", line="5")


@pytest.mark.parametrize(("language", "outside"), [("py", "input()"), ("js", "null.length")])
def test_an_error_outside_the_method_does_not_end_the_search(editor, language, outside):
    code = outside + "\n" + method(language, 'return "Bob"')
    found = run(editor(COIN, language), code)
    check(found, "none of them fixes it alone", diagnosis="incomplete", line="1")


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
    ("language", "body", "line", "fix"),
    [
        (
            "py",
            "for n in range(99):\n  # x < 1 or y < 4\n  if x < 1 or y < 4 or n == 17:\n"
            "    return ['Bob', 'Alice'][n % 2]\n  x, y = x - 1, y - 4",
            "5",
            "if x < 1 or y < 4 or n == 75:",
        ),
        (
            "js",
            "let n = 0;\nwhile (x > 0 && y > 3) { x--; y -= 4; n++; }\n"
            'return n % 2 ? "Bob" : "Alice";',
            "5",
            'return n % 2 ? "Alice" : "Bob";',
        ),
    ],
)
def test_the_fix_waits_behind_a_press_and_is_right(editor, language, body, line, fix):
    page, code = editor(COIN, language), method(language, body)
    found = run(page, code)
    check(found, f"Look at line {line}", diagnosis="mistake", line=line)
    expect(page.locator("#lines .marked")).to_have_count(1)
    expect(page.locator("#fix-text")).to_be_hidden()
    page.get_by_text("Show the fix").click()
    shown = page.locator("#fix-text").inner_text()
    assert len(shown) == len(fix)
    mended = code.replace(page.locator("[data-line]").inner_text(), shown)
    page.get_by_label("Your code").fill(mended)
    expect(page.get_by_text("You have changed the code")).to_be_visible()
    expect(page.locator("#lines .marked")).to_have_count(0)
    check(run(page, mended), "Every answer is right", diagnosis="right", line=None)


def test_code_and_its_text_stay_in_the_browser_and_stay_text(visit, site, cdn):
    page, sent = visit("/coin-game/debug?language=js"), []
    page.context.on("response", lambda got: sent.append(f"{got.url} {got.request.post_data}"))
    body = f"""
        if (x + y == 2) {{
          fetch("{site}/healthz?secret").catch(() => {{}});
          fetch("{cdn.url}/secret").catch(() => {{}});
          import("{site}/static/site.js?secret").catch(() => {{}});
        }}
        console.log("<img src=x id=secret>");
        throw Error("<b id=secret>");"""
    found = run(page, method("js", body))
    assert "<img src=x id=secret>" in found["words"]
    assert "<b id=secret>" in found["words"]
    page.reload()
    expect(page.get_by_text("Error: <b id=secret>")).to_be_visible()
    expect(page.locator("#secret")).to_have_count(0)
    assert any("marks=" in each for each in sent)
    assert not [each for each in sent + cdn.asked if "secret" in each]


def test_stop_then_run_again_then_leave_and_come_back(visit, cdn):
    page, asked = visit("/"), len(cdn.asked)
    page.get_by_role("link", name="Find my bug").first.click()
    page.get_by_label("Your code").fill(method("js", "/(a+)+b/.test('a'.repeat(99))"))
    page.get_by_role("link", name="JavaScript").click()
    button(page, "Run").dblclick()
    expect(page.get_by_text("Running…")).to_be_visible()
    expect(page.locator("[data-diagnosis]")).to_have_count(0)
    button(page, "Stop").click()
    expect(page.get_by_text("It was stopped")).to_be_visible()
    code = (DATA / "programs/coin-no-floor.js").read_text()
    check(run(page, code), "Look at line 2")
    page.get_by_role("link", name="Watch the replay").click()
    expect_hook(page, "position", "2,5")
    page.evaluate("history.back()")
    page.wait_for_url(re.compile("debug"), wait_until="commit")
    page.reload()
    expect(page.get_by_label("Your code")).to_have_value(code)
    assert cdn.asked[asked:] == []


@pytest.mark.parametrize(("code", "said"), [(" ", "Paste your code"), ("#" * 50_001, "too long")])
def test_no_code_or_too_much(visit, code, said):
    page = visit("/coin-game/debug")
    page.get_by_label("Your code").fill(code)
    button(page, "Run").click()
    expect(page.get_by_text(said)).to_be_visible()
    expect(page.get_by_label("Your code")).to_have_value(code)


@pytest.mark.parametrize("mode", ["htmx", "no script"])
def test_with_no_runtime_the_judge_runs_the_cases(visit, cdn, tmp_path, mode):
    with serve(tmp_path / "log", RUNTIME_URL=f"{cdn.url}/nothing") as server:
        page = visit(f"{server.url}/coin-game/debug?language=cpp", mode)
        if mode == "htmx":
            expect(page.get_by_text(re.compile(r"28\sMB"))).to_be_visible()
            page.get_by_label("Your code").fill("int x;")
            button(page, "Run").click()
        page.get_by_role("link", name="Run a few cases on the judge").click()
        expect(page.locator("[data-case]")).to_have_count(16)
        for case in page.locator("[data-case]").all():
            x, y = map(int, case.get_attribute("data-case").split(","))
            case.get_by_label("Alice" if min(x, (y - 1) // 4) % 2 else "Bob").check()
        button(page, "Check these answers").click()
        expect(page.get_by_text("y is a multiple of 4")).to_be_in_viewport()
        expect_hook(page, "right", 9)
