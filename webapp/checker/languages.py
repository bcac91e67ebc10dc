"""The languages that have a solution, a driver and terminal commands."""

from typing import NamedTuple

from flask import current_app

from webapp.problems.problem import Problem


class Language(NamedTuple):
    """Both commands empty out.txt even if the build fails, so no old answer is ever checked."""

    extension: str
    name: str
    run: str
    run_on_windows: str
    build: str = ""

    def command(self, input_file: str) -> str:
        run = f"{self.run} < {input_file}" if input_file else self.run
        return f"({self.build} && {run}) > out.txt" if self.build else f"{run} > out.txt"

    def windows_command(self, input_file: str) -> str:
        """Windows PowerShell 5 has neither && nor <."""
        run = f"cat {input_file} | {self.run_on_windows}" if input_file else self.run_on_windows
        if self.build:
            run = f"& {{ {self.build}; if ($?) {{ {run} }} }}"
        return f"{run} > out.txt"


LANGUAGES = {
    language.extension: language
    for language in (
        Language("py", "Python", "python3 Main.py", "py Main.py"),
        Language("cpp", "C++", "./main", r".\main", build="g++ -std=c++20 -o main Main.cpp"),
        Language("java", "Java", "java Main.java", "java Main.java"),
        Language("js", "JavaScript", "node Main.js", "node Main.js"),
    )
}


def source_text(problem: Problem, kind: str, extension: str) -> str:
    """`kind` is "solution", "starter" or "driver"."""
    path = f"templates/games/{problem.slug}/{kind}.{extension}"
    with current_app.open_resource(path, "r") as file:
        return str(file.read())
