"""What the worker makes of C and C++, and of the compiler's messages."""

import pytest

from webapp.checker.runner import task_of
from webapp.problems import PROBLEMS

MODULES = " ".join(
    f"worker/languages/clang/{name}.js" for name in ("dialect", "messages", "copies", "syntax")
)
FAULT = """(errors, job) => faultIn(errors.replaceAll("FILE", "code.cpp"), job, {
    isCpp: true,
    usualNames: new Map([["cin", ["iostream"]]]),
})"""


def job_of(game, code):
    return {"code": code, "task": task_of(PROBLEMS[game], "")}


@pytest.mark.parametrize(
    ("game", "code", "compiled"),
    [
        ("coin-game", "long a = 1L; long long b;", "long long a = 1LL; long long b;"),
        ("coin-game", 'printf("%ld long", LONG_MAX);', 'printf("%lld long", LLONG_MAX);'),
        ("coin-game", "long double d; // long", "long double d; // long"),
        ("wallet-exchange", "long a = 1L;", "long a = 1L;"),
        ("wallet-exchange", 'main() { scanf("%I64d"); }', 'signed main() { scanf("%lld"); }'),
        ("wallet-exchange", "int\nmain() {}", "int\nmain() {}"),
    ],
)
def test_code_means_what_it_means_on_its_judge(call, game, code, compiled):
    assert call(MODULES, "asJudgeReadsIt", job_of(game, code)) == compiled


@pytest.mark.parametrize(
    ("errors", "kind", "line"),
    [
        ("FILE:1:9: error: expected ';' after expression", "compile", 1),
        ("FILE:1:9: error: use of undeclared identifier 'moves'", "compile", 1),
        ("FILE:2:9: error: redefinition of 'a'\nvector:7:1: note: previous", "compile", 2),
        ("vector:7:1: error: expected a type\nFILE:1:9: note: from here", "compile", 1),
        ("wasm-ld: error: code.o: undefined symbol: b", "compile", 2),
        ("wasm-ld: error: initial memory too small", "large", 0),
        ("the compiler gave up", "compile", 0),
    ],
)
def test_an_error_has_its_kind_and_its_line(call, errors, kind, line):
    job = job_of("wallet-exchange", "int a\n__int128 b")
    fault = call(MODULES, FAULT, errors, job)
    assert (fault["kind"], fault["line"]) == (kind, line)


def test_only_the_warnings_that_name_a_slip_in_used_code_are_passed_on(call):
    code = "void unused() { a; }\nint main() {\nb;\nc;\nd;\n}"
    flags = {1: "empty-body", 2: "sign-compare", 3: "logical-op-parentheses"}
    flags |= {4: "empty-body", 5: "uninitialized"}
    messages = [f"code.cpp:{line}:1: warning: odd [-W{flag}]" for line, flag in flags.items()]
    notes = call(MODULES, "notesIn", "\n".join(messages), {"code": code, "task": {"methods": []}})
    assert {name: (note["line"], note["text"]) for name, note in notes.items()} == {
        "ifRight": (5, "odd"),
        "slip": (4, "odd"),
    }


def test_only_the_bodies_of_functions_are_copied(call):
    bodies = ["{ if (a) { return 1; } }", "{ return {}; }"]
    code = f"""#define EACH(i) \\\n for (;;) {{
        int a[] = {{1}}, b = (2);
        struct S {{ int f() const {bodies[0]} }};
        S g(int n) {bodies[1]}"""
    function = "(code) => bodiesIn(code).map(({ start, end }) => code.slice(start, end))"
    assert call(MODULES, function, code) == bodies


@pytest.mark.parametrize(
    ("game", "code", "needs_std"),
    [
        ("wallet-exchange", "cin >> t;", True),
        ("wallet-exchange", "cin >> t; // using namespace std;", True),
        ("wallet-exchange", "cin >> t; using namespace std;", False),
        ("coin-game", "cin >> t;", False),
    ],
)
def test_std_is_advised_only_where_nobody_has_added_it(call, game, code, needs_std):
    job = job_of(game, code)
    fault = call(MODULES, FAULT, "FILE:1:1: error: use of undeclared identifier 'cin'", job)
    assert (fault.get("advice") == {"kind": "needs-std", "found": "cin"}) == needs_std
