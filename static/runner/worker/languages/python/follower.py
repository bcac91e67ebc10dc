"""Follows a learner's Python line by line, and tells the Watcher what each line did."""

import ast
import json
import os
import re
import sys
from collections.abc import Callable, Iterator
from types import CodeType, FrameType
from typing import Any, NamedTuple

from values import describe, members_of

OnStep = Callable[[int, str], None]  # A line, and as JSON its Row or the function that `ends`.

TOOL = 4  # One of Python's free numbers for a monitoring tool.
TEST = "__test__"
READS_INPUT = re.compile(r"\b(input|readline|stdin|next)\b")
STREAM_METHODS = {"read", "readline", "write", "flush"}
NO_STEP = (ast.Import, ast.ImportFrom, ast.FunctionDef, ast.ClassDef)

monitoring: Any = vars(sys)["monitoring"]  # The project's own Python is too old to know it.
monitoring.use_tool_id(TOOL, "steps")
EVENTS = monitoring.events


def lines_of(node: ast.stmt) -> range:
    return range(node.lineno, (node.end_lineno or 0) + 1)


def is_noise(node: ast.stmt) -> bool:
    """A template's own way to read and print."""
    if isinstance(node, ast.ClassDef) and node.name != "Solution":
        return any(getattr(each, "name", "") in STREAM_METHODS for each in node.body)
    if isinstance(node, ast.FunctionDef) and isinstance(node.body[0], ast.Return):
        return bool(READS_INPUT.search(ast.unparse(node.body[0])))
    return isinstance(node, ast.FunctionDef) and node.name in ("print", "input")


def functions_in(code: CodeType) -> Iterator[CodeType]:
    yield code
    for each in code.co_consts:
        if isinstance(each, CodeType) and each.co_name not in ("<genexpr>", "__annotate__"):
            yield from functions_in(each)


def value_of(frame: FrameType, name: str) -> Any:
    own = frame.f_locals
    if name.startswith("self."):
        return members_of(own.get("self")).get(name.removeprefix("self."), ...)
    is_own = name in own or name in frame.f_code.co_varnames
    return (own if is_own else frame.f_globals).get(name, ...)


class Line(NamedTuple):
    """A line that is under way, and what stood there before it."""

    number: int
    values: dict[str, str | None]


class Follower:
    """A row is told once its line has ended, so values come in the order in which they were set."""

    def __init__(self, source: str, tree: ast.Module, on_step: OnStep) -> None:
        """It changes `tree`, so that each condition passes through `test`."""
        self.on_step = on_step
        self.text = source.split("\n")
        statements = [node for node in ast.walk(tree) if isinstance(node, ast.stmt)]
        self.noise = {line for node in statements if is_noise(node) for line in lines_of(node)}
        self.silent = self.noise | {node.lineno for node in statements if isinstance(node, NO_STEP)}
        loops = (node for node in statements if isinstance(node, ast.For | ast.While))
        self.in_loop = {line for node in loops for line in lines_of(node)}
        for node in list(ast.walk(tree)):
            if isinstance(node, ast.If | ast.While | ast.IfExp) and node.lineno not in self.noise:
                arguments = [ast.Constant(node.test.lineno), node.test]
                call = ast.Call(ast.Name(TEST, ast.Load()), arguments, [])
                node.test = ast.copy_location(call, node.test)
        ast.fix_missing_locations(tree)
        self.under_way: dict[FrameType, Line] = {}
        self.has_read = False

    def watch(self, code: CodeType) -> None:
        self.functions = [
            each
            for each in functions_in(code)
            if each is code or not (each.co_firstlineno in self.noise or self._is_reader(each))
        ]

    def _is_reader(self, code: CodeType) -> bool:
        return code.co_name == "<lambda>" and bool(READS_INPUT.search(" ".join(code.co_names)))

    def test(self, line: int, value: object) -> bool:
        is_true = bool(value)
        if self.has_read:
            self.on_step(line, json.dumps({"tests": [is_true]}))
        return is_true

    def __enter__(self) -> None:
        self.has_read = not os.fstat(0).st_size
        monitoring.register_callback(TOOL, EVENTS.PY_START, self._on_call)
        monitoring.register_callback(TOOL, EVENTS.LINE, self._on_line)
        monitoring.register_callback(TOOL, EVENTS.PY_RETURN, self._on_return)
        for code in self.functions:
            monitoring.set_local_events(
                TOOL, code, EVENTS.PY_START | EVENTS.LINE | EVENTS.PY_RETURN
            )

    def __exit__(self, *_: object) -> None:
        for code in self.functions:
            monitoring.set_local_events(TOOL, code, 0)
        for frame in list(self.under_way)[-1:]:  # The line that crashed, or left.
            self._end_line(frame)
        self.under_way.clear()

    def _next_time(self) -> object:
        """Until the input is read, each place is seen only once, so filling a table stays quick."""
        if not self.has_read and os.lseek(0, 0, os.SEEK_CUR):
            self.has_read = True
            monitoring.restart_events()
        return None if self.has_read else monitoring.DISABLE

    def _on_call(self, code: CodeType, _: int) -> object:
        next_time = self._next_time()
        values = self._values(sys._getframe(1), list(code.co_varnames[: code.co_argcount]))
        if self.has_read and any(values.values()):
            # A decorator is the first line of a function, but the names stand on its `def`.
            lines = range(code.co_firstlineno, len(self.text) + 1)
            line = next(each for each in lines if not self.text[each - 1].lstrip().startswith("@"))
            self._tell(line, values, None)
        return next_time

    def _on_line(self, _: CodeType, line: int) -> object:
        frame, next_time = sys._getframe(1), self._next_time()
        self._end_line(frame)
        if line not in self.silent:
            names = re.findall(r"(?:self\.)?\w+", self.text[line - 1])
            self.under_way[frame] = Line(line, self._values(frame, names))
        return next_time

    def _on_return(self, code: CodeType, _: int, value: object) -> object:
        next_time = self._next_time()
        self._end_line(sys._getframe(1), None if value is None else describe(value))
        if value is None:
            self.on_step(0, json.dumps({"ends": code.co_name}))
        return next_time

    def _end_line(self, frame: FrameType, returned: str | None = None) -> None:
        line = self.under_way.pop(frame, None)
        if not line or (line.number in self.in_loop and not self.has_read):
            return
        after = self._values(frame, list(line.values))
        changed = {name: text for name, text in after.items() if text != line.values[name]}
        self._tell(line.number, changed, returned)

    def _tell(self, line: int, values: dict[str, str | None], returned: str | None) -> None:
        row = {"values": [pair for pair in values.items() if pair[1]], "returned": returned}
        self.on_step(line, json.dumps(row))

    def _values(self, frame: FrameType, names: list[str]) -> dict[str, str | None]:
        return {name: describe(value_of(frame, name)) for name in names if name != "__name__"}
