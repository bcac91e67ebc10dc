"""What each judge provides, checks and allows. The runner and the terminal's drivers read this."""

from collections.abc import Mapping
from typing import Literal, NamedTuple


class Judge(NamedTuple):
    python_modules: tuple[str, ...]  # All their names are imported unasked.
    python_depth: int  # Its limit of recursion.
    menu: dict[str, str]  # What it calls each language, and its older versions of some.
    provides_headers: bool
    has_lodash: bool
    compiler: Literal["clang", "gcc"]  # For C++.
    c_options: tuple[str, ...]  # With these, our clang is as strict as its compilers.
    cpp_options: tuple[str, ...]
    checks_memory: bool  # With AddressSanitizer.
    long_bits: int
    memory_megabytes: int
    seconds: int | None  # For one run, if we know it.


LEETCODE = Judge(
    # builtins comes after math, so that pow takes three numbers.
    python_modules=(
        "string",
        "re",
        "datetime",
        "collections",
        "heapq",
        "bisect",
        "copy",
        "math",
        "random",
        "statistics",
        "itertools",
        "functools",
        "operator",
        "io",
        "sys",
        "json",
        "builtins",
        "typing",
        "array",
    ),
    python_depth=100_000,
    menu={"py": "Python3", "cpp": "C++", "c": "C", "js": "JavaScript"},
    provides_headers=True,
    has_lodash=True,
    compiler="clang",
    c_options=("-Werror=return-type", "-Wno-error=implicit-function-declaration"),
    cpp_options=("-Werror=return-type", "-fsanitize=signed-integer-overflow"),
    checks_memory=True,
    long_bits=64,
    memory_megabytes=512,  # It states no limit, so this one is ours.
    seconds=None,
)

CODEFORCES = Judge(
    python_modules=(),
    python_depth=1000,
    menu={
        "py": "Python 3, or PyPy 3",
        "cpp": "GNU G++23",
        "c": "GNU GCC C11",
        "js": "Node.js 15.8.0",
        "js-older": "JavaScript V8 4.8.0",
    },
    provides_headers=False,
    has_lodash=False,
    compiler="gcc",
    c_options=("-Wno-implicit",),
    cpp_options=(
        "-Wno-error=c++11-narrowing",
        "-Wno-register",
        "-Wno-reserved-user-defined-literal",
    ),
    checks_memory=False,
    long_bits=32,
    memory_megabytes=256,
    seconds=1,
)


_NAMED_AS_THEY_ARE_USED = (
    "atomic",
    "chrono",
    "complex",
    "format",
    "forward_list",
    "fstream",
    "mutex",
    "regex",
    "valarray",
    "variant",
)


class CSetting(NamedTuple):
    """For C and C++ on either judge."""

    define: str = "ONLINE_JUDGE"
    stack_megabytes: int = 256
    # The usual headers, for a judge that provides them.
    cpp_headers: tuple[str, ...] = (
        "algorithm",
        "array",
        "bit",
        "bitset",
        "cassert",
        "cfloat",
        "cinttypes",
        "climits",
        "cmath",
        "cstring",
        "ctime",
        "deque",
        "functional",
        "iomanip",
        "iostream",
        "list",
        "map",
        "memory",
        "numeric",
        "optional",
        "queue",
        "set",
        "sstream",
        "stack",
        "string",
        "unordered_map",
        "unordered_set",
        "vector",
    )
    c_headers: tuple[str, ...] = (
        "assert.h",
        "ctype.h",
        "limits.h",
        "math.h",
        "stdbool.h",
        "stdint.h",
        "stdio.h",
        "stdlib.h",
        "string.h",
    )
    # Templates include these and seldom use them, so the runner has them empty.
    empty_headers: tuple[str, ...] = (
        "bits/stdc++.h",
        "bits/extc++.h",
        "ext/rope",
        "ext/numeric",
        "ext/algorithm",
        "ext/pb_ds/assoc_container.hpp",
        "ext/pb_ds/tree_policy.hpp",
        "ext/pb_ds/hash_policy.hpp",
        "ext/pb_ds/priority_queue.hpp",
        "tr2/dynamic_bitset",
        "ext/pb_ds/detail/standard_policies.hpp",
        "tr1/unordered_map",
        "tr1/unordered_set",
        "sys/resource.h",
        "sys/mman.h",
        "immintrin.h",
        "x86intrin.h",
        "emmintrin.h",
        "windows.h",
        "conio.h",
        "setjmp.h",
        "csetjmp",
        "ext/pb_ds/trie_policy.hpp",
    )
    # Each would add seconds to every first run, so it comes only if the code has its pattern.
    rare_headers: Mapping[str, str] = {
        **dict(zip(_NAMED_AS_THEY_ARE_USED, _NAMED_AS_THEY_ARE_USED, strict=True)),
        "any": r"\bany_cast|\bany\s+\w+\s*[=;]",
        "charconv": r"_chars\b",
        "csignal": r"\bsignal\b",
        "numbers": "numbers::",
        "print": r'\bprint(ln)?\s*\(\s*"',
        "random": "mt19937|random_device|_distribution|_engine|minstd_rand",
        "ranges": "views",
        "span": r"\bspan\b",
    }


C_SETTING = CSetting()
