"""Many cases as the checker's page shows them: their winners, and the report on an output."""

from collections.abc import Iterator, Sequence
from itertools import chain, islice
from typing import NamedTuple

from webapp.checker.diagnosis import Diagnosis, diagnose
from webapp.drawing.pattern import Pattern, draw_pattern
from webapp.inputs.answers import Output
from webapp.inputs.cases import Cases
from webapp.inputs.lines import Line
from webapp.problems.grading import judge_output
from webapp.problems.problem import Problem
from webapp.simulation.game import Player, Position

MOST_ROWS = 1000
WRONG_ROWS = 50  # Of the full set, whose picture shows the rest.
LONG_GAME = 10**6  # From so many moves a case, a thousand cases are too slow to simulate.


class Case(NamedTuple):
    number: int
    position: Position
    winner: Player
    given: Player | None


class Report(NamedTuple):
    word: str  # The value of data-diagnosis.
    total: int
    answered: int
    wrong: list[Case]
    smallest: Case | None  # Of the wrong ones.
    diagnosis: Diagnosis
    misspelt: Line | None
    crash: Line | None
    stopped_at: Case | None
    moves_there: int  # If that case's game is a long one; else 0.
    pictures: tuple[Pattern, Pattern] | None  # Where Alice wins, and where the program is wrong.

    @classmethod
    def of(
        cls, problem: Problem, cases: Sequence[Position], right: Sequence[Player], output: Output
    ) -> "Report":
        given, count = output.answers, len(output.answers)
        wrong = [
            Case(i + 1, cases[i], right[i], said)
            for i, said in enumerate(given)
            if said != right[i]
        ]
        diagnosis = diagnose(problem, cases, right, given) if wrong else Diagnosis()
        stopped_at = (
            Case(count + 1, cases[count], right[count], None) if count < len(cases) else None
        )
        moves = problem.game.length(stopped_at.position) if stopped_at else 0
        findings = {
            "incomplete": stopped_at,
            "mistake": diagnosis.suspects,
            "pattern": diagnosis.pattern,
            "unknown": wrong,
            "spelling": output.misspelt,
        }
        return cls(
            next((word for word, found in findings.items() if found), "right"),
            len(cases),
            count,
            wrong,
            min(wrong, key=lambda case: sum(case.position), default=None),
            diagnosis,
            output.misspelt,
            output.crash,
            stopped_at,
            moves if moves >= LONG_GAME else 0,
            _pictures(problem, dict(zip(cases, right, strict=True)), wrong),
        )

    @property
    def rows(self) -> list[Case]:
        return self.wrong[:WRONG_ROWS]


class Winners(NamedTuple):
    """Of someone's own cases."""

    total: int
    rows: list[Case]  # The wrong ones first.
    output: str
    output_in_line: str | None  # With an empty line for each empty row, if there were any.
    passed_over: list[Line]
    within_limits: bool

    @classmethod
    def of(
        cls, problem: Problem, cases: Cases, right: list[Player], given: Sequence[Player]
    ) -> "Winners":
        def listed(wrong: bool) -> Iterator[Case]:
            for index, winner in enumerate(right):
                said = given[index] if index < len(given) else None
                if (said not in (None, winner)) == wrong:
                    yield Case(index + 1, cases.positions[index], winner, said)

        rows = list(islice(chain(listed(True), listed(False)), MOST_ROWS))
        in_line = "".join(
            "\n" * gap + f"{winner}\n" for gap, winner in zip(cases.gaps, right, strict=False)
        )
        within_limits = problem.within_limits(cases.positions)
        return cls(
            len(right), rows, judge_output(right), in_line or None, cases.title, within_limits
        )


def _pictures(
    problem: Problem, winners: dict[Position, Player], wrong: list[Case]
) -> tuple[Pattern, Pattern] | None:
    """Only if the cases fill the grid, and some of those on it are wrong."""
    size, errors = problem.map_size, {case.position for case in wrong}
    grid = problem.full_set[: size * size]
    if errors.isdisjoint(grid) or not all(case in winners for case in grid):
        return None
    return draw_pattern(size, lambda at: winners[at] == "Alice"), draw_pattern(
        size, errors.__contains__
    )
