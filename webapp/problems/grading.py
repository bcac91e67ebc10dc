"""Kept only for programs written against the first release. Pages use webapp/checker/."""

from collections.abc import Sequence
from typing import NamedTuple

from webapp.problems.problem import Mistake, Problem, Program, judge_output
from webapp.simulation.game import Player, Position

__all__ = ["judge_output"]


class Grade(NamedTuple):
    wrong: list[int]  # Case numbers, from 1.
    mistakes: list[Mistake]  # Those that would give every one of the answers.


def winners(problem: Problem, cases: Sequence[Position]) -> list[Player]:
    return problem.winners(cases)


def grade(
    problem: Problem, cases: Sequence[Position], right: Sequence[Player], given: Sequence[Player]
) -> Grade:
    def fits(program: Program) -> bool:
        return all(
            program(*case) == (answer == "Alice") for case, answer in zip(cases, given, strict=True)
        )

    wrong = [index + 1 for index, answer in enumerate(given) if answer != right[index]]
    mistakes = [each for each in problem.mistakes if wrong and any(map(fits, each.programs))]
    return Grade(wrong, mistakes)
