"""Runs a learner's Python inside Pyodide, as a judge would. python.js is the other half."""

import ast
import atexit
import os
import signal
import sys
import threading
import traceback
from collections.abc import Callable
from functools import cache
from types import FrameType
from typing import Any

Fault = tuple[str, str, int]  # Its kind, its text and the learner's line.

FILE = "code.py"
INPUT = "/tmp/input.txt"
OUTPUT = os.dup(1)
METHODS = ("winningPlayer", "losingPlayer")
# What LeetCode imports unasked. builtins comes after math, so that pow takes three numbers.
JUDGE_MODULES = (
    *("string", "re", "datetime", "collections", "heapq", "bisect", "copy", "math", "random"),
    *("statistics", "itertools", "functools", "operator", "io", "sys", "json", "builtins"),
    "typing",
)
ON_JUDGES_ONLY = ("numpy", "sortedcontainers", "resource", "__pypy__")
# Each call through @cache uses the browser's own stack, and Pyodide dies when that is full.
DEEPEST_WITH_CACHE = 250
set_recursion_limit = sys.setrecursionlimit


class Interrupted(BaseException):
    """The meter has stopped the code."""


def interrupt(_: int, frame: FrameType | None) -> None:
    """Only while the learner's code is under way, so that this file's own always finishes."""
    if frame and any(each.f_code.co_filename == FILE for each, _ in traceback.walk_stack(frame)):
        raise Interrupted


@cache
def judge_names() -> dict[str, Any]:
    names: dict[str, Any] = {}
    for module in JUDGE_MODULES:
        exec(f"from {module} import *", names)
    exec(f"import {', '.join(JUDGE_MODULES)}", names)
    for name in ("stdin", "stdout"):  # These change from run to run.
        del names[name]
    return names


def reset(text: str) -> None:
    """Real files, since fast programs read and write by file number."""
    with open(INPUT, "w") as file:
        file.write(text)
    if source := os.open(INPUT, os.O_RDONLY):  # It is 0 already if the last run closed that.
        os.dup2(source, 0)
        os.close(source)
    os.dup2(OUTPUT, 1)
    sys.stdin = sys.__stdin__ = open(0, closefd=False)  # type: ignore[misc]  # noqa: SIM115
    sys.stdout = sys.__stdout__ = open(1, "w", 1, closefd=False)  # type: ignore[misc]  # noqa: SIM115


class Program:
    def __init__(self, source: str) -> None:
        self.source = source
        self.names: dict[str, Any] = {}

    def compile(self) -> Fault | None:
        try:
            self.code = compile(self.source, FILE, "exec")
        except SyntaxError as error:
            return "compile", f"{type(error).__name__}: {error.msg}", error.lineno or 0
        return None

    def run(self, text: str) -> Fault | None:
        """As a whole program, with `text` as its input."""
        reset(text)
        self._limit_recursion()
        self.names = {"__name__": "__main__"}
        try:
            self._execute()
            atexit._run_exitfuncs()
            if not sys.stdout.closed:
                sys.stdout.flush()
        except BaseException as error:
            atexit._clear()
            return self._fault(error)
        finally:
            self.names.clear()  # Closes and flushes any files of its own, as an exit would.
        return None

    def _limit_recursion(self) -> None:
        deepest = DEEPEST_WITH_CACHE if "cache" in self.source else sys.maxsize
        sys.setrecursionlimit = lambda limit: set_recursion_limit(min(limit, deepest))
        sys.setrecursionlimit(1000)

    def _execute(self) -> None:
        try:
            exec(self.code, self.names)
        except SystemExit as leaving:
            if leaving.code:
                raise

    def start(self) -> Fault | None:
        """As LeetCode's editor holds it: finds the method that `ask` calls."""
        reset("")
        self._limit_recursion()
        self.names = {**judge_names(), "__name__": "solution"}
        self.names["setrecursionlimit"] = sys.setrecursionlimit
        try:
            exec(self.code, self.names)
        except BaseException as error:
            return self._fault(error)
        self.solution: Callable[[], object] = self.names.get("Solution", object)
        self.method = next((name for name in METHODS if hasattr(self.solution, name)), "")
        return None if self.method else ("no-method", "", 0)

    def ask(self, x: int, y: int) -> str | Fault:
        try:
            answer = getattr(self.solution(), self.method)(x, y)
            if isinstance(answer, str):
                return str(answer)
            return "none" if answer is None else "other", repr(answer)[:200], 0
        except BaseException as error:
            return self._fault(error)

    def _fault(self, error: BaseException) -> Fault:
        frames = traceback.walk_tb(error.__traceback__)
        lines = [line for frame, line in frames if frame.f_code.co_filename == FILE and line]
        line = lines[-1] if lines else 0
        if isinstance(error, Interrupted):
            return "interrupted", "", self._loop_around(lines) or line
        text = f"{type(error).__name__}: {error}".removesuffix(": ")
        is_our_gap = isinstance(error, ImportError) and error.name in ON_JUDGES_ONLY
        return "unsupported" if is_our_gap else "crash", text, line

    def _loop_around(self, lines: list[int]) -> int:
        """The first line of the innermost `while` that holds one of these lines, or 0."""
        loops = [node for node in ast.walk(ast.parse(self.source)) if isinstance(node, ast.While)]
        for line in dict.fromkeys(reversed(lines)):
            starts = [
                loop.lineno for loop in loops if loop.lineno <= line <= (loop.end_lineno or 0)
            ]
            if starts:
                return max(starts)
        return 0


signal.signal(signal.SIGINT, interrupt)
os.remove("/dev/stdin")
os.symlink(INPUT, "/dev/stdin")
# A browser's Python has no threads. Programs start one only to get a deeper stack.
threading.Thread.start = threading.Thread.run  # type: ignore[method-assign]
threading.Thread.join = lambda *_: None  # type: ignore[method-assign]
threading.stack_size = lambda *_: 0
