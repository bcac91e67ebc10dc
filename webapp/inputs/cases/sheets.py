"""Cases in a table with a header, as a spreadsheet saves or copies it."""

import csv
import re
from collections.abc import Iterator
from typing import NamedTuple

from webapp.inputs import InputError, quoted
from webapp.inputs.cases.house_rules import RuleCells
from webapp.inputs.lines import MAX_CASES, TOO_MANY, Line, with_plain_breaks
from webapp.inputs.rows import SEPARATORS, as_number, read_count, split
from webapp.problems.problem import Problem
from webapp.simulation.game import Position

_SUMMARY = re.compile(
    r"((grand|sub) ?)?(totals?|sum|summe|average|mean|合计|总计)\W*", re.IGNORECASE
)
_GROUPS = re.compile(r"(?:^|,)([1-9]\d{0,2},(\d{3}))(?=,|$)")


class Header(NamedTuple):
    line: Line
    separator: str
    width: int
    columns: list[int]  # Of the two counts.
    others: dict[int, str]  # The headings of the rest, by column.


class Table(NamedTuple):
    cases: dict[int, Position]  # By their row in the sheet.
    other_columns: list[str | int]  # Those that hold something: a heading, or else a number.


def read_header(line: Line, below: list[Line], problem: Problem) -> Header | None:
    for separator in SEPARATORS:
        typed = split(line.text.replace("’", "'"), separator)
        cells = [cell.lower() for cell in typed]
        for patterns in (problem.fields, problem.headings):
            found = [[i for i, c in enumerate(cells) if re.fullmatch(p, c)] for p in patterns]
            if list(map(len, found)) != [1, 1]:
                continue
            columns = found[0] + found[1]
            others = {at: cell for at, cell in enumerate(typed) if at not in columns}
            header = Header(line, separator, len(cells), columns, others)
            # Split at its spaces, a title such as “Cases for a and b” would pass for a header.
            if separator != " " or not others or (below and fits(below[0], header)):
                return header
    return None


def fits(row: Line, header: Header) -> bool:
    cells = split(row.text, header.separator)
    return len(cells) == header.width and None not in (
        as_number(cells[at]) for at in header.columns
    )


def read_table(text: str, lines: list[Line], header: Header, problem: Problem) -> Table:
    """What stands on these filled `lines` of the text."""
    rules = RuleCells(problem)
    rules.check(header.line, header.others, header.others)
    unnamed = {at for at, heading in header.others.items() if not heading}
    filled = header.others.keys() - unnamed
    rows = {}
    for row, line, cells in _records(text, lines, header):
        if any(cells):
            rows[row] = line, cells
        if len(rows) > MAX_CASES:
            raise InputError(TOO_MANY)
    ends_in_words = _last_column_is_for_words(list(rows.values()), header)
    cases: dict[int, Position] = {}
    sums = [0, 0]
    for row, (line, cells) in rows.items():
        beside = {at: cell for at, cell in enumerate(cells) if cell and at in header.others}
        rules.check(line, beside, unnamed)
        filled |= beside.keys()
        with line.at_fault():
            # A note may say “odd total”. So a longer label counts only beside the true sums.
            counts = [cells[at] for at in header.columns if at < len(cells)]
            is_sum = len(cases) > 1 and counts == list(map(str, sums))
            if label := next(
                filter(_SUMMARY.search if is_sum else _SUMMARY.fullmatch, cells), None
            ):
                raise InputError(
                    f"{quoted(label)} may mean that this row sums up the others. "
                    "Delete the row, or that word."
                )
            if len(cells) <= max(header.columns) or any(cells[header.width :]):
                raise InputError(f"{quoted(line.text)} does not have the header's columns.")
            if number := _split_number(line, cells, header, ends_in_words):
                raise InputError(f"it looks like {number} split across two columns.")
            first, second = (cells[column] for column in header.columns)
            if not (first and second):
                raise InputError("it has an empty cell, and a case has two numbers.")
            cases[row] = read_count(first), read_count(second)
            sums = [total + count for total, count in zip(sums, cases[row], strict=True)]
    return Table(cases, [header.others[at] or at + 1 for at in sorted(filled)])


def _split_number(line: Line, cells: list[str], header: Header, ends_in_words: bool) -> str | None:
    """A number such as 1,500 that was typed with no quotes, and so fills two cells.

    Under “a,b,note”, the row “5,1,000” shows it: no count is written 000. The row “1,500,5”
    shows it only if the other rows have no number for a note.
    """
    if header.separator != ",":
        return None
    was_pushed_along = ends_in_words and _ends_in_number(cells, header)
    near_the_counts = cells[min(header.columns) : max(header.columns) + 2]
    for number, last_digits in _GROUPS.findall(line.text):
        if was_pushed_along or (last_digits.startswith("0") and last_digits in near_the_counts):
            return str(number)
    return None


def _last_column_is_for_words(rows: list[tuple[Line, list[str]]], header: Header) -> bool:
    """Judged by the rows that cannot hold a split number."""
    clear = [cells for line, cells in rows if not _GROUPS.search(line.text)]
    return bool(clear) and not any(_ends_in_number(cells, header) for cells in clear)


def _ends_in_number(cells: list[str], header: Header) -> bool:
    last = header.width - 1
    return last not in header.columns and len(cells) > last and cells[last].isdecimal()


def _is_whole_row(text: str, header: Header) -> bool:
    """Whether this line would be a case if its quote marks were plain text."""
    cells = text.split(header.separator)
    is_wide_enough = len(cells) >= header.width or (
        '"' in text and len(cells) > max(header.columns)
    )
    return is_wide_enough and all(as_number(cells[column]) is not None for column in header.columns)


def _are_joined_by_ditto_marks(lines: list[str], header: Header) -> bool:
    """A ditto mark stands alone in its cell. A quote beside words starts or ends a note."""
    cells = (cell.strip() for line in lines for cell in line.split(header.separator))
    return (
        bool(lines[1:]) and '"' in cells and sum(_is_whole_row(each, header) for each in lines) > 1
    )


def _records(
    text: str, filled: list[Line], header: Header
) -> Iterator[tuple[int, Line, list[str]]]:
    """Each row's number, first line and cells. A quoted cell may run over several lines."""
    lines = with_plain_breaks(text).rstrip().split("\n")
    done = joined = 0  # How many lines have been read, and how many of them went on with a row.

    def from_line(number: int) -> Iterator[str]:
        for at in range(number - 1, len(lines)):
            yield (" ".join(lines[at].split()) if header.separator == " " else lines[at]) + "\n"

    for line in filled:
        if line.number <= done:
            continue
        reader = csv.reader(
            from_line(line.number), delimiter=header.separator, skipinitialspace=True
        )
        try:
            cells = next(reader)
        except csv.Error:
            raise line.error("a cell is too long.") from None
        done = line.number - 1 + reader.line_num
        spanned = lines[line.number - 1 : done]
        if spanned[1:] and "".join(spanned).count('"') % 2:
            raise line.error("a cell's quotes never close.")
        if _are_joined_by_ditto_marks(spanned, header):
            raise line.error("a quote mark joins it to the case below. Delete the quote marks.")
        yield line.number - joined, line, [cell.strip() for cell in cells]
        joined += len(spanned) - 1
