"""Runs a learner's Python inside Pyodide, as a judge would. python.js is the other half."""

import ast
import atexit
import builtins
import json
import keyword
import os
import sys
from collections.abc import Callable
from contextlib import AbstractContextManager, nullcontext
from typing import Any

import machine
from dialect import DIVIDE, as_judge_reads_it, divide
from faults import FILE, Fault, fault_of, syntax_fault
from follower import TEST, Follower, OnStep

# A call through a built-in, such as any(), uses the browser's own stack, and Pyodide dies when
# that is full. An edit that recurses for ever must not end the search.
EDIT_DEPTH = 200


def _lines_of_names(tree: ast.AST) -> dict[str, int]:
    """Each name that the code has, with a line on which it stands."""
    return {
        node.id if isinstance(node, ast.Name) else node.name: node.lineno
        for node in ast.walk(tree)
        if isinstance(node, ast.FunctionDef | ast.Name)
    }


class Program:
    def __init__(
        self, source: str, task: str, is_edit: bool, is_python_2: bool, on_step: OnStep | None
    ) -> None:
        self.source, self.is_edit, self.is_python_2 = source, is_edit, is_python_2
        self.on_step = on_step
        self.task: dict[str, Any] = json.loads(task)
        self.following: AbstractContextManager[None] = nullcontext()
        self.names: dict[str, Any] = {"__name__": "__main__", "__file__": FILE, DIVIDE: divide}
        self.lines: dict[str, int] = {}

    @staticmethod
    def names_in(owner: str | None) -> str:
        """The names of a module or a built-in type, or with no owner those that need none."""
        if owner:
            return " ".join(dir(sys.modules.get(owner) or getattr(builtins, owner, None)))
        return " ".join([*keyword.kwlist, *dir(builtins), *sys.stdlib_module_names])

    def compile(self) -> Fault | None:
        machine.restore()
        try:
            tree = ast.parse(self.source, FILE)
            if self.task["methods"]:
                self.lines = _lines_of_names(tree)
            follower = Follower(self.source, tree, self.on_step) if self.on_step else None
            self.code = compile(as_judge_reads_it(tree, self.is_python_2), FILE, "exec")
        except (SyntaxError, ValueError) as error:
            return syntax_fault(error, self.source)
        if follower:
            follower.watch(self.code)
            self.following, self.names[TEST] = follower, follower.test
        return None

    def _reset(self, text: str, is_buffered: bool) -> None:
        most = EDIT_DEPTH if self.is_edit else machine.DEEPEST
        machine.reset(text, is_buffered, min(self.task["judge"]["python_depth"], most), most)

    def run(self, text: str) -> Fault | None:
        """As a whole program, with `text` as its input."""
        self._reset(text, is_buffered=not self.on_step)
        names = dict(self.names)
        try:
            with self.following:
                self._execute(names)
            atexit._run_exitfuncs()
        except machine.QuickExit as leaving:
            machine.drop_output()
            return ("crash", f"SystemExit: {leaving.code}", 0) if leaving.code else None
        except BaseException as error:
            return fault_of(error, self.source, self.task)
        finally:
            atexit._clear()
            machine.flush_output()
            names.clear()  # Closes and flushes any files of its own, as an exit would.
        return None

    def remove_files(self) -> str:
        """Those that the run wrote. It gives the name of one of them, or nothing."""
        names = [name for name in os.listdir() if os.path.isfile(name)]
        for name in names:
            os.remove(name)
        return names[0] if names else ""

    def _execute(self, names: dict[str, Any]) -> None:
        try:
            exec(self.code, names)
        except SystemExit as leaving:
            if leaving.code:
                raise

    def start(self) -> str | Fault:
        """As LeetCode's editor holds it. Gives the name of the method that `ask` calls, if any."""
        methods = self.task["methods"]
        if not self.lines.keys() & methods:
            return ""
        self._reset("", is_buffered=False)
        names = machine.judge_names(tuple(self.task["judge"]["python_modules"])) | self.names
        try:
            exec(self.code, names)
        except BaseException as error:
            return fault_of(error, self.source, self.task)
        self.solution: Callable[[], object] = names.get("Solution", object)
        self.method = next((name for name in methods if hasattr(self.solution, name)), "")
        return self.method

    def ask(self, x: int, y: int) -> str | Fault:
        try:
            with self.following:
                answer = getattr(self.solution(), self.method)(x, y)
            if isinstance(answer, str):
                return str(answer)
            return "no-value" if answer is None else "other", repr(answer)[:200], 0
        except BaseException as error:
            kind, text, line = fault_of(error, self.source, self.task)
            # A call that does not fit the method runs none of its lines.
            return kind, text, line or (self.lines.get(self.method, 0) if kind == "crash" else 0)
