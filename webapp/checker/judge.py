"""What a judge provides unasked. The browser's runner and the terminal's drivers both read this."""

DEFINE = "ONLINE_JUDGE"
STACK_MEGABYTES = 256  # On Codeforces.

JUDGE = {
    # LeetCode imports all their names. builtins comes after math, so that pow takes three numbers.
    "python_modules": (
        *("string", "re", "datetime", "collections", "heapq", "bisect", "copy", "math", "random"),
        *("statistics", "itertools", "functools", "operator", "io", "sys", "json", "builtins"),
        "typing",
    ),
    "cpp_headers": (
        *("algorithm", "array", "bit", "bitset", "cassert", "cfloat", "cinttypes", "climits"),
        *("cmath", "cstring", "ctime", "deque", "functional", "iomanip", "iostream", "list"),
        *("map", "memory", "numeric", "optional", "queue", "set", "sstream", "stack", "string"),
        *("unordered_map", "unordered_set", "vector"),
    ),
    "c_headers": (
        *("assert.h", "ctype.h", "limits.h", "math.h", "stdbool.h", "stdint.h", "stdio.h"),
        *("stdlib.h", "string.h"),
    ),
    "defines": (DEFINE,),
    "stack_megabytes": STACK_MEGABYTES,
}
