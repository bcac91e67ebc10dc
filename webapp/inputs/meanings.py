"""What the text in a field for one count can mean: a number, a whole case, or several cases."""

import re
from typing import NamedTuple

from webapp.inputs import InputError
from webapp.inputs.cases.house_rules import linked_rule
from webapp.inputs.cases.one_line import cases_in
from webapp.inputs.numbers import read_number
from webapp.inputs.rows import as_number
from webapp.problems.problem import Problem
from webapp.simulation.game import MAX_COUNT, Position

FIELD_LENGTH = 700  # A browser cuts a paste there. It counts in UTF-16, where an emoji is two.
ANY_COUNT = 0, MAX_COUNT

_SPACED = re.compile(r"\d[ \u00a0\u3000]\d")  # Narrow spaces only ever group digits.
_MAY_BE_A_FRACTION = re.compile(r"\s*\d+,\d+\W*")


class Meanings(NamedTuple):
    number: int | None
    cases: list[Position]
    message: str = ""  # Why the field cannot be taken for one number.
    is_case: bool = False  # It is one case, and nothing else.
    is_for_many: bool = False  # The page for many cases can help.


def meanings_of(
    text: str, problem: Problem, inserted: str = "", limits: tuple[int, int] = ANY_COUNT
) -> Meanings:
    """`inserted` is the piece of `text` that was just pasted. Then only that can open a case."""
    if len(text.encode("utf-16-le")) >= 2 * FIELD_LENGTH and not text.isdecimal():
        return Meanings(None, [], "That is too long for one case.", is_for_many=True)
    if rule := linked_rule(text, is_field=True):
        return Meanings(None, [], f"This field cannot set the house rule “{rule.label}”.")
    whole = _read(text, problem, limits)
    alone = _read(inserted, problem, limits) if inserted else whole
    if not alone.cases:
        return whole._replace(is_case=False)
    if not whole.message:  # “1 100 200” after a 7 may be a judge's test. “ 100 200” is digits.
        is_unclear = alone.number is not None and inserted[0].isdecimal()
        return _either(whole.number, alone.cases) if is_unclear else whole
    return alone if None in (alone.number, whole.number) else _either(whole.number, alone.cases)


def _read(text: str, problem: Problem, limits: tuple[int, int]) -> Meanings:
    try:
        number = read_number(text, *ANY_COUNT, told=limits)
    except InputError as error:
        return _if_no_number(text, problem, str(error))
    cases = cases_in(text, problem) if _SPACED.search(text) else []
    # Nearly any long number splits into pairs. That counts only if a judge could have shown it.
    is_from_judge = problem.judge_input(tuple(cases)).split() == text.split()
    if len(cases) == 1 or (cases and is_from_judge and problem.within_limits(cases)):
        return _either(number, cases)
    return Meanings(number, [])


def _either(number: int | None, cases: list[Position]) -> Meanings:
    other = f"{len(cases)} cases" if cases[1:] else f"the case {cases[0]}"
    message = f"That has two meanings: the number {number:,}, or {other}."
    return Meanings(number, cases, message, is_for_many=len(cases) > 1)


def _if_no_number(text: str, problem: Problem, message: str) -> Meanings:
    cases = cases_in(text, problem)
    if len(cases) > 1:
        message = f"That is {len(cases)} cases, and this page takes one."
        return Meanings(None, cases, message, is_for_many=True)
    if cases and (number := as_number(re.sub(" +", "+", text.strip()))) is not None:
        return _either(number, cases)  # A link turns the + of 10^9+7 into a space.
    if cases and not _MAY_BE_A_FRACTION.fullmatch(text):
        return Meanings(None, cases, f"That is a whole case, {cases[0]}.", is_case=True)
    if re.search(r"\d ?(\.\.\.|…)", text):
        message = "That test is cut short at its dots. Paste one whole case of it."
    elif "=" in text or len(text.split()) > 4:
        first, second = problem.fields
        message = f"We found no whole case of this game. Write one as “{first} = 2, {second} = 7”."
    return Meanings(None, cases, message)
