"""The languages that run in a browser, what they need, and what the worker is told."""

from typing import NamedTuple

from webapp.problems.judges import C_SETTING
from webapp.problems.problem import Problem

# npm packages. Any static server can stand in for the CDN, so only their own files are used.
PACKAGES = {
    "pyodide": "pyodide@314.0.8",
    "clang": "@yowasp/clang@22.0.0-git20695-13",
    "wasi": "@bjorn3/browser_wasi_shim@0.4.2",
    "acorn": "acorn@8.19.2",
    "acorn-walk": "acorn-walk@8.3.5",
    "lodash": "lodash@4.17.21",
}
EDITOR = "prism-code-editor@5.4.0"  # The page loads this one, and the worker the others.


class Limits(NamedTuple):
    code_characters: int = 50_000
    output_characters: int = 1_000_000  # For one call of a method, or one run of a whole program.
    case_seconds: int = 2
    run_seconds: int = 8
    step_rows: int = 100  # Half from the start of a long run, and half from its end.
    followed_lines: int = 50_000
    value_characters: int = 60


LIMITS = Limits()


class Runtime(NamedTuple):
    extension: str
    name: str
    runs_on: str
    download: str  # What the first run fetches,
    size: str  # and how much that is.
    search_seconds: int


RUNTIMES = {
    runtime.extension: runtime
    for runtime in (
        Runtime("py", "Python", "Python 3.14", "Python 3", "7 MB", 8),
        Runtime("cpp", "C++", "clang", "the compiler", "28 MB", 30),
        Runtime("c", "C", "clang", "the compiler", "28 MB", 30),
        Runtime("js", "JavaScript", "your browser's JavaScript", "a parser", "60 KB", 8),
    )
}


def package_urls(runtime_url: str) -> dict[str, str]:
    return {name: f"{runtime_url}/{package}/" for name, package in PACKAGES.items()}


def task_of(problem: Problem, runtime_url: str) -> dict[str, object]:
    """The Task of static/runner/protocol.js."""
    return {
        "methods": problem.methods,
        "numbers": problem.numbers,
        "judge": problem.judge._asdict(),
        "c": C_SETTING._asdict(),
        "limits": LIMITS._asdict(),
        "packages": package_urls(runtime_url),
    }
