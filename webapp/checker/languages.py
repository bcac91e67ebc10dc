"""The languages that have a solution, a driver and terminal commands."""

from typing import NamedTuple

from flask import current_app, render_template

from webapp.problems.judges import C_SETTING
from webapp.problems.problem import Problem

DEFINE = C_SETTING.define
_MORE_STACK = "ulimit -s 65500"  # In KB. It is about the most that macOS allows.


class Language(NamedTuple):
    """Both commands empty out.txt even if the build fails, so no old answer is ever checked."""

    extension: str
    name: str
    run: str
    run_on_windows: str
    build: str = ""

    def command(self, input_file: str) -> str:
        run = f"{self.run} < {input_file}" if input_file else self.run
        if self.build:
            run = f"({_MORE_STACK}; {self.build} && {run})"
        return f"{run} > out.txt"

    def windows_command(self, input_file: str) -> str:
        """Windows PowerShell 5 has neither && nor <."""
        run = f"cat {input_file} | {self.run_on_windows}" if input_file else self.run_on_windows
        if self.build:
            more_stack = f"'-Wl,--stack={C_SETTING.stack_megabytes * 2**20}'"
            run = f"& {{ {self.build} {more_stack}; if ($?) {{ {run} }} }}"
        return f"{run} > out.txt"


_JAVA = f"java -D{DEFINE}=true Main.java"
LANGUAGES = {
    language.extension: language
    for language in (
        Language("py", "Python", "python3 Main.py", "py Main.py"),
        Language("cpp", "C++", "./main", r".\main", f"g++ -std=c++20 -D{DEFINE} -o main Main.cpp"),
        Language("c", "C", "./main", r".\main", f"gcc -D{DEFINE} -o main Main.c -lm"),
        Language("java", "Java", _JAVA, _JAVA),
        Language("js", "JavaScript", "node Main.js", "node Main.js"),
    )
}


def source_text(problem: Problem, kind: str, extension: str) -> str:
    """`kind` is "solution", "starter" or "driver"."""
    name = f"games/{problem.slug}/{kind}.{extension}"
    if kind == "driver":
        return render_template(f"{name}.jinja", problem=problem, c=C_SETTING) + "\n"
    with current_app.open_resource(f"templates/{name}", "r") as file:
        return str(file.read())
