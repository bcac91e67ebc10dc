"""The languages in which solutions and drivers are offered."""

from typing import NamedTuple


class Language(NamedTuple):
    extension: str
    name: str
    run: str
    build: str = ""

    def command(self, input_file: str = "") -> str:
        """For sh and PowerShell alike, so with neither && nor <."""
        build = f"{self.build}; " if self.build else ""
        feed = f"cat {input_file} | " if input_file else ""
        return f"{build}{feed}{self.run} > out.txt"


LANGUAGES = {
    language.extension: language
    for language in (
        Language("py", "Python", "python3 Main.py"),
        Language("cpp", "C++", "./main", build="g++ -o main Main.cpp"),
        Language("java", "Java", "java Main.java"),
        Language("js", "JavaScript", "node Main.js"),
    )
}
