"""What every page of a game is asked: the numbers, the house rules, the hiding and the speed."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, replace

from webapp.inputs.meanings import ANY_COUNT, Meanings, meanings_of
from webapp.inputs.reader import Reader
from webapp.problems.problem import MAX_RULE, Params, Problem, RuleValues
from webapp.problems.setup import Setup
from webapp.simulation.game import Position

SPEEDS = ("1", "0.5", "2", "4")  # Moves a second; the first is the usual one.


@dataclass(frozen=True)
class Form:
    typed: Mapping[str, str]
    errors: Mapping[str, str]  # By the field's name.
    meanings: Mapping[str, Meanings]  # Of each count, if any was typed.
    counts: Mapping[str, str]  # As they were typed. Empty, unless both can be read.
    setup: Setup  # With no counts, it starts from our example.
    case: Position | None  # A whole case that stands in one field.
    hide: str | None  # "1" hides the result until the end, and "why" the reason even then.
    speed: str
    is_live: bool  # htmx is asking, for a page that is already open.

    def with_errors(self, errors: Mapping[str, str]) -> "Form":
        return replace(self, errors={**self.errors, **errors})

    @property
    def status(self) -> int:
        return 400 if self.errors else 200

    @property
    def viewing(self) -> Params:
        """What goes along to any game."""
        return {"hide": self.hide, "speed": None if self.speed == SPEEDS[0] else self.speed}

    @property
    def kept(self) -> Params:
        """What goes along to another page of this game."""
        return {**self.counts, **self.setup.rules, **self.viewing}


def read_form(
    typed: Mapping[str, str],
    problem: Problem,
    unused: Collection[str] = (),  # The page only passes these on, so they get no message.
    limits: tuple[int, int] = ANY_COUNT,  # Those that a count's message names.
) -> Form:
    fields, is_live = Reader(typed), "live" in typed
    names = problem.fields if typed.keys() & problem.fields else ()
    pasted = {name: typed[f"{name}_pasted"] for name in names if f"{name}_pasted" in typed}
    meanings = {
        name: meanings_of(typed.get(name, ""), problem, pasted.get(name, ""), limits)
        for name in names
    }
    fields.errors = {name: each.message for name, each in meanings.items() if each.message}
    numbers = [each.number or 0 for each in meanings.values() if not each.message]
    position = (numbers[0], numbers[1]) if len(numbers) == 2 else None
    # Text that is being typed is no case yet: “1 0” may be the start of a million.
    finished = [meanings[name] for name in (pasted if pasted or is_live else names)]
    cases = {each.cases[0] for each in finished if each.is_case}
    setup = Setup(problem, position or problem.showcase, _read_rules(fields, problem))
    return Form(
        typed=typed,
        errors={name: text for name, text in fields.errors.items() if name not in unused},
        meanings=meanings,
        counts={name: typed[name] for name in names} if position else {},
        setup=setup,
        case=cases.pop() if len(cases) == 1 else None,
        hide="why" if fields.word("hide") == "why" else "1" if fields.flag("hide") else None,
        speed=fields.word("speed") if fields.word("speed") in SPEEDS else SPEEDS[0],
        is_live=is_live,
    )


def _read_rules(fields: Reader, problem: Problem) -> RuleValues:
    rules = {}
    for name, _, default, options, _ in problem.rules:
        value = fields.option(name, options) if options else fields.number(name, 1, MAX_RULE)
        if name in fields.typed and value != default and name not in fields.errors:
            rules[name] = value
    return rules
