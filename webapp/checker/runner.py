"""The server's side of a run in the browser: the worker's script, and the marks that come back."""

import json
import re
from typing import NamedTuple

from flask import current_app

from webapp.checker.output import FAULT_KINDS, Fault, Output, Stray
from webapp.inputs.form import Form
from webapp.simulation.game import Player

# npm packages. Any static server can stand in for the CDN, so only their own files are used.
PACKAGES = {
    "pyodide": "pyodide@314.0.8",
    "clang": "@yowasp/clang@22.0.0-git20695-13",
    "wasi": "@bjorn3/browser_wasi_shim@0.4.2",
    "lodash": "lodash@4.17.21",
}
LIMITS = {
    "code_characters": 50_000,
    "output_characters": 1_000_000,  # For one call of a method, or one run of a whole program.
    "case_seconds": 2,
    "run_seconds": 8,
    "total_seconds": 9,  # With the search for a faulty line.
}

_EVERY_WORKER = ("worker.js", "meter.js", "answers.js", "edits.js")
_CLANG = ("clang.js", "wasm.js"), ("judge.h", "method.h")
_MARKS: dict[str, Player | None] = {"A": "Alice", "B": "Bob", "-": None}


class Runtime(NamedTuple):
    """A language that runs in the browser."""

    extension: str
    name: str
    download: str  # What the first run fetches, if anything.
    megabytes: int
    scripts: tuple[str, ...]
    files: tuple[str, ...] = ()  # Which its scripts get as text.
    finds_line: bool = False


RUNTIMES = {
    runtime.extension: runtime
    for runtime in (
        Runtime("py", "Python", "Python 3", 7, ("python.js",), ("python.py",), finds_line=True),
        Runtime("cpp", "C++", "the compiler", 28, *_CLANG),
        Runtime("c", "C", "the compiler", 28, *_CLANG),
        Runtime("js", "JavaScript", "", 0, ("javascript.js", "node.js"), finds_line=True),
    )
}


def worker_script(runtime: Runtime, runtime_url: str) -> str:
    constants = {
        "EXTENSION": runtime.extension,
        "PACKAGES": _package_urls(runtime_url),
        "FILES": {name: _read(name) for name in runtime.files},
    }
    head = [f"const {name} = {json.dumps(value)};" for name, value in constants.items()]
    return "\n".join([*head, *map(_read, _EVERY_WORKER + runtime.scripts)])


def worker_policy(runtime_url: str) -> str:
    """A worker takes its policy from its own response. This one can reach only the packages."""
    packages = " ".join(_package_urls(runtime_url).values())
    return f"default-src 'none'; script-src {packages} 'unsafe-eval'; connect-src {packages}"


def read_marks(form: Form, cases: int) -> Output:
    """static/runner/answers.js says what each mark means."""
    marks = form.typed.get("marks", "")
    is_placed = not form.flag("unplaced")
    if not re.fullmatch("[ABab-]*", marks) or (is_placed and len(marks) > cases):
        form.errors["marks"] = "These are not the marks of a run."
        return Output([])
    fault = None
    if form.typed.get("fault"):
        line = form.number("line", 0, LIMITS["code_characters"], clamp=True)
        fault = Fault(form.option("fault", FAULT_KINDS), line=line)
    lower = re.search("[ab]", marks[:cases])
    misspelt = Stray(lower.start()) if lower else None
    return Output([_MARKS[mark] for mark in marks.upper()], fault, misspelt, is_placed=is_placed)


def _package_urls(runtime_url: str) -> dict[str, str]:
    return {name: f"{runtime_url}/{package}/" for name, package in PACKAGES.items()}


def _read(name: str) -> str:
    with current_app.open_resource(f"static/runner/{name}", "r") as file:
        return str(file.read())
