"""Cases as they are copied from a judge's page: among headings and prose, and with names."""

import re

from webapp.inputs import InputError
from webapp.inputs.lines import Line
from webapp.inputs.rows import as_number, check_count, named_values, read_count, read_numbers
from webapp.problems.problem import Problem
from webapp.simulation.game import Position

_NUMERIC = re.compile(r"(?=\D*\d)[\W\d_eE]+")
# The headings of a judge's page: those that lead to cases, and those that lead away from them.
_HEADING = r"\W*(?:sample |example |standard )?(?:%s)s?[ #\d]*(?:copy)?\W*(?:$|(?<=[:：]))"
_INPUT = re.compile(_HEADING % "input|example|case|testcase|copy|输入|示例|входные данные", re.I)
_OTHER = re.compile(
    _HEADING % "output|expected|explanation|note|constraint|stdout|输出|解释|提示|выходные данные",
    re.I,
)


def without_page_text(lines: list[Line]) -> list[Line]:
    """Leaves out a judge's headings, and the prose outside its boxes of input."""
    headings = {
        line: _INPUT.match(line.text[:80]) or _OTHER.match(line.text[:80])
        for line in lines
        if not line.text.isdecimal()
    }
    kept, inside = [], not any(found and found.re is _INPUT for found in headings.values())
    for line in lines:
        heading = headings.get(line)
        if heading and line.text.strip().lower() != "copy":
            inside = heading.re is _INPUT
        rest = line.text[heading.end() :].strip() if heading else line.text
        is_case = _NUMERIC.fullmatch(rest) or re.match(r"\W*\w\s*=", rest[:80])
        if rest and (inside or (is_case and not heading)):
            kept.append(line)
    return kept


def read_named(lines: list[Line], problem: Problem) -> list[Position]:
    """`x = 2, y = 7` on one line or on two, or with each number on the line below its name."""
    cases, waiting = [], ""
    values: dict[str, int] = {}
    count = as_number(lines[0].text)
    for line in lines if count is None else lines[1:]:
        with line.at_fault():
            given = named_values(f"{waiting}={line.text}" if waiting else line.text)
            if not given and not values:  # A case may go without names among those that have them.
                given = list(
                    zip(problem.fields, map(str, read_numbers(line.text, " ")), strict=False)
                )
            waiting = given.pop()[0] if given and not given[-1][1] else ""
            for name, value in given or [("", "")] * (not waiting):
                if name not in problem.fields or name in values:
                    raise InputError(
                        "write a named case as “{} = 2, {} = 7”.".format(*problem.fields)
                    )
                values[name] = read_count(value.rstrip(")]`*"))
                if len(values) == 2:
                    cases.append((values.pop(problem.fields[0]), values.pop(problem.fields[1])))
    if values or waiting:
        raise lines[-1].error("the last case lacks its second number.")
    check_count(lines[0], count, len(cases))
    return cases
