"""One game to be played."""

from functools import lru_cache

from webapp.problems.problem import Params, Problem, RuleValues
from webapp.simulation.game import Game, Position


class Setup:
    """A problem, the house rules in force, and a starting position."""

    def __init__(
        self, problem: Problem, position: Position, rules: RuleValues | None = None
    ) -> None:
        self.problem = problem
        self.position = position
        self.rules = rules or {}
        self.game = _game(problem, tuple(self.rules.items())) if self.rules else problem.game

    @property
    def params(self) -> Params:
        return dict(zip(self.problem.fields, self.position, strict=True), **self.rules)

    def last_move(self, is_hidden: bool) -> int:
        """Where its replay ends. A hidden game of no moves needs one step to show its result."""
        return max(self.game.length(self.position), 1 if is_hidden else 0)

    def at(self, position: Position | None) -> "Setup":
        """The same rules from another position, if one is given."""
        return Setup(self.problem, position or self.position, self.rules)


@lru_cache(maxsize=256)
def _game(problem: Problem, rules: tuple[tuple[str, int | str], ...]) -> Game:
    """The same object for the same rules, so that a cache can know it."""
    return problem.build(**dict(rules))
