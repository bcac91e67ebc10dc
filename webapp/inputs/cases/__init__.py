"""A file of cases. Its layout is decided once: a table, named values, or bare numbers."""

import re
from collections.abc import Sequence
from contextlib import suppress
from itertools import pairwise
from typing import NamedTuple

from webapp.inputs import InputError, quoted
from webapp.inputs.cases.bare import number_beside_empty_cell, read_bare
from webapp.inputs.cases.house_rules import check_title, linked_rule, refusal
from webapp.inputs.cases.judge_pages import read_named, without_page_text
from webapp.inputs.cases.sheets import Header, fits, read_header, read_table
from webapp.inputs.lines import MAX_CASES, TOO_MANY, Line, filled_lines
from webapp.inputs.rows import SEPARATORS, as_number, named_values, read_numbers
from webapp.problems.problem import Problem
from webapp.simulation.game import Position

MAX_LINE = 1000  # Characters.

_TITLE_LINES = 20  # How far down a header may stand.
_LIKE_A_CASE = re.compile(r"""^\W*\d[\w.^*+']*"?[\s,;|]|\b\w\s*=""")
_PAIR_AND_NOTE = re.compile(r"\W*(\w ?= ?)?\d+[\s,;|]+(\w ?= ?)?\d+\b")
_EXCEL_NOTE = re.compile(r'"?sep=\W', re.IGNORECASE)  # A first line that names the separator.
_HAS_A_NUMBER = re.compile(r"^\W*\d|[,;|\t]\W*\d|^\S+\s+\d\S*\s*$")  # Unlike “Pile 1, Pile 2”.


class Cases(NamedTuple):
    positions: list[Position]
    title: list[Line]  # The lines that were passed over.
    gaps: tuple[int, ...] = ()  # Before each case, how many empty rows; () if there were none.
    count_line: Line | None = None  # If the count had an empty cell beside it.
    maybe_header: Line | None = None  # A first case that may instead name the columns' coins.
    other_columns: Sequence[str | int] = ()  # Passed over: a heading, or else a number.


def read_cases(text: str, problem: Problem) -> Cases:
    cases = _read(text.removeprefix("\ufeff"), problem)
    if not cases.positions:
        raise InputError("There are no cases here. Paste some, or choose a file.")
    if len(cases.positions) > MAX_CASES:
        raise InputError(TOO_MANY)
    check_title(cases.title, problem)
    return cases


def _read(text: str, problem: Problem) -> Cases:
    lines = filled_lines(text)
    for line in lines:
        if len(line.text) > MAX_LINE:
            raise line.error(f"it is longer than {MAX_LINE:,} characters.")
        if rule := linked_rule(line.text):
            raise refusal(line, rule)
    for at, line in enumerate(lines[:_TITLE_LINES]):
        header = read_header(line, lines[at + 1 :], problem)
        if header and not _holds_a_case(lines[:at], header):
            rows, others = read_table(text, lines[at + 1 :], header, problem)
            gaps = _gaps([line.number, *rows])
            return Cases(list(rows.values()), lines[:at], gaps, other_columns=others)

    body = lines[1:] if lines and _EXCEL_NOTE.match(lines[0].text) else lines
    kept = _below_title(without_page_text(body), problem)
    passed = sorted(set(lines) - set(kept))
    if any(named_values(line.text) for line in kept if "=" in line.text):
        return Cases(read_named(kept, problem), passed)
    if not kept:
        return Cases([], passed)
    if not _HAS_A_NUMBER.search(kept[0].text):
        raise kept[0].error(
            f"{quoted(kept[0].text)} is not a case, and not a header that we know. "
            f"Name the columns {problem.known_headings}."
        )
    rows = read_bare(kept, problem)
    count_line = None if number_beside_empty_cell(kept[0]) is None else kept[0]
    above = min(rows, default=0) - 1
    maybe_header = kept[0] if len(rows) > 1 and _names_the_coins(kept[0], problem) else None
    return Cases(list(rows.values()), passed, _gaps([above, *rows]), count_line, maybe_header)


def _names_the_coins(line: Line, problem: Problem) -> bool:
    """As “10,75” does. Where all coins are alike, nobody heads a column with their value."""
    values = set(map(str, problem.game.coin_values))
    return len(values) == 2 and set(re.findall(r"\d+", line.text)) == values


def _below_title(lines: list[Line], problem: Problem) -> list[Line]:
    """Words may stand above a count or a named case: those show where the cases begin."""
    for index, line in enumerate(lines[:_TITLE_LINES]):
        is_count = problem.counts_cases and as_number(line.text) is not None
        if is_count or named_values(line.text):
            return lines[index:]
        if _LIKE_A_CASE.search(line.text) or as_number(line.text) is not None:
            break
    return lines


def _holds_a_case(lines: list[Line], header: Header) -> bool:
    """If not, these lines above the header are its title."""
    numbers = sum(_numbers_on(line) for line in lines)
    return numbers > 1 or any(fits(line, header) for line in lines)


def _numbers_on(line: Line) -> int:
    """How many counts it gives: with names, before a note, or with nothing else beside them."""
    if _PAIR_AND_NOTE.match(line.text):
        return 2
    for separator in SEPARATORS:
        with suppress(InputError):
            return len(read_numbers(line.text, separator))
    return sum(as_number(value) is not None for _, value in named_values(line.text))


def _gaps(rows: list[int]) -> tuple[int, ...]:
    """`rows` begins with the row above the cases."""
    gaps = tuple(row - above - 1 for above, row in pairwise(rows))
    return gaps if any(gaps) else ()
