"""Why a learner's Python gave no answer, and whether the limit may be ours."""

import ast
import errno
import re
import signal
import sys
import traceback
from types import FrameType

Fault = tuple[str, str, int]  # Its kind, its text and the learner's line.

FILE = "code.py"
USUAL_DEPTH = 1000  # Python's own limit of recursion, which Codeforces leaves as it is.
ON_JUDGES_ONLY = ("numpy", "scipy", "sortedcontainers", "__pypy__", "pypyjit", "precompiled")
# What LeetCode imports unasked, and people therefore forget elsewhere.
USUAL_NAMES = {
    "typing": "List Dict Set Tuple Optional Iterable Any",
    "collections": "Counter defaultdict deque",
    "functools": "cache lru_cache reduce",
    "math": "floor ceil gcd sqrt inf",
    "sys": "stdin stdout",
    "os": "",
}
NAMES_ON_LEETCODE = ("array", "SortedList", "SortedDict", "SortedSet", "sortedcontainers")
PYTHON_2_NAMES = (
    *("xrange", "raw_input", "unicode", "long", "unichr", "basestring", "cmp"),
    *("maxint", "iteritems", "itervalues", "iterkeys", "has_key", "izip", "imap", "ifilter"),
    *("Queue", "cStringIO", "StringIO", "__builtin__", "future_builtins"),
)
PYTHON_2_SYNTAX = re.compile(r"\bprint\s+[^\s(=]|\bexcept\s+\w+\s*,|\dL\b|<>|`\w+`")
NOT_IN_A_BROWSER = (errno.ENOSYS, errno.ENOTSUP, errno.ENODEV)


class Interrupted(BaseException):
    """The meter has stopped the code."""


def interrupt(_: int, frame: FrameType | None) -> None:
    """Only while the learner's code is under way, so that our own always finishes."""
    if frame and any(each.f_code.co_filename == FILE for each, _ in traceback.walk_stack(frame)):
        raise Interrupted


def syntax_fault(error: SyntaxError | ValueError, source: str) -> Fault:
    line = getattr(error, "lineno", None) or 0
    text = "".join(source.split("\n")[line - 1 : line])
    kind = "python-2" if PYTHON_2_SYNTAX.search(text.partition("#")[0]) else "compile"
    return kind, f"{type(error).__name__}: {getattr(error, 'msg', error)}", line


def fault_of(error: BaseException, source: str, is_method: bool = False) -> Fault:
    lines = _take_lines(error)
    line = lines[-1] if lines else 0
    if isinstance(error, Interrupted):
        return "interrupted", "", _loop_around(lines, source) or line
    if isinstance(error, NameError) and not is_method and (module := _home_of(error.name or "")):
        return "no-import", module, line
    if isinstance(error, FileNotFoundError) and not is_method:
        return "file", str(error.filename), line
    kind = _kind_of(error, is_method)
    return kind, f"{type(error).__name__}: {error}".removesuffix(": "), line


def _home_of(name: str) -> str:
    """The import that a name needs, if it is a well-known one."""
    if name in USUAL_NAMES:
        return f"import {name}"
    homes = (home for home, names in USUAL_NAMES.items() if name in names.split())
    return next((f"from {home} import {name}" for home in homes), "")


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


def _kind_of(error: BaseException, is_method: bool) -> str:
    name = getattr(error, "name_from", None) or getattr(error, "name", None)
    if isinstance(error, NameError | AttributeError | ImportError) and name in PYTHON_2_NAMES:
        return "python-2"
    match error:
        case NameError() if is_method and name in NAMES_ON_LEETCODE:
            return "unsupported"
        case EOFError():
            return "no-input" if is_method else "past-the-end"
        case AssertionError():
            return "assert"
        case RecursionError():
            # PyPy, which Codeforces has too, goes deeper than Python's usual limit.
            return "recursion" if sys.getrecursionlimit() > USUAL_DEPTH else "deep"
        case MemoryError():
            return "memory"
        # The judge's Python is older, and runs on a whole computer.
        case ImportError(name=str(module)):
            known = module.partition(".")[0] in (*ON_JUDGES_ONLY, *sys.stdlib_module_names)
            return "unsupported" if known else "crash"
        case OSError(errno=number) if number in NOT_IN_A_BROWSER:
            return "unsupported"
        case OverflowError() if re.search("ssize_t|index-sized|C long", str(error)):
            return "unsupported"  # These have 32 bits here.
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
