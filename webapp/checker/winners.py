"""The winners of someone's own cases, as the page shows them."""

from collections.abc import Iterator, Sequence
from itertools import chain, islice
from typing import NamedTuple

from webapp.checker.report import Case
from webapp.inputs.cases import Cases
from webapp.inputs.lines import Line
from webapp.problems.problem import Problem, judge_output
from webapp.simulation.game import Player

MOST_ROWS = 1000


class Winners(NamedTuple):
    total: int
    rows: list[Case]  # The wrong ones first.
    has_answers: bool
    output: str
    output_in_line: str | None  # With an empty line for each empty row, if there were any.
    passed_over: list[Line]
    other_columns: Sequence[str | int]
    count_line: Line | None
    maybe_header: Line | None
    within_limits: bool

    @classmethod
    def of(
        cls, problem: Problem, cases: Cases, winners: list[Player], given: Sequence[Player | None]
    ) -> "Winners":
        def listed(wrong: bool) -> Iterator[Case]:
            for index, winner in enumerate(winners):
                said = given[index] if index < len(given) else None
                if (said not in (None, winner)) == wrong:
                    yield Case(index + 1, cases.positions[index], winner, said)

        in_line = "".join(
            "\n" * gap + f"{winner}\n" for gap, winner in zip(cases.gaps, winners, strict=False)
        )
        return cls(
            total=len(winners),
            rows=list(islice(chain(listed(wrong=True), listed(wrong=False)), MOST_ROWS)),
            has_answers=bool(given),
            output=judge_output(winners),
            output_in_line=in_line or None,
            passed_over=cases.title,
            other_columns=cases.other_columns,
            count_line=cases.count_line,
            maybe_header=cases.maybe_header,
            within_limits=problem.within_limits(cases.positions),
        )
