"""One game to be played, and the links to it."""

from webapp.problems.problem import Params, Problem, RuleValues
from webapp.simulation.game import Position


class Setup:
    """A problem, the house rules in force, and a starting position."""

    def __init__(
        self, problem: Problem, position: Position, rules: RuleValues | None = None
    ) -> None:
        self.problem = problem
        self.position = position
        self.rules = rules or {}
        self.game = problem.build(**self.rules) if self.rules else problem.game

    @property
    def params(self) -> Params:
        return dict(zip(self.problem.fields, self.position, strict=True), **self.rules)

    def link(self, page: str = "", at: Position | None = None, **extra: int | str | None) -> str:
        """A link to `page` of this game, or of the same rules `at` another position."""
        return self.problem.link(at or self.position, {**self.rules, **extra}, page)

    def link_with_no_position(self, page: str, **extra: int | str) -> str:
        """For a page that takes only the rules. Empty `extra` values are left out."""
        params = {**extra, **self.rules}
        query = "&".join(f"{name}={value}" for name, value in params.items() if value != "")
        return f"{self.problem.path(page)}?{query}".removesuffix("?")
