"""What each judge provides, checks and allows. The runner and the terminal's drivers read this."""

from typing import Literal, NamedTuple


class Judge(NamedTuple):
    python_modules: tuple[str, ...]  # All their names are imported unasked.
    python_depth: int  # Its limit of recursion.
    provides_headers: bool
    has_lodash: bool
    compiler: Literal["clang", "gcc"]  # LeetCode's clang refuses a function that may not return.
    checks_memory: bool  # With AddressSanitizer.
    long_bits: int
    memory_megabytes: int
    seconds: int | None  # For one run, if we know it.


LEETCODE = Judge(
    # builtins comes after math, so that pow takes three numbers.
    python_modules=(
        *("string", "re", "datetime", "collections", "heapq", "bisect", "copy", "math", "random"),
        *("statistics", "itertools", "functools", "operator", "io", "sys", "json", "builtins"),
        "typing",
    ),
    python_depth=100_000,
    provides_headers=True,
    has_lodash=True,
    compiler="clang",
    checks_memory=True,
    long_bits=64,
    memory_megabytes=512,  # It states no limit, so this one is ours.
    seconds=None,
)

CODEFORCES = Judge(
    python_modules=(),
    python_depth=1000,
    provides_headers=False,
    has_lodash=False,
    compiler="gcc",
    checks_memory=False,
    long_bits=32,
    memory_megabytes=256,
    seconds=1,
)


class CSetting(NamedTuple):
    """For C and C++ on either judge."""

    define: str = "ONLINE_JUDGE"
    stack_megabytes: int = 256
    # The usual headers, for a judge that provides them.
    cpp_headers: tuple[str, ...] = (
        *("algorithm", "array", "bit", "bitset", "cassert", "cfloat", "cinttypes", "climits"),
        *("cmath", "cstring", "ctime", "deque", "functional", "iomanip", "iostream", "list"),
        *("map", "memory", "numeric", "optional", "queue", "set", "sstream", "stack", "string"),
        *("unordered_map", "unordered_set", "vector"),
    )
    c_headers: tuple[str, ...] = (
        *("assert.h", "ctype.h", "limits.h", "math.h", "stdbool.h", "stdint.h", "stdio.h"),
        *("stdlib.h", "string.h"),
    )


C_SETTING = CSetting()
