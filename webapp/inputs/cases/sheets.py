"""Cases in a table with a header, as a spreadsheet saves or copies it."""

import csv
import re
from collections.abc import Iterator
from io import StringIO
from typing import NamedTuple

from webapp.inputs import InputError, quoted
from webapp.inputs.lines import MAX_CASES, TOO_MANY, Line, is_empty
from webapp.inputs.rows import MAX_LINE, SEPARATORS, read_count, split
from webapp.problems.problem import Problem
from webapp.simulation.game import Position

_SUMMARY = re.compile(
    r"((grand|sub) ?)?(totals?|sum|summe|average|mean|合计|总计)\W*", re.IGNORECASE
)
_GROUPS = re.compile(r"(?:^|,)([1-9]\d{0,2},(\d{3}))(?=,|$)")


class Header(NamedTuple):
    separator: str
    width: int
    columns: list[int]


def read_header(line: Line, problem: Problem) -> Header | None:
    for separator in SEPARATORS if len(line.text) <= MAX_LINE else "":
        cells = split(line.text.lower().replace("’", "'"), separator)
        for patterns in (problem.fields, problem.headings):
            found = [[i for i, c in enumerate(cells) if re.fullmatch(p, c)] for p in patterns]
            # Split at its spaces, a title such as "Cases for a and b" would pass for a header.
            if list(map(len, found)) == [1, 1] and (separator != " " or len(cells) == 2):
                return Header(separator, len(cells), found[0] + found[1])
    return None


def read_table(text: str, below: int, header: Header) -> dict[int, Position]:
    """The cases under line `below`, by their row in the sheet."""
    rows = []
    for row, (line, cells) in enumerate(_records(text, below, header.separator)):
        if any(cells) and not is_empty(line.text):
            rows.append((row, line, cells))
        if len(rows) > MAX_CASES:
            raise InputError(TOO_MANY)
    # A number in the last column is odd if no row without a possible 1,500 has one there.
    plain = [cells for _, line, cells in rows if not _GROUPS.search(line.text)]
    is_for_words = bool(plain) and not any(_ends_in_number(cells, header) for cells in plain)
    cases = {}
    for row, line, cells in rows:
        with line.at_fault():
            if len(cells) <= max(header.columns) or any(cells[header.width :]):
                raise InputError(f"{quoted(line.text)} does not have the header's columns.")
            if any(map(_SUMMARY.fullmatch, cells[: max(header.columns) + 1])):
                raise InputError("this row sums up the others, and is no case. Delete it.")
            shifted = is_for_words and _ends_in_number(cells, header)
            for number, group in _GROUPS.findall(line.text) if header.separator == "," else ():
                if shifted or (
                    group[0] == "0"
                    and group in cells[min(header.columns) : max(header.columns) + 2]
                ):
                    raise InputError(f"it looks like {number} split across two columns.")
            first, second = (cells[column] for column in header.columns)
            if not (first and second):
                raise InputError("it has an empty cell, and a case has two numbers.")
            cases[row] = read_count(first), read_count(second)
    return cases


def _ends_in_number(cells: list[str], header: Header) -> bool:
    last = header.width - 1
    return last not in header.columns and len(cells) > last and cells[last].isdecimal()


def _records(text: str, below: int, separator: str) -> Iterator[tuple[Line, list[str]]]:
    """Each row with its first line. A quoted cell may run over several."""
    lines = list(StringIO(text.rstrip(), newline=None))[below:]
    if separator == " ":
        lines = [" ".join(line.split()) for line in lines]
    reader, done = csv.reader(lines, delimiter=separator, skipinitialspace=True), 0
    while done < len(lines):
        line = Line(below + done + 1, lines[done].rstrip("\n"))
        try:
            cells = next(reader)
        except csv.Error:
            raise line.error("a cell is too long.") from None
        if reader.line_num > done + 1 and "".join(lines[done : reader.line_num]).count('"') % 2:
            raise line.error("a cell's quotes never close.")
        yield line, [cell.strip() for cell in cells]
        done = reader.line_num
