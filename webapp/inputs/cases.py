"""A file of cases, in a judge's format or as a spreadsheet saves it."""

import re
from typing import NamedTuple

from webapp.inputs import InputError, quoted
from webapp.inputs.lines import MAX_CASES, TOO_MANY, Line, filled_lines
from webapp.inputs.rows import MAX_LINE, SEPARATORS, Row, read_count, read_row, split
from webapp.phrases import counted
from webapp.problems.problem import Problem
from webapp.simulation.game import Position

_TITLE_LINES = 20  # How far down a header may stand.
_BROKEN_CASE = re.compile(r"^\W*\d+[\s,;|]|\b\w\s*=")  # Never to be taken for a title.


class Cases(NamedTuple):
    positions: list[Position]
    title: list[Line]  # The lines above the cases that were read as a title.


class Header(NamedTuple):
    separator: str
    width: int
    columns: list[int]


def read_cases(text: str, problem: Problem) -> Cases:
    cases = _read(filled_lines(text), problem)
    if not cases.positions:
        raise InputError("There are no cases here. Paste some, or choose a file.")
    if len(cases.positions) > MAX_CASES:
        raise InputError(TOO_MANY)
    return cases


def _read(lines: list[Line], problem: Problem) -> Cases:
    """Words may stand above a header, a count or a named case: those show where cases begin."""
    for index, line in enumerate(lines[:_TITLE_LINES]):
        title, below = lines[:index], lines[index + 1 :]
        if header := _header(line, problem.fields):
            return Cases([_table_row(each, header) for each in below], title)
        row = read_row(line, problem.fields)
        is_count = problem.counts_cases and row.single is not None and row.pair is None
        if is_count or (row.pair and "=" in line.text):
            return Cases(_bare_cases(lines[index:], problem), title)
        if not row.fault or _BROKEN_CASE.search(line.text):
            break
    return Cases(_bare_cases(lines, problem), [])


def _header(line: Line, fields: tuple[str, str]) -> Header | None:
    for separator in SEPARATORS if len(line.text) <= MAX_LINE else "":
        names = split(line.text.lower(), separator)
        # Split at its spaces, a title such as "Cases for a and b" would pass for a header.
        if all(names.count(field) == 1 for field in fields) and (
            separator != " " or len(names) == 2
        ):
            return Header(separator, len(names), [names.index(field) for field in fields])
    return None


def _table_row(line: Line, header: Header) -> Position:
    try:
        cells = split(line.text, header.separator)
        if len(cells) <= max(header.columns) or any(cells[header.width :]):
            raise InputError(f"{quoted(line.text)} does not have the header's columns.")
        first, second = header.columns
        return read_count(cells[first]), read_count(cells[second])
    except InputError as fault:
        raise line.error(str(fault)) from None


def _bare_cases(lines: list[Line], problem: Problem) -> list[Position]:
    """Cases with no header: a pair a line or, if the judge writes them so, a number a line."""
    if problem.counts_cases and len(lines) > MAX_CASES + 1:
        raise InputError(TOO_MANY)
    rows = []
    for line in lines:
        rows.append(read_row(line, problem.fields))
        if rows[-1].fault:
            raise line.error(rows[-1].fault)
    numbers = [row.single for row in rows if row.single is not None]
    if problem.counts_cases or len(numbers) < len(rows) or not rows:
        return _pairs(rows)

    try:
        pairs = _pairs(rows)
    except InputError:
        pairs = []
    if len(rows) % 2:
        if pairs:
            return pairs
        raise lines[-1].error("the last case lacks its second number.")
    if pairs:
        line = next(row.line for row in rows if row.pair)
        raise line.error(
            f"{quoted(line.text)} could be one number or two. Leave out the commas, "
            f"or put the header “{','.join(problem.fields)}” on top."
        )
    return list(zip(numbers[::2], numbers[1::2], strict=True))


def _pairs(rows: list[Row]) -> list[Position]:
    """A pair a line, below a count of them or not."""
    has_count = rows and (rows[0].pair is None or rows[0].single == len(rows) - 1)
    count = rows[0].single if has_count else None
    pairs = []
    for line, _, pair, _ in rows[1:] if has_count else rows:
        if pair is None:
            raise line.error(f"{quoted(line.text.strip())} is one number, and a case has two.")
        pairs.append(pair)
    if count is not None and count != len(pairs):
        announced = counted(count, "case")
        raise rows[0].line.error(f"it announces {announced}, but {len(pairs):,} were found.")
    return pairs
