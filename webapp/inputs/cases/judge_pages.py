"""Cases as they are copied from a judge's page: among headings and prose, and with names."""

import re

from webapp.inputs import InputError
from webapp.inputs.lines import MAX_CASES, TOO_MANY, Line
from webapp.inputs.rows import as_number, check_count, named_values, read_count, read_numbers
from webapp.problems.problem import Problem
from webapp.simulation.game import Position

INPUT = "input|输入|ввод|входные данные"  # The heading, in the judges' languages.

_DIGIT = re.compile(r"\d")
_NUMERIC = re.compile(r"(?=\D*\d)[\W\d_eE]+")
# As in “6 x”, “x 6” or “6 9 hard”. Such a line is kept, so that it is refused and not lost.
_NEARLY_A_CASE = re.compile(r"\W*(\d+[\s,;|]+(\S+\s*$|\d+\b)|\w[\s,;|]+\d+\s*$)")
# The headings of a judge's page: those that lead to cases, and those that lead away from them.
_HEADING = r"\W*(?:sample |example |standard )?(?:%s)s?[ #\d]*(?:copy)?\W*(?:$|(?<=[:：]))"
_TO_CASES = f"{INPUT}|example|case|testcase|copy|示例"
_FROM_CASES = "output|expected|note|constraint|输出|提示|выходные данные"
_REMARKS = "explanation|解释|stdout|标准输出"  # These may tell the positions along a game.
_INPUT = re.compile(_HEADING % _TO_CASES, re.I)
_OTHER = re.compile(_HEADING % f"{_FROM_CASES}|{_REMARKS}", re.I)
_EXPLANATION = re.compile(_HEADING % _REMARKS, re.I)


def without_page_text(lines: list[Line]) -> list[Line]:
    """Leaves out a judge's headings, and the prose outside its boxes of input."""
    headings = {
        line: _INPUT.match(line.text[:80]) or _OTHER.match(line.text[:80])
        for line in lines
        if not line.text.isdecimal()
    }
    kept: list[Line] = []
    has_boxes = any(found and found.re is _INPUT for found in headings.values())
    inside, is_explaining = not has_boxes, False
    for line in lines:
        heading = headings.get(line)
        if heading and line.text.strip().lower() != "copy":
            inside = heading.re is _INPUT
            is_explaining = has_boxes and bool(_EXPLANATION.match(line.text[:80]))
        if is_explaining:
            continue
        rest = line.text[heading.end() :].strip() if heading else line.text
        is_case = _NUMERIC.fullmatch(rest) or re.match(r"\W*\w\s*=", rest[:80])
        if has_boxes and kept and not heading and _DIGIT.search(kept[-1].text):
            inside &= bool(is_case or _DIGIT.search(rest))  # Any words below a number end a box.
        if kept and not is_case:  # Above the first case stand lines such as “1 second”.
            is_case = _NEARLY_A_CASE.match(rest[:80])
        if rest and (inside or (is_case and not heading)):
            kept.append(line)
    return kept


def read_named(lines: list[Line], problem: Problem) -> list[Position]:
    """`x = 2, y = 7` on one line or on two, or with each number on the line below its name."""
    first, second = problem.fields
    advice = f"write a named case as “{first} = 2, {second} = 7”."
    cases: list[Position] = []
    waiting = ""  # A name whose number is on the next line.
    values: dict[str, int] = {}
    count = as_number(lines[0].text)
    for line in lines if count is None else lines[1:]:
        if len(cases) > MAX_CASES:
            raise InputError(TOO_MANY)
        with line.at_fault():
            given = named_values(f"{waiting}={line.text}" if waiting else line.text)
            if not given and values:
                raise InputError(advice)
            if not given:  # A case may go without names among those that have them.
                numbers = map(str, read_numbers(line.text, " "))
                given = list(zip(problem.fields, numbers, strict=False))
            waiting = "" if given[-1][1] else given.pop()[0]
            for name, value in given:
                if name not in problem.fields or name in values:
                    raise InputError(advice)
                values[name] = read_count(value.rstrip(")]`*"))
                if len(values) == 2:
                    cases.append((values.pop(first), values.pop(second)))
    if values or waiting:
        raise lines[-1].error("the last case lacks its second number.")
    check_count(lines[0], count, len(cases))
    return cases
