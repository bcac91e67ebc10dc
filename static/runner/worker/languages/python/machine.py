"""Makes Pyodide behave like a judge's computer, and like a fresh one for each run."""

import builtins
import functools
import importlib.util
import io
import os
import sys
import threading
from types import ModuleType
from typing import Any, NoReturn

INPUT = "/tmp/standard-input"
OUTPUT = os.dup(1)
_input_file = os.open(INPUT, os.O_WRONLY | os.O_CREAT)
BUFFER = 8192  # Bytes, as in the judges' Python.
DEEPEST = 1_000_000  # More calls would fill the memory.

_import, _set_recursion_limit = builtins.__import__, sys.setrecursionlimit
_as_found: dict[str, list[tuple[Any, dict[str, Any]]]] = {}  # A module and its classes, by name.
_ALWAYS = ("builtins", "sys")
_in_use: set[str] = set()  # The modules that the latest run could change.


class QuickExit(BaseException):
    """The program has called os._exit."""

    def __init__(self, code: int) -> None:
        self.code = code


def reset(text: str, is_buffered: bool, depth: int, most_depth: int) -> None:
    """Real files, since fast programs read and write by file number."""
    if _in_use:  # A program may be run a thousand times, and most import nothing.
        restore()
    os.ftruncate(_input_file, 0)
    os.pwrite(_input_file, text.encode(), 0)
    if source := os.open(INPUT, os.O_RDONLY):  # It is 0 already if the last run closed that.
        os.dup2(source, 0)
        os.close(source)
    os.dup2(OUTPUT, 1)
    output: Any = io.FileIO(1, "w", closefd=False)
    output = io.BufferedWriter(output, BUFFER) if is_buffered else output
    stdout = io.TextIOWrapper(output, "utf-8", write_through=not is_buffered)
    stdin = io.TextIOWrapper(io.BufferedReader(io.FileIO(0, closefd=False), BUFFER), "utf-8")
    # open() takes longer, but would set these. Templates for quick input and output ask for them.
    vars(stdin)["mode"], vars(stdout)["mode"] = "r", "w"
    vars(sys).update(stdin=stdin, __stdin__=stdin, stdout=stdout, __stdout__=stdout)
    sys.setrecursionlimit = lambda limit: _set_recursion_limit(min(limit, most_depth))
    sys.setrecursionlimit(depth)


def flush_output() -> None:
    stream: Any
    for stream in (sys.stdout, sys.__stdout__):
        try:
            stream.flush()
        except Exception:  # It may be closed, or be a class of the learner's.
            continue


def drop_output() -> None:
    """What was printed and not flushed is lost at a quick exit."""
    with open(os.devnull, "w") as nowhere:
        os.dup2(nowhere.fileno(), 1)


def restore() -> None:
    """Undoes what the latest run did to the modules that it could reach."""
    for module, before in (*_as_found["builtins"], *_as_found["sys"]):
        module.__dict__.update(before)  # First, since the rest of this function uses them.
    _set_recursion_limit(1000)
    for holder, before in [each for name in (*_ALWAYS, *_in_use) for each in _as_found[name]]:
        now = vars(holder)
        if now == before:
            continue
        for name in now.keys() - before.keys():
            if not isinstance(now[name], ModuleType):  # A package gains its parts as they load.
                delattr(holder, name)
        for name in before:
            if now.get(name) is not before[name]:
                setattr(holder, name, before[name])
    _in_use.clear()


def _watch(name: str) -> None:
    if name not in _as_found and (module := sys.modules.get(name)):
        classes = [each for each in vars(module).values() if isinstance(each, type)]
        own = [each for each in classes if each.__module__ == name and name not in _ALWAYS]
        _as_found[name] = [(each, dict(vars(each))) for each in (module, *own)]
    if name in _as_found:
        _in_use.add(name)


def _import_and_watch(name: str, *arguments: Any, **options: Any) -> ModuleType:
    module = _import(name, *arguments, **options)
    if sys._getframe(1).f_globals.get("__name__") == "__main__":
        _watch(name)
        _watch(module.__name__)
    return module


def judge_names(modules: tuple[str, ...]) -> dict[str, Any]:
    """What LeetCode imports unasked."""
    names = _imported(modules) | {"stdin": sys.stdin, "stdout": sys.stdout}
    for name in modules:
        _watch(name)
    return names | {"setrecursionlimit": sys.setrecursionlimit}


@functools.cache
def _imported(modules: tuple[str, ...]) -> dict[str, Any]:
    names: dict[str, Any] = {}
    for module in modules:
        exec(f"from {module} import *", names)
    exec(f"import {', '.join(modules)}", names)
    return names


def _exit(code: int) -> NoReturn:
    raise QuickExit(code)


def _cache_in_python() -> Any:
    """The usual cache is written in C, so each call through it fills the browser's small stack."""
    spec: Any = functools.__spec__
    copy = importlib.util.module_from_spec(spec)
    modules: dict[str, Any] = sys.modules
    in_c, modules["_functools"] = modules["_functools"], None
    spec.loader.exec_module(copy)
    modules["_functools"] = in_c
    return copy._lru_cache_wrapper


os.remove("/dev/stdin")
os.symlink(INPUT, "/dev/stdin")
vars(os)["_exit"] = _exit
vars(functools)["_lru_cache_wrapper"] = _cache_in_python()
# A browser's Python has no threads. Programs start one only to get a deeper stack.
threading.Thread.start = threading.Thread.run  # type: ignore[method-assign]
threading.Thread.join = lambda *_: None  # type: ignore[method-assign]
threading.stack_size = lambda *_: 0
vars(builtins)["__import__"] = _import_and_watch
_watch("builtins")
_watch("sys")
