"""A request's fields: their values, what was typed, and what is wrong with it."""

import re
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from typing import TypeVar

from webapp.inputs import InputError
from webapp.inputs.numbers import read_number
from webapp.problems.problem import MAX_RULE, Problem, RuleValues
from webapp.problems.setup import Setup
from webapp.simulation.game import MAX_COUNT, MAX_MOVES, Position

Option = TypeVar("Option", bound=str)

SPEEDS = ("1", "0.5", "2", "4")  # Moves a second; the first is the default.
PROGRESS = ("my_quiz", "my_sheet")  # See progress.py.
_PROGRESS = re.compile(r"[\da-f]{1,8}~[\w~-]{1,180}", re.ASCII)


class Form:
    """A field that cannot be read adds to `errors` and yields a stand-in, so check `errors`."""

    def __init__(self, typed: Mapping[str, str]) -> None:
        self.typed = typed
        self.errors: dict[str, str] = {}
        # Text that is still being typed, and cannot be read yet. It gets no message.
        self.unfinished: dict[str, str] = {}

    @property
    def messages(self) -> dict[str, str]:
        return {name: text for name, text in self.errors.items() if name not in self.unfinished}

    @property
    def status(self) -> int:
        return 400 if self.messages else 200

    @property
    def first_error(self) -> str | None:
        return next(iter(self.messages), None)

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
        """What goes along to any game: the hiding, the speed, and a pupil's answers so far."""
        speed = self.typed.get("speed", "")
        given = {"hide": self.hide, "speed": speed if speed in SPEEDS[1:] else ""}
        given |= {
            name: self.typed[name]
            for name in PROGRESS
            if _PROGRESS.fullmatch(self.typed.get(name, ""))
        }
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

    def carried(self, problem: Problem) -> dict[str, str]:
        """What goes along to the game's other pages, as typed: numbers, house rules and manner."""
        usual = problem.usual_rules
        return {
            name: self.typed[name]
            for name in (*problem.fields, *usual)
            if name in self.typed and self.typed[name] != usual.get(name)
        } | self.manner

    def setup(self, problem: Problem) -> Setup:
        first, second = problem.fields
        position = self.number(first, 0, MAX_COUNT), self.number(second, 0, MAX_COUNT)
        return Setup(problem, position, self.rules(problem))
