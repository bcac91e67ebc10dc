"""Why a learner's Python gave no answer."""

import ast
import re
import signal
import sys
import traceback
from importlib import import_module
from types import FrameType
from typing import Any, Literal

Kind = Literal[
    "compile",
    "python-2",
    "stuck",
    "no-import",
    "file",
    "size",
    "no-input",
    "past-the-end",
    "assert",
    "recursion",
    "deep",
    "memory",
    "crash",
    "no-value",
    "other",
]
Fault = tuple[Kind, str, int]  # Its kind, its text and the learner's line.

FILE = "code.py"
USUAL_DEPTH = 1000  # Python's own limit of recursion, which Codeforces leaves as it is.
# LeetCode imports these unasked, and people therefore forget them elsewhere.
USUAL_MODULES = ("collections", "functools", "math", "typing", "sys")
PYTHON_2_NAMES = (
    "xrange",
    "raw_input",
    "unicode",
    "long",
    "unichr",
    "basestring",
    "cmp",
    "maxint",
    "iteritems",
    "itervalues",
    "iterkeys",
    "has_key",
    "izip",
    "imap",
    "ifilter",
    "Queue",
    "cStringIO",
    "StringIO",
    "__builtin__",
    "future_builtins",
)
PYTHON_2_SYNTAX = re.compile(r"\bprint\s+[^\s(=]|\bexcept\s+\w+\s*,|\dL\b|<>|`\w+`")


class Interrupted(BaseException):
    """The meter has stopped the code."""


def interrupt(_: int, frame: FrameType | None) -> None:
    """Only while the learner's code is under way, so that our own always finishes."""
    if frame and any(each.f_code.co_filename == FILE for each, _ in traceback.walk_stack(frame)):
        raise Interrupted


def syntax_fault(error: SyntaxError | ValueError, source: str) -> Fault:
    line = getattr(error, "lineno", None) or 0
    text = "".join(source.split("\n")[line - 1 : line])
    bare = re.sub(r"""(["']).*?\1|#.*""", r"\1", text)
    kind: Kind = "python-2" if PYTHON_2_SYNTAX.search(bare) else "compile"
    return kind, f"{type(error).__name__}: {getattr(error, 'msg', error)}", line


def fault_of(error: BaseException, source: str, task: dict[str, Any]) -> Fault:
    is_method = bool(task["methods"])
    lines = _take_lines(error)
    line = lines[-1] if lines else 0
    if isinstance(error, Interrupted):
        return "stuck", "", _loop_around(lines, source) or line
    if isinstance(error, NameError) and not is_method and (module := _home_of(error.name or "")):
        return "no-import", module, line
    if isinstance(error, FileNotFoundError) and not is_method:
        return "file", str(error.filename), line
    return _kind_of(error, is_method), f"{type(error).__name__}: {error}".removesuffix(": "), line


def _home_of(name: str) -> str:
    """The import that a name needs, if it is a well-known one."""
    if name in (*USUAL_MODULES, "os"):
        return f"import {name}"
    for home in USUAL_MODULES:
        module = import_module(home)
        if len(name) > 2 and name in getattr(module, "__all__", dir(module)):
            return f"from {home} import {name}"
    return ""


def _take_lines(error: BaseException) -> list[int]:
    """The learner's lines in its traceback, which is let go, since its values may fill the memory.

    Python frees a chain by recursion, and a long one would fill the browser's stack. So we undo
    this one link by link, from its far end.
    """
    chain, link = [], error.__traceback__
    while link:
        chain.append(link)
        link = link.tb_next
    lines = [each.tb_lineno for each in chain if each.tb_frame.f_code.co_filename == FILE]
    while chain:
        chain.pop().tb_next = None
    return [line for line in lines if line]


def _kind_of(error: BaseException, is_method: bool) -> Kind:
    name = getattr(error, "name_from", None) or getattr(error, "name", None)
    if isinstance(error, NameError | AttributeError | ImportError) and name in PYTHON_2_NAMES:
        return "python-2"
    match error:
        case EOFError():
            return "no-input" if is_method else "past-the-end"
        case AssertionError():
            return "assert"
        case RecursionError():
            # PyPy, which Codeforces has too, goes deeper than Python's usual limit.
            return "recursion" if sys.getrecursionlimit() > USUAL_DEPTH else "deep"
        case MemoryError():
            return "memory"
        case OverflowError() if re.search("ssize_t|index-sized|C long", str(error)):
            return "size"  # These have 32 bits here.
    return "crash"


def _loop_around(lines: list[int], source: str) -> int:
    """The first line of the innermost `while` that holds one of these lines, or 0."""
    loops = [node for node in ast.walk(ast.parse(source)) if isinstance(node, ast.While)]
    for line in dict.fromkeys(reversed(lines)):
        starts = [loop.lineno for loop in loops if loop.lineno <= line <= (loop.end_lineno or 0)]
        if starts:
            return max(starts)
    return 0


signal.signal(signal.SIGINT, interrupt)
