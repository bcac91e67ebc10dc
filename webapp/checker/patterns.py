"""A short, true sentence about where a program fails."""

from collections.abc import Callable, Iterator, Sequence
from itertools import combinations
from math import log
from operator import itemgetter

from webapp.problems.problem import Condition, Problem
from webapp.simulation.game import Position

CHANCE = 1e-7  # Of errors that are strewn at random all meeting a given condition.
THINNEST = 0.15  # The share of the cases that meet it which must be wrong,
WIDEST = 0.85  # and the share of all cases that may meet it.
_LIMITS = (2**24, 2**16 - 1, 2**15 - 1, 1000)  # Where a float or a short gives out.


def describe(problem: Problem, cases: Sequence[Position], wrong: Sequence[Position]) -> str | None:
    """As in "only when a < b". The cases must be distinct."""
    covers = {
        words: {case for case in cases if holds(*case)}
        for words, holds in _conditions(problem, wrong)
        if all(holds(*case) for case in wrong)
    }
    useful = sorted(
        (words for words in covers if len(covers[words]) < len(cases)), key=lambda w: len(covers[w])
    )
    if not useful:
        return None
    sizes = {words: len(covers[words]) for words in useful}
    for first, second in combinations(useful[:8], 2):
        both = len(covers[first] & covers[second])
        if both < 0.75 * sizes[useful[0]]:  # A longer sentence has to earn its length.
            sizes[f"{first} and {second}"] = both
    words = min(sizes, key=sizes.__getitem__)
    share = sizes[words] / len(cases)
    if (
        share > WIDEST
        or len(wrong) < THINNEST * sizes[words]
        or len(wrong) * log(share) > log(CHANCE)
    ):
        return None
    return f"only when {words}"


def _conditions(problem: Problem, wrong: Sequence[Position]) -> Iterator[Condition]:
    """Of two that say the same, the earlier is used."""
    first, second = problem.fields
    yield from problem.conditions
    yield Condition(f"{first} < {second}", lambda a, b: a < b)
    yield Condition(f"{first} > {second}", lambda a, b: a > b)
    yield Condition(f"{first} = {second}", lambda a, b: a == b)
    yield Condition(f"{first} ≤ {second}", lambda a, b: a <= b)
    yield Condition(f"{first} ≥ {second}", lambda a, b: a >= b)
    yield Condition(f"{first} and {second} differ by 1", lambda a, b: abs(a - b) == 1)
    yield Condition(f"{first} and {second} differ by more than 1", lambda a, b: abs(a - b) > 1)
    yield Condition("Alice should win", lambda a, b: problem.game.mover_wins((a, b)))
    yield Condition("Bob should win", lambda a, b: not problem.game.mover_wins((a, b)))
    for index, name in enumerate(problem.fields):
        for divisor in (2, 3, 4, 5, 8, 10):
            yield _remainder(name, index, divisor, wrong[0][index] % divisor)
        yield _not_multiple(name, index, 4)
        yield from _bounds(name, itemgetter(index), wrong)
    yield from _bounds("the larger count", max, wrong)
    yield from _bounds("the smaller count", min, wrong)
    yield from _bounds(f"{first} + {second}", sum, wrong)


def _remainder(name: str, index: int, divisor: int, rest: int) -> Condition:
    words = f"{name} % {divisor} is {rest}" if rest else f"{name} is a multiple of {divisor}"
    if divisor == 2:
        words = f"{name} is {'odd' if rest else 'even'}"
    return Condition(words, lambda *case: case[index] % divisor == rest)


def _not_multiple(name: str, index: int, divisor: int) -> Condition:
    return Condition(
        f"{name} is not a multiple of {divisor}", lambda *case: case[index] % divisor > 0
    )


def _bounds(
    name: str, measure: Callable[[Position], int], wrong: Sequence[Position]
) -> Iterator[Condition]:
    low, high = min(map(measure, wrong)), max(map(measure, wrong))
    if low == high:
        yield Condition(f"{name} is {low:,}", lambda a, b: measure((a, b)) == low)
    floor = next((limit for limit in _LIMITS if limit < low), low - 1)
    yield Condition(f"{name} is above {floor:,}", lambda a, b: measure((a, b)) > floor)
    if high < _LIMITS[-1]:
        yield Condition(f"{name} is below {high + 1}", lambda a, b: measure((a, b)) <= high)
