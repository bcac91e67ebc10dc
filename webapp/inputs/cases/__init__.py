"""A file of cases. Its layout is decided once: a table, named values, or bare numbers."""

import re
from itertools import pairwise
from typing import NamedTuple

from webapp.inputs import InputError
from webapp.inputs.cases.bare import read_bare
from webapp.inputs.cases.judge_pages import read_named, without_page_text
from webapp.inputs.cases.sheets import Header, read_header, read_table
from webapp.inputs.lines import MAX_CASES, TOO_MANY, Line, filled_lines
from webapp.inputs.rows import MAX_LINE, as_number, named_values
from webapp.problems.problem import Problem
from webapp.simulation.game import Position

__all__ = ["Cases", "Header", "read_cases"]  # Header was released from here.

_TITLE_LINES = 20  # How far down a header may stand.
_LIKE_A_CASE = re.compile(r"""^\W*\d[\w.^*+']*"?[\s,;|]|\b\w\s*=""")  # And so never a title.


class Cases(NamedTuple):
    positions: list[Position]
    title: list[Line]  # The lines that were passed over.
    gaps: tuple[int, ...] = ()  # Before each case, how many empty rows; () if there were none.


def read_cases(text: str, problem: Problem) -> Cases:
    cases = _read(text.removeprefix("\ufeff"), problem)
    if not cases.positions:
        raise InputError("There are no cases here. Paste some, or choose a file.")
    if len(cases.positions) > MAX_CASES:
        raise InputError(TOO_MANY)
    return cases


def _read(text: str, problem: Problem) -> Cases:
    lines = filled_lines(text)
    for index, line in enumerate(lines[:_TITLE_LINES]):
        if header := read_header(line, problem):
            return _in_rows(read_table(text, line.number, header), lines[:index])
        if not _may_be_title(line):
            break

    kept = without_page_text(lines)
    is_named = any(named_values(line.text) for line in kept if "=" in line.text)
    # Words may stand above a count or a named case: those show where the cases begin.
    for index, line in enumerate(kept[:_TITLE_LINES]):
        if named_values(line.text) or (problem.counts_cases and as_number(line.text) is not None):
            kept = kept[index:]
        elif _may_be_title(line):
            continue
        break
    passed = sorted(set(lines) - set(kept))
    if is_named:
        return Cases(read_named(kept, problem), passed)
    return _in_rows(read_bare(kept, problem), passed)


def _may_be_title(line: Line) -> bool:
    return not _LIKE_A_CASE.search(line.text[:MAX_LINE]) and as_number(line.text) is None


def _in_rows(cases: dict[int, Position], passed: list[Line]) -> Cases:
    gaps = (0, *(row - above - 1 for above, row in pairwise(cases)))
    return Cases(list(cases.values()), passed, gaps if any(gaps) else ())
