"""Reads named fields, and collects a message for each that cannot be read."""

import re
from collections.abc import Mapping, Sequence
from typing import TypeVar

from webapp.inputs import noting
from webapp.inputs.numbers import read_number
from webapp.simulation.game import MAX_COUNT, Position

Option = TypeVar("Option", bound=str)


class Reader:
    """It lives inside one `read_` function. A field with a message gives a stand-in value."""

    def __init__(self, typed: Mapping[str, str]) -> None:
        self.typed = typed
        self.errors: dict[str, str] = {}

    def word(self, name: str) -> str:
        return self.typed.get(name, "").strip().lower()

    def flag(self, name: str) -> bool:
        return self.word(name) not in ("", "0", "false", "no", "off")

    def number(self, name: str, low: int, high: int, *, clamp: bool = False) -> int:
        """`low` if the field is absent."""
        with noting(self.errors, name):
            return read_number(self.typed.get(name, str(low)), low, high, clamp=clamp)
        return low

    def option(self, name: str, options: Sequence[Option]) -> Option:
        """The option named, in any letter case; the first if the field is absent."""
        for option in options:
            if name not in self.typed or option.lower() == self.word(name):
                return option
        self.errors[name] = f"That is not a choice here. Use {' or '.join(options).lower()}."
        return options[0]

    def position(self, name: str) -> Position | None:
        """A position that one of our own buttons sent, as in 2.7."""
        found = re.fullmatch(r"([0-9]{1,16})\.([0-9]{1,16})", self.typed.get(name, ""))
        if found and max(position := (int(found[1]), int(found[2]))) <= MAX_COUNT:
            return position
        return None
