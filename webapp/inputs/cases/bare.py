"""Cases with neither header nor names: a pair a line, or a number a line."""

import re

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
    if len(lines) > 2 * MAX_CASES:
        raise InputError(TOO_MANY)
    if problem.counts_cases or not all(map(_is_one_number, lines)):
        return _a_pair_a_line(lines)
    with_commas = [line for line in lines if "," in line.text]
    if not with_commas or not _reads_as_pairs(lines):
        return _a_number_a_line(lines)
    if len(lines) % 2:  # Then they cannot be a number a line.
        return _a_pair_a_line(lines)
    raise with_commas[0].error(
        f"{quoted(with_commas[0].text)} could be one number or two. Leave out the commas, "
        f"or put the header “{','.join(problem.fields)}” on top."
    )


def number_beside_empty_cell(line: Line) -> int | None:
    """A spreadsheet saves the count above two columns as “3,”."""
    found = re.fullmatch(r" *(\d{1,9})[,;|\t]+ *", line.text)
    return int(found[1]) if found else None


def _is_one_number(line: Line) -> bool:
    """1 200 is a case, though 1 000 is not. A tab means that the row has another cell."""
    if "\t" in line.text or re.search(r" [1-9]", line.text.strip()):
        return False
    return as_number(line.text) is not None


def _reads_as_pairs(lines: list[Line]) -> bool:
    try:
        return bool(_a_pair_a_line(lines))
    except InputError:
        return False


def _a_number_a_line(lines: list[Line]) -> dict[int, Position]:
    counts = []
    for line in lines:
        with line.at_fault():
            counts.append(read_count(line.text.strip().strip('"')))
    if len(counts) % 2:
        raise lines[-1].error("the last case lacks its second number.")
    return dict(enumerate(zip(counts[::2], counts[1::2], strict=True)))


def _a_pair_a_line(lines: list[Line]) -> dict[int, Position]:
    """The cases by their line, below a count of them or not."""
    if len(lines) > MAX_CASES + 1:
        raise InputError(TOO_MANY)
    top, separator, cases = lines[0], _separator(lines), {}
    count = _count_on(top, separator, rows_below=len(lines) - 1)
    for line in lines if count is None else lines[1:]:
        with line.at_fault():
            numbers = read_numbers(line.text, separator)
        if len(numbers) == 1:
            raise line.error(f"{quoted(line.text.strip())} is one number, and a case has two.")
        cases[line.number] = numbers[0], numbers[1]
    check_count(top, count, len(cases))
    return cases


def _count_on(top: Line, separator: str, rows_below: int) -> int | None:
    """None if the first line is a case. One that could be either is a count only if it is true."""
    if "," in top.text and as_number(top.text) == rows_below:  # As in 1,200.
        return rows_below
    lone = number_beside_empty_cell(top)
    if lone is not None and lone == rows_below:
        return lone
    if lone is not None:
        raise top.error(
            f"“{lone}” is either a count of cases, or a case with an empty cell. "
            "Delete the line, or fill the cell."
        )
    with top.at_fault():
        numbers = read_numbers(top.text, separator)
    return numbers[0] if len(numbers) == 1 else None


def _separator(lines: list[Line]) -> str:
    """A column mark if there is one; else a space or a comma, whichever makes more lines cases."""
    for mark in COLUMN_MARKS:
        if any(mark in line.text for line in lines):
            return mark
    by_space, by_comma = (_readings(lines[:_SAMPLE], mark) for mark in " ,")
    if len(by_space) != len(by_comma):
        return " " if len(by_space) > len(by_comma) else ","
    for line, case in by_space.items():
        if by_comma.get(line, case) != case:
            raise line.error(
                f"{quoted(line.text)} splits in two ways. Put a semicolon between the numbers."
            )
    return " "


def _readings(lines: list[Line], separator: str) -> dict[Line, list[int | None]]:
    found = {}
    for line in lines:
        with line.at_fault():
            found[line] = [
                as_number(cell) for cell in split(unbracketed(line.text), separator) if cell
            ]
    return {line: case for line, case in found.items() if len(case) == 2 and None not in case}
