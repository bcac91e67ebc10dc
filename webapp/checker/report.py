"""All that a learner is told about an output."""

from collections.abc import Sequence
from functools import cached_property
from typing import NamedTuple

from webapp.checker.diagnosis import Diagnosis, diagnose
from webapp.checker.output import Output
from webapp.drawing.pattern import Pattern, draw_pattern
from webapp.drawing.scene import Scene, draw_question
from webapp.problems.problem import Problem
from webapp.simulation.game import Player, Position

WRONG_ROWS = 5  # A picture shows the rest.
LONG_GAME = 10**6  # With so many moves, a loop that plays them all is too slow for a judge.


class Case(NamedTuple):
    number: int
    position: Position
    winner: Player
    given: Player | None


class Report:
    def __init__(
        self, problem: Problem, cases: Sequence[Position], winners: Sequence[Player], output: Output
    ) -> None:
        self.problem, self.cases, self.winners, self.output = problem, cases, winners, output
        self.total, self.given = len(cases), output.answers
        self.differences = [
            self.case(index)
            for index, (winner, given) in enumerate(zip(winners, self.given, strict=False))
            if given not in (winner, None)
        ]
        self.diagnosis = (
            diagnose(problem, cases, winners, self.given) if self.differences else Diagnosis()
        )
        # Where answers are missing, the rest may have moved up to other cases. They have not if
        # they are all right, or if one bug gives every one of them.
        fits = not self.differences or bool(self.diagnosis.suspects)
        self.is_placed = output.is_placed or (fits and len(self.given) < self.total)
        self.wrong = self.differences if self.is_placed else []

    def case(self, index: int) -> Case:
        given = self.given[index] if index < len(self.given) else None
        return Case(index + 1, self.cases[index], self.winners[index], given)

    @property
    def word(self) -> str:
        """The value of data-diagnosis."""
        kind = self.output.fault.kind if self.output.fault else None
        if kind in ("compile", "no-method") or (kind == "unsupported" and not any(self.given)):
            return "error"
        if kind or self.answered < self.total:
            return "incomplete"
        if not self.is_placed:
            return "unknown"
        if self.diagnosis.suspects:
            return "mistake"
        if self.wrong:
            return "pattern" if self.diagnosis.pattern else "unknown"
        return "spelling" if self.output.misspelt else "right"

    @cached_property
    def answered(self) -> int:
        return len(self.given) - self.given.count(None)

    @property
    def right(self) -> int:
        return self.answered - len(self.wrong)

    @cached_property
    def unanswered(self) -> Case | None:
        """The first case with no answer, where that is known."""
        if not self.is_placed or self.word == "error":
            return None
        index = self.given.index(None) if None in self.given else len(self.given)
        return self.case(index) if index < self.total else None

    @property
    def is_fault_placed(self) -> bool:
        """Whether the fault is known to have come at that case."""
        return None in self.given

    @property
    def long_game(self) -> int:
        """The moves of the unanswered case, if time ran out there and shorter games were fine."""
        fault, case = self.output.fault, self.unanswered
        if not (fault and case and fault.kind in ("stuck", "slow", "stopped") and self.answered):
            return 0
        moves = self.problem.game.length(case.position)
        return moves if moves >= LONG_GAME else 0

    @cached_property
    def smallest(self) -> Case | None:
        """Of the wrong cases."""
        return min(self.wrong, key=lambda case: sum(case.position), default=None)

    @property
    def rows(self) -> list[Case]:
        return self.wrong[:WRONG_ROWS]

    def board(self, case: Case) -> Scene:
        return draw_question(self.problem.game, case.position)

    @cached_property
    def pictures(self) -> tuple[Pattern, Pattern] | None:
        """Where Alice wins, and where the program is wrong, if it answered the whole grid."""
        size, errors = self.problem.map_size, {case.position for case in self.wrong}
        grid = self.problem.full_set[: size * size]
        reached = dict(zip(self.cases[: len(self.given)], self.winners, strict=False))
        if errors.isdisjoint(grid) or not all(case in reached for case in grid):
            return None
        truth = draw_pattern(size, lambda case: reached[case] == "Alice")
        return truth, draw_pattern(size, errors.__contains__)
