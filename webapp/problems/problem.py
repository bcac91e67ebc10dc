"""A game as its judge poses it: names, limits, examples and the mistakes people make."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from operator import gt
from typing import NamedTuple

from webapp.paths import Page
from webapp.problems.judges import Judge
from webapp.problems.plan import PlanStep
from webapp.simulation.game import Game, Player, Position, State

RuleValues = Mapping[str, int | str]  # House rules by parameter name, without the defaults.
Params = Mapping[str, int | str | None]  # Of a link.
Program = Callable[[int, int], bool]  # Whether a program answers "Alice" for two counts.

MAX_RULE = 1000


class Rule(NamedTuple):
    """A house rule: one of `options` if there are any, else a number from 1 to MAX_RULE."""

    name: str
    label: str
    default: int | str
    options: tuple[str, ...] = ()
    # What a sheet's cell may call it, in lower case with single spaces. For a rule with options,
    # each name comes with the values that are not the judge's.
    cells: Mapping[str, str] = {}


class Preset(NamedTuple):
    """House rules, with a position that shows the one idea in its title."""

    title: str
    rules: RuleValues
    position: Position


class Mistake(NamedTuple):
    """A wrong idea, and a smallest case that shows it to be wrong."""

    title: str
    refutation: Position
    explanation: str


@dataclass(frozen=True, eq=False)
class Problem:
    slug: str
    name: str
    game: Game  # Under the judge's rules.
    build: Callable[..., Game]  # Takes house rules as keyword arguments.
    fields: tuple[str, str]
    source: str  # Its name at the judge.
    judge: Judge
    url: str
    limit: int  # The judge's counts run from 1 to this.
    counts_cases: bool  # The judge's input is a count and then pairs, not one number a line.
    examples: tuple[Position, ...]
    mistakes: tuple[Mistake, ...]
    edge_cases: tuple[Position, ...]  # Fixed: links name them by their place.
    telling_cases: tuple[Position, ...] = ()  # Edge cases that are shown first.
    lesson: tuple[PlanStep, ...] = ()
    rules: tuple[Rule, ...] = ()
    presets: tuple[Preset, ...] = ()
    # Wrong ideas that a quiz set steers into: the first in every question, the rest in turn.
    traps: tuple[Program, ...] = (gt,)
    # Patterns, in lower case, for the headings that a sheet may give the two counts.
    headings: tuple[str, str] = ("first", "second")
    known_headings: str = "“first” and “second”"  # Some of those, for a message.
    full_set: tuple[Position, ...] = ()  # Fixed: people keep outputs for it.
    methods: tuple[str, ...] = ()  # Its names, if a solution is a method and no whole program.
    numbers: tuple[int, ...] = (0, 1, 2)  # That a solution may hold, for mending a wrong one.
    showcase: Position = (3, 5)  # On the home page.
    map_size: int = 20  # Pictures of the pattern show counts from 1 to this.

    @property
    def has_driver(self) -> bool:
        """A method needs a program around it."""
        return bool(self.methods)

    @property
    def rule_names(self) -> list[str]:
        return [rule.name for rule in self.rules]

    @property
    def parameters(self) -> list[str]:
        return [*self.fields, *self.rule_names]

    def path(self, page: str = Page.WATCH) -> str:
        return f"/{self.slug}{page}"

    def within_limits(self, cases: Iterable[Position]) -> bool:
        return all(1 <= count <= self.limit for case in cases for count in case)

    def winners(self, cases: Sequence[Position]) -> list[Player]:
        return [self.game.winner(State(case)) for case in cases]

    def judge_input(self, cases: tuple[Position, ...]) -> str:
        if self.counts_cases:
            return f"{len(cases)}\n" + "".join(f"{first} {second}\n" for first, second in cases)
        return "".join(f"{first}\n{second}\n" for first, second in cases)


def judge_output(answers: Sequence[Player]) -> str:
    return "".join(f"{answer}\n" for answer in answers)
