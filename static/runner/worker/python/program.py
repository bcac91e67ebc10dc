"""Runs a learner's Python inside Pyodide, as a judge would. python.js is the other half."""

import atexit
import json
import re
from collections.abc import Callable
from contextlib import AbstractContextManager, nullcontext
from typing import Any

import machine
from faults import FILE, USUAL_DEPTH, Fault, fault_of, syntax_fault
from follower import Follower, OnStep

LEETCODE_DEPTH = 100_000  # LeetCode raises Python's limit of recursion.
# A call through a built-in, such as any(), uses the browser's own stack, and Pyodide dies when
# that is full. An edit that recurses for ever must not end the search.
EDIT_DEPTH = 200


class Program:
    def __init__(
        self, source: str, judge: str, is_edit: bool = False, on_step: OnStep | None = None
    ) -> None:
        self.source, self.is_edit, self.on_step = source, is_edit, on_step
        self.judge: dict[str, list[str]] = json.loads(judge)
        self.following: AbstractContextManager[None] = nullcontext()

    def compile(self) -> Fault | None:
        machine.restore()
        machine.remove_files()
        try:
            self.code = compile(self.source, FILE, "exec")
        except (SyntaxError, ValueError) as error:
            return syntax_fault(error, self.source)
        if self.on_step:
            self.following = Follower(self.source, self.code, self.on_step)
        return None

    def _reset(self, text: str, depth: int, is_buffered: bool) -> None:
        most = EDIT_DEPTH if self.is_edit else machine.DEEPEST
        machine.reset(text, is_buffered, min(depth, most), most)

    def run(self, text: str) -> Fault | None:
        """As a whole program, with `text` as its input."""
        self._reset(text, USUAL_DEPTH, is_buffered=not self.on_step)
        names: dict[str, Any] = {"__name__": "__main__", "__file__": FILE}
        try:
            with self.following:
                self._execute(names)
            atexit._run_exitfuncs()
        except machine.QuickExit as leaving:
            machine.drop_output()
            return fault_of(SystemExit(leaving.code), self.source) if leaving.code else None
        except BaseException as error:
            return fault_of(error, self.source)
        finally:
            atexit._clear()
            machine.flush_output()
            names.clear()  # Closes and flushes any files of its own, as an exit would.
        return None

    def _execute(self, names: dict[str, Any]) -> None:
        try:
            exec(self.code, names)
        except SystemExit as leaving:
            if leaving.code:
                raise

    def start(self) -> Fault | None:
        """As LeetCode's editor holds it: finds the method that `ask` calls."""
        methods = self.judge["methods"]
        if not re.search("|".join(methods), self.source):
            return "no-method", "", 0
        self._reset("", LEETCODE_DEPTH, is_buffered=False)
        names = {**machine.judge_names(tuple(self.judge["modules"])), "__name__": "solution"}
        try:
            exec(self.code, names)
        except BaseException as error:
            return fault_of(error, self.source, is_method=True)
        self.solution: Callable[[], object] = names.get("Solution", object)
        self.method = next((name for name in methods if hasattr(self.solution, name)), "")
        return None if self.method else ("no-method", "", 0)

    def ask(self, x: int, y: int) -> str | Fault:
        try:
            with self.following:
                answer = getattr(self.solution(), self.method)(x, y)
            if isinstance(answer, str):
                return str(answer)
            return "no-value" if answer is None else "other", repr(answer)[:200], 0
        except BaseException as error:
            return fault_of(error, self.source, is_method=True)
