"""All that a learner is told about an output. The templates put it into words."""

from collections.abc import Sequence
from functools import cached_property
from typing import Literal, NamedTuple

from webapp.checker.diagnosis import Diagnosis, diagnose
from webapp.checker.output import (
    CANNOT_START,
    DOES_NOT_COMPILE,
    LACKS_SOMETHING,
    NO_ERROR,
    OUR_DOUBTS,
    OUR_LIMITS,
    TOO_MUCH,
    Output,
)
from webapp.checker.refutation import Refutation
from webapp.checker.true_game import TrueGame
from webapp.problems.problem import Problem
from webapp.simulation.game import Player, Position

LONG_GAME = 10**6  # With so many moves, a loop that plays them all is too slow for a judge.

Lead = Literal[
    "cannot_run",
    "unplaced",
    "wrong",
    "unanswered",
    "bad_end",  # Every case has its answer, and then something goes wrong.
    "spelling",
    "own_case",  # Only the learner's own case goes wrong.
    "doubt",
    "so_far",  # The answers are right, but more cases wait for theirs.
    "right",
]
Finding = Literal["always", "suspects", "too_few"]


class Case(NamedTuple):
    number: int
    position: Position
    winner: Player
    given: Player | None
    is_misspelt: bool = False


class Report:
    def __init__(
        self,
        problem: Problem,
        cases: Sequence[Position],
        winners: Sequence[Player],
        output: Output,
        language: str | None = None,  # Its extension, if we know it.
        has_more_to_ask: bool = False,
        ran_here: bool = False,  # In the browser, which has the code.
        own: Case | None = None,  # The case that the learner came with.
    ) -> None:
        self.has_more_to_ask, self.ran_here = has_more_to_ask, ran_here
        self.problem, self.cases, self.winners, self.output = problem, cases, winners, output
        self.total, self.given, self.language = len(cases), output.answers, language
        self.kind = output.fault.kind if output.fault else None
        self.own = None if self.is_doubt_ours else own
        self.differences = [
            self.case(index)
            for index, (winner, given) in enumerate(zip(winners, self.given, strict=False))
            if given not in (winner, None)
        ]
        self.diagnosis = Diagnosis()
        if self.differences:
            self.diagnosis = diagnose(problem, cases, winners, self.given, language, ran_here)
        # Where answers are missing, the rest may have moved up to other cases. They have not if
        # they are all right, or if one bug gives every one of them.
        fits = not self.differences or bool(self.diagnosis.suspects)
        self.is_placed = output.is_placed or (fits and len(self.given) < self.total)
        # Answers that our runner may have changed are nobody's mistake.
        self.is_trusted = output.doubt != "narrow"
        self.wrong = self.differences if self.is_placed and self.is_trusted else []

    def case(self, index: int) -> Case:
        given = self.given[index] if index < len(self.given) else None
        return Case(index + 1, self.cases[index], self.winners[index], given)

    @cached_property
    def lead(self) -> Lead:
        """The most useful thing that is known, for the heading."""
        if self.kind in CANNOT_START or (self.kind in LACKS_SOMETHING and not any(self.given)):
            return "cannot_run"
        if not self.is_trusted:
            return "doubt"
        if not self.is_placed:
            return "unplaced"
        if self.wrong:
            return "wrong"
        if self.answered < self.total:
            return "unanswered"
        if self.kind:
            return "bad_end"
        if self.output.misspelt:
            return "spelling"
        if self.own and (self.own.given != self.own.winner or self.own.is_misspelt):
            return "own_case"
        if self.output.doubt:
            return "doubt"
        return "so_far" if self.has_more_to_ask else "right"

    @property
    def word(self) -> str:
        """The value of data-diagnosis."""
        if self.lead == "cannot_run":
            return "error"
        if self.kind or self.answered < self.total or self.lead == "so_far":
            return "incomplete"
        if self.lead in ("spelling", "right"):
            return self.lead
        return "mistake" if self.wrong and self.diagnosis.suspects else "unknown"

    @property
    def does_not_compile(self) -> bool:
        return self.kind in DOES_NOT_COMPILE

    @property
    def is_counted(self) -> bool:
        """Whether we can tell how many cases are right."""
        return self.is_placed and self.is_trusted

    @property
    def may_be_submitted(self) -> bool:
        """A few cases of the learner's own are too little for that."""
        return self.lead == "right" and (
            self.cases is self.problem.full_set or set(self.problem.edge_cases) <= set(self.cases)
        )

    @property
    def trouble(self) -> str | None:
        """Why answers are missing: the name of a macro in checker/faults.html."""
        if self.long_game:
            return "long_game"
        if self.kind == "long-game":  # But a small case has no answer either.
            return "missing"
        if self.kind:
            return self.kind.replace("-", "_")
        if self.answered < self.total:
            return "missing" if self.given else "no_output"
        return None

    @property
    def is_ours(self) -> bool:
        """Whether it met one of the limits that we know our runner to have."""
        return self.kind in OUR_LIMITS

    @property
    def is_doubt_ours(self) -> bool:
        return self.output.doubt in OUR_DOUBTS

    @property
    def may_differ(self) -> bool:
        """Whether it has an error here, of which we cannot know what the judge makes."""
        return self.ran_here and self.kind not in (None, *NO_ERROR, *OUR_LIMITS)

    @property
    def is_worth_a_search(self) -> bool:
        """An edit that gets round a limit of ours would blame a line that is right."""
        if not self.ran_here or self.lead not in ("unplaced", "wrong", "unanswered", "bad_end"):
            return False
        if self.kind in ("stopped", "memory", "bad-memory", "overflow"):
            return False
        if self.kind and self.output.advice:  # It has been named already, or may be ours.
            return False
        return bool(self.wrong) or not (self.kind in (*OUR_LIMITS, *TOO_MUCH) or self.long_game)

    @property
    def finding(self) -> Finding | None:
        """What the answers alone say of the mistake."""
        if not self.wrong or self.slip:  # A look-alike would distract from it.
            return None
        if self.diagnosis.too_few:
            return "too_few"
        if self.answered == self.total and len(set(self.given)) == 1:
            return "always"
        return "suspects" if self.diagnosis.suspects else None

    @property
    def refutation(self) -> Refutation | None:
        if not (self.smallest and self.diagnosis.suspects) or self.slip:
            return None
        found = Refutation.of(self.problem.game, self.diagnosis.suspects[0], self.smallest.position)
        # A program that always says one name has no idea yet, so its hints begin at the first.
        return found._replace(hint=1) if self.finding == "always" else found

    @cached_property
    def answered(self) -> int:
        return len(self.given) - self.given.count(None)

    @property
    def right(self) -> int:
        return self.answered - len(self.wrong)

    @cached_property
    def unanswered(self) -> Case | None:
        """The first case with no answer, where that is known."""
        if not self.is_placed or self.lead == "cannot_run":
            return None
        if self.kind == "long-game" and None not in self.given:
            return self.case(self.total - 1)  # Those before it were not tried.
        index = self.given.index(None) if None in self.given else len(self.given)
        return self.case(index) if index < self.total else None

    @property
    def faulty(self) -> Case | None:
        """The case at which the fault came, if that is known."""
        return self.unanswered if None in self.given else None

    @property
    def stops_before(self) -> Case | None:
        """The case after the last answer, if nothing else says where the answers end."""
        return self.unanswered if self.given and not (self.faulty or self.long_game) else None

    @property
    def faulty_line(self) -> int:
        """Of the learner's code."""
        fault = self.output.fault
        if fault and fault.line:
            return 0 if fault.kind in TOO_MUCH else fault.line
        return self.slip

    @property
    def slip(self) -> int:
        """The line on which the compiler sees a likely mistake, if the code does go wrong."""
        return 0 if self.lead in ("right", "doubt") or self.is_ours else self.output.slip

    @property
    def language_to_pick(self) -> str | None:
        """From the judge's menu."""
        older = "-older" if self.output.is_older else ""
        return self.problem.judge.menu.get(f"{self.language}{older}")

    @property
    def are_small_cases_right(self) -> bool:
        """Whether the whole grid is, in a run that went wrong on a larger case."""
        grid = self.problem.map_size**2
        if self.cases is not self.problem.full_set or self.lead not in ("wrong", "unanswered"):
            return False
        return [*self.given[:grid]] == [*self.winners[:grid]]

    @property
    def long_game(self) -> int:
        """The moves of the unanswered case, if time ran out there and shorter games were fine."""
        case = self.unanswered
        if not (case and self.kind in ("stuck", "long-game", "stopped") and self.answered):
            return 0
        moves = self.problem.game.length(case.position)
        return moves if moves >= LONG_GAME else 0

    @cached_property
    def smallest(self) -> Case | None:
        """Of the wrong cases."""
        return min(self.wrong, key=lambda case: sum(case.position), default=None)

    @property
    def shown(self) -> Case | None:
        """The case whose true game is told."""
        return self.own if self.lead == "own_case" else self.smallest or self.faulty

    def true_game(self, case: Case) -> TrueGame:
        return TrueGame.of(self.problem.game, case.position)
