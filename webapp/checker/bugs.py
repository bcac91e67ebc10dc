"""Wrong programs, made from right ones by the bugs that people make.

Only this project's own text is ever compiled here, never a user's.
"""

import ctypes
import math
import re
from collections.abc import Callable, Iterator
from functools import cache, partial
from itertools import combinations
from textwrap import indent
from typing import NamedTuple

MOST_ROUNDS = 120  # A loop that goes on longer than any of the judge's games counts as endless.
LOOP_GUARD = "GIVE_UP_IF_ENDLESS"  # A line of every loop that counts `moves`.

# What a bug may use to behave as another language does.
_HELPERS = {
    "ceil": math.ceil,
    "fmod": math.fmod,
    "float32": lambda number: ctypes.c_float(number).value,
    "int32": lambda number: ctypes.c_int32(number).value,
    "int16": lambda number: ctypes.c_int16(number).value,
}
_FUNCTION = """
def run({fields}):
    try:
{body}
        return {result}
    except ArithmeticError:
        return None
"""

Run = Callable[[int, int], bool | None]  # Whether it says Alice. None for a crash or endless loop.


class Bug(NamedTuple):
    """Puts `new` for `old` in a program."""

    says: str  # What follows "a program that".
    old: str
    new: str
    languages: tuple[str, ...] = ()  # The extensions of those that can have it, if not all can.
    idea: str = ""  # The macro that refutes it, if the count of its moves does not tell.
    is_whole: bool = False  # It is a wrong way to think of the game, and no slip of the hand.


class RightProgram(NamedTuple):
    """Code that sets `alice_wins`, and the bugs that can be made in it."""

    code: str
    bugs: tuple[Bug, ...]
    moves: str = "moves"  # How many moves it has counted, at its end.


class Suspect(NamedTuple):
    says: str
    run: Run
    count_moves: Callable[[int, int], float | None]
    bugs: tuple[Bug, ...]

    @property
    def is_whole_idea(self) -> bool:
        return all(bug.is_whole for bug in self.bugs)

    def is_possible_in(self, language: str | None) -> bool:
        return all(not language or language in (bug.languages or [language]) for bug in self.bugs)


@cache
def suspects(
    programs: tuple[RightProgram, ...], fields: tuple[str, str], bugs: int
) -> list[Suspect]:
    """Every program that has so many bugs, in the order in which those are listed."""
    return [each for program in programs for each in _spoil(program, fields, bugs)]


def _spoil(program: RightProgram, fields: tuple[str, str], count: int) -> Iterator[Suspect]:
    for bugs in combinations(program.bugs, count):
        code = program.code
        for bug in bugs:
            ends_word = r"(?![\w.])" if bug.old[-1].isalnum() else ""
            code, was_found = re.subn(re.escape(bug.old) + ends_word, bug.new, code, count=1)
            if not was_found:
                break  # An earlier bug has used that place.
        else:
            says = ", and ".join(bug.says for bug in bugs)
            count_moves = partial(_count_moves, code, fields, program.moves)
            yield Suspect(says, compile_program(code, fields), count_moves, bugs)


def _count_moves(code: str, fields: tuple[str, str], moves: str, *case: int) -> float | None:
    """It is compiled only now, since only one suspect of thousands is ever asked."""
    return compile_program(code, fields, moves)(*case)


def compile_program(code: str, fields: tuple[str, str], result: str = "bool(alice_wins)") -> Run:
    body = indent(code.replace(LOOP_GUARD, f"if moves > {MOST_ROUNDS}: return None"), " " * 8)
    names: dict[str, Run] = {}
    exec(_FUNCTION.format(fields=", ".join(fields), body=body, result=result), _HELPERS, names)
    return names["run"]
