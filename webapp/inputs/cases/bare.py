"""Cases with neither header nor names: a pair a line, or a number a line."""

import re
from contextlib import suppress
from itertools import takewhile

from webapp.inputs import InputError, quoted
from webapp.inputs.lines import MAX_CASES, TOO_MANY, Line
from webapp.inputs.rows import (
    COLUMN_MARKS,
    as_number,
    check_count,
    read_count,
    read_numbers,
    split,
    unbracketed,
)
from webapp.problems.problem import Problem
from webapp.simulation.game import Position

_SAMPLE = 200  # Lines that choose between a space and a comma.


def read_bare(lines: list[Line], problem: Problem) -> dict[int, Position]:
    """The cases by their row. A number a line is read only if the judge writes them so."""
    alone = () if problem.counts_cases else map(_alone, lines)
    numbers = list(takewhile(lambda number: number is not None, alone))
    if not lines:
        return {}
    if len(numbers) < len(lines):
        return _pairs(lines)
    with_commas = [line for line in lines if "," in line.text]
    pairs = None
    with suppress(InputError):
        pairs = _pairs(lines) if with_commas else None
    if len(lines) % 2:
        if pairs:
            return pairs
        raise lines[-1].error("the last case lacks its second number.")
    if pairs:
        raise with_commas[0].error(
            f"{quoted(with_commas[0].text)} could be one number or two. Leave out the commas, "
            f"or put the header “{','.join(problem.fields)}” on top."
        )
    counts = [number or 0 for number in numbers]
    return dict(enumerate(zip(counts[::2], counts[1::2], strict=True)))


def _alone(line: Line) -> int | None:
    """Both judges' users put a space between two numbers: 1 200 is a case, though 1 000 is not."""
    text = line.text.strip()
    with line.at_fault():
        return (
            None
            if re.search(r" [1-9]", text) or as_number(text) is None
            else read_count(text.strip('"'))
        )


def _pairs(lines: list[Line]) -> dict[int, Position]:
    """The cases by their line, below a count of them or not."""
    if len(lines) > MAX_CASES + 1:
        raise InputError(TOO_MANY)
    separator, cases, count = _separator(lines), {}, None
    top, first = lines[0], lines[0].text.strip(" ")
    if as_number(first) == len(lines) - 1 and "," in first:  # As in 1,200, above so many cases.
        count, lines = len(lines) - 1, lines[1:]
    elif (alone := first.rstrip(separator)) != first and alone.isdecimal():
        raise top.error(
            f"{quoted(alone)} is either a count of cases, or a case with an empty cell. "
            "Delete the line, or fill the cell."
        )
    for index, line in enumerate(lines):
        with line.at_fault():
            first_count, *second = read_numbers(line.text, separator)
            if second:
                cases[line.number] = first_count, second[0]
            elif index or count is not None:
                raise InputError(f"{quoted(line.text.strip())} is one number, and a case has two.")
            else:
                count = first_count
    check_count(top, count, len(cases))
    return cases


def _separator(lines: list[Line]) -> str:
    """A column mark if there is one; else a space or a comma, whichever makes more lines cases."""
    for mark in COLUMN_MARKS:
        if any(mark in line.text for line in lines):
            return mark
    by_space, by_comma = (_readings(lines[:_SAMPLE], mark) for mark in " ,")
    for line, case in by_space.items() if len(by_space) == len(by_comma) else ():
        if by_comma.get(line, case) != case:
            raise line.error(
                f"{quoted(line.text)} splits in two ways. Put a semicolon between the numbers."
            )
    return " " if len(by_space) >= len(by_comma) else ","


def _readings(lines: list[Line], separator: str) -> dict[Line, list[int | None]]:
    found = {}
    for line in lines:
        with line.at_fault():
            found[line] = [
                as_number(cell) for cell in split(unbracketed(line.text), separator) if cell
            ]
    return {line: case for line, case in found.items() if len(case) == 2 and None not in case}
