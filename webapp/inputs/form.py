"""A request's fields: their values, what was typed, and what is wrong with it."""

import re
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from typing import TypeVar

from webapp.inputs import InputError
from webapp.inputs.meanings import Meanings, meanings_of
from webapp.inputs.numbers import read_number
from webapp.problems.problem import MAX_RULE, Problem, RuleValues
from webapp.problems.setup import Setup
from webapp.simulation.game import MAX_COUNT, MAX_MOVES, Position

Option = TypeVar("Option", bound=str)

SPEEDS = ("1", "0.5", "2", "4")  # Moves a second; the first is the default.


class Form:
    """A field that cannot be read adds to `errors` and yields a stand-in, so check `errors`."""

    def __init__(self, typed: Mapping[str, str]) -> None:
        self.typed = typed
        self.errors: dict[str, str] = {}
        self.meanings: dict[str, Meanings] = {}  # Of each count that is not just one number.

    @property
    def status(self) -> int:
        return 400 if self.errors else 200

    @property
    def first_error(self) -> str | None:
        return next(iter(self.errors), None)

    @contextmanager
    def reading(self, name: str) -> Iterator[None]:
        """Makes an InputError from within into this field's message."""
        try:
            yield
        except InputError as error:
            self.errors[name] = str(error)

    def number(self, name: str, low: int, high: int, *, clamp: bool = False) -> int:
        try:
            return read_number(self.typed.get(name, ""), low, high, clamp=clamp)
        except InputError as error:
            self.errors[name] = str(error)
            return low

    def option(self, name: str, options: Sequence[Option]) -> Option:
        """The option named, in any letter case; the first if the field is absent."""
        text = self.typed.get(name, options[0]).strip().lower()
        for option in options:
            if option.lower() == text:
                return option
        self.errors[name] = f"That is not a choice here. Use {' or '.join(options).lower()}."
        return options[0]

    def flag(self, name: str) -> bool:
        return self.typed.get(name, "").strip().lower() not in ("", "0", "false", "no", "off")

    @property
    def hide(self) -> str:
        """Empty, or 1 to hide the result until the end, or "why" to hide the reason even then."""
        if self.typed.get("hide", "").strip().lower() == "why":
            return "why"
        return "1" if self.flag("hide") else ""

    @property
    def manner(self) -> dict[str, str]:
        """What goes along to any game: the hiding and the speed."""
        speed = self.typed.get("speed", "")
        given = {"hide": self.hide, "speed": speed if speed in SPEEDS[1:] else ""}
        return {name: text for name, text in given.items() if text}

    def moves_made(self, length: int) -> int:
        """How many moves into a replay of this length. Past the end means the end."""
        if "move" not in self.typed:
            return 0
        # A message that named the length would give a hidden result away.
        number = self.number("move", 0, MAX_MOVES if self.flag("hide") else length, clamp=True)
        if "move" in self.errors:  # The replay stays where it was.
            number = Form(self.typed).number("from", 0, length, clamp=True)
        return min(number, length)

    def position(self, name: str) -> Position | None:
        """A position that one of our own buttons sent, as in 2.7."""
        found = re.fullmatch(r"([0-9]{1,16})\.([0-9]{1,16})", self.typed.get(name, ""))
        if found and max(position := (int(found[1]), int(found[2]))) <= MAX_COUNT:
            return position
        return None

    def has_position(self, problem: Problem) -> bool:
        return any(name in self.typed for name in problem.fields)

    def rules(self, problem: Problem) -> RuleValues:
        rules = {}
        for name, _, default, options, _ in problem.rules:
            if name in self.typed:
                value = self.option(name, options) if options else self.number(name, 1, MAX_RULE)
                if value != default and name not in self.errors:
                    rules[name] = value
        return rules

    def counts(self, problem: Problem) -> Position:
        first, second = (self._count(name, problem) for name in problem.fields)
        return first, second

    def _count(self, name: str, problem: Problem) -> int:
        meanings = meanings_of(
            self.typed.get(name, ""), problem, self.typed.get(f"{name}_pasted", "")
        )
        if meanings.message:
            self.errors[name], self.meanings[name] = meanings.message, meanings
        return meanings.number or 0

    def setup(self, problem: Problem) -> Setup:
        return Setup(problem, self.counts(problem), self.rules(problem))
