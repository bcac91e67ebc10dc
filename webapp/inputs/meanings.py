"""What the text in a field for one count can mean: a number, a whole case, or several cases."""

import re
from typing import NamedTuple

from webapp.inputs import InputError
from webapp.inputs.cases import read_cases
from webapp.inputs.cases.judge_pages import with_line_breaks
from webapp.inputs.numbers import read_number
from webapp.problems.problem import Problem
from webapp.simulation.game import MAX_COUNT, Position

FIELD_LENGTH = 200  # A browser cuts a paste there, so that it fits in a link.

_SPACED = re.compile(r"\d[ \u00a0\u3000]\d")  # Narrow spaces only ever group digits.
_GROUP_OF_A_NUMBER = re.compile(r"\d\s0\d")  # No count is written 000 or 050.
_MAY_BE_A_FRACTION = re.compile(r"\s*\d+,\d+\W*")


class Meanings(NamedTuple):
    number: int | None
    cases: list[Position]
    message: str = ""  # Why the field cannot be taken for one number.
    is_case: bool = False  # It is one case, and nothing else.
    is_for_many: bool = False  # The page for many cases can help.


def meanings_of(text: str, problem: Problem) -> Meanings:
    try:
        number = read_number(text, 0, MAX_COUNT)
    except InputError as error:
        return _if_no_number(text, problem, str(error))
    cases = _cases_in(text, problem) if _SPACED.search(text) else []
    # Nearly any long number splits into pairs. That counts only if a judge could have shown it.
    is_from_judge = problem.judge_input(tuple(cases)).split() == text.split()
    if len(cases) == 1 or (cases and is_from_judge and problem.within_limits(cases)):
        return Meanings(number, cases, "That has two meanings. Pick one:", False, len(cases) > 1)
    return Meanings(number, [])


def _if_no_number(text: str, problem: Problem, message: str) -> Meanings:
    if len(text) >= FIELD_LENGTH and not text.isdecimal():
        return Meanings(None, [], "That is too long for one case.", is_for_many=True)
    cases = _cases_in(text, problem)
    if len(cases) > 1:
        message = f"That is {len(cases)} cases, and this page takes one."
        return Meanings(None, cases, message, is_for_many=True)
    if cases and not _MAY_BE_A_FRACTION.fullmatch(text):
        return Meanings(None, cases, "That is two numbers, a whole case.", is_case=True)
    if "=" in text:
        first, second = problem.fields
        message = f"That is not a case of this game. Write one as “{first} = 2, {second} = 7”."
    return Meanings(None, cases, message)


def _cases_in(text: str, problem: Problem) -> list[Position]:
    if _GROUP_OF_A_NUMBER.search(text):
        return []
    try:
        return read_cases(with_line_breaks(text), problem).positions
    except InputError:
        return []
