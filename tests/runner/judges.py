"""The verdict of g++, gcc, Python or Node, run as each judge runs them."""

import os
import subprocess

from tests.servers import ENVIRONMENT
from webapp.problems import PROBLEMS

MEGABYTES = 256  # On Codeforces.
LOOP = "for (int x = 1; x <= 100; x++) for (int y = 1; y <= 100; y++)"
HEADERS = {
    "c": "stdio.h stdlib.h string.h stdbool.h limits.h math.h",
    "cpp": "algorithm cstdio cstring string vector",
}
# What stands before and after a LeetCode solution.
AROUND = {
    "c": ("", f"int main() {{ {LOOP} puts(winningPlayer(x, y)); }}"),
    "cpp": (
        "using namespace std;",
        f"int main() {{ {LOOP} puts(Solution().winningPlayer(x, y).c_str()); }}",
    ),
    "py": (
        "from typing import *; from array import *; import itertools, sys",
        "for x in range(1, 101):\n for y in range(1, 101): print(Solution().winningPlayer(x, y))",
    ),
    "js": ("", f";{LOOP.replace('int', 'let')} console.log(winningPlayer(x, y));"),
}
BUILDS = {"c": "gcc -std=gnu11 main.c -lm", "cpp": "g++ -std=c++20 main.cpp"}
OPTIONS = {"coin-game": "-fsanitize=address", "wallet-exchange": "-O2 -DONLINE_JUDGE"}
RUNS = {"c": "./a.out", "cpp": "./a.out", "py": "python3 main.py", "js": "node main.js"}


def judge_accepts(game, language, code, folder):
    problem, is_leetcode = PROBLEMS[game], game == "coin-game"
    if is_leetcode:
        includes = "".join(f"#include <{name}>\n" for name in HEADERS.get(language, "").split())
        before, after = AROUND[language]
        code = f"{includes}{before}\n{code}\n{after}\n"
    (folder / f"main.{language}").write_text(code)
    if language in BUILDS:
        strict = " -Werror=return-type" * is_leetcode
        build = f"{BUILDS[language]} {OPTIONS[game]}{strict}"
        if subprocess.run(build.split(), cwd=folder, capture_output=True).returncode:
            return False

    (folder / "in").write_text(problem.judge_input(problem.full_set))
    command = f"exec {RUNS[language]} < in > out 2> errors"
    settings = ENVIRONMENT | {"ASAN_OPTIONS": "detect_leaks=0"}
    process = subprocess.Popen(command, shell=True, cwd=folder, env=settings)
    _, process.returncode, used = os.wait4(process.pid, 0)
    lengths = (min(x, y // 4) if is_leetcode else x + y for x, y in problem.full_set)
    expected = ["Alice" if moves % 2 else "Bob" for moves in lengths]
    fits = is_leetcode or used.ru_maxrss <= MEGABYTES * 1024
    return not process.returncode and fits and (folder / "out").read_text().split() == expected
