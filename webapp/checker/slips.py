"""Wrong programs, made from right ones by the slips that people make.

Only this project's own text is ever compiled here, never a user's.
"""

import ctypes
import math
import re
from collections.abc import Callable, Iterator
from functools import cache
from itertools import combinations
from textwrap import indent
from typing import NamedTuple

MOST_ROUNDS = 120  # A loop that goes on longer than any of the judge's games counts as endless.

# What a slip may use to behave as another language does.
_HELPERS = {
    "ceil": math.ceil,
    "fmod": math.fmod,
    "float32": lambda number: ctypes.c_float(number).value,
    "int32": lambda number: ctypes.c_int32(number).value,
    "int16": lambda number: ctypes.c_int16(number).value,
}


class Slip(NamedTuple):
    """Puts `new` for `old` in a program."""

    says: str  # What follows "Your program behaves like one that".
    old: str
    new: str
    shown: str = ""  # How `new` is written, if only another language behaves so.


class RightProgram(NamedTuple):
    """A right program, which sets `alice_wins`, and the slips that can be made in it."""

    code: str
    slips: tuple[Slip, ...]


class Suspect(NamedTuple):
    says: str
    code: str  # The lines that differ from the right program's.
    run: Callable[[int, int], bool | None]  # None where it would crash or never end.


@cache
def suspects(
    programs: tuple[RightProgram, ...], fields: tuple[str, str], slips: int
) -> list[Suspect]:
    """Every program that has so many slips, in the order in which those are listed."""
    return [each for program in programs for each in _spoil(program, fields, slips)]


def _spoil(program: RightProgram, fields: tuple[str, str], count: int) -> Iterator[Suspect]:
    for slips in combinations(program.slips, count):
        code = shown = program.code
        for slip in slips:
            place = re.compile(
                re.escape(slip.old) + (r"(?![\w.])" if slip.old[-1].isalnum() else "")
            )
            if not (place.search(code) and place.search(shown)):
                break  # An earlier slip has used that place.
            code = place.sub(slip.new, code, count=1)
            shown = place.sub(slip.shown or slip.new, shown, count=1)
        else:
            right = program.code.splitlines()
            changed = "\n".join(line.strip() for line in shown.splitlines() if line not in right)
            yield Suspect(
                ", and ".join(s.says for s in slips), changed, compile_program(code, fields)
            )


def compile_program(code: str, fields: tuple[str, str]) -> Callable[[int, int], bool | None]:
    body = code.replace("moves += 1", f"moves += 1\n    if moves > {MOST_ROUNDS}: return None")
    names: dict[str, Callable[..., bool | None]] = {}
    source = (
        f"def run({', '.join(fields)}):\n try:\n{indent(body, '  ')}\n  return bool(alice_wins)\n"
        " except ArithmeticError: return None"
    )
    exec(source, _HELPERS, names)
    return names["run"]
