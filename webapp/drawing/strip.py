"""Which turns the strip shows."""

from itertools import pairwise
from typing import NamedTuple

from webapp.simulation.game import PLAYERS, Player

WHOLE = 25  # The longest game that the coin game's judge can ask for.
AT_EACH_END = 5  # The moves that a GIF or a report tells of a longer game.
ONE_ROW = 10  # The turns that fit across a phone.


class Turn(NamedTuple):
    number: int
    mover: Player
    pairing: str | None  # "opens" or "answers", in a mirrored pair.
    swaps: bool


def mover_of(number: int) -> Player:
    return PLAYERS[(number - 1) % 2]


def turn_numbers(length: int, current: int, whole: int = WHOLE) -> list[int | None]:
    """The current move, the ends and its neighbours. None stands for turns left out.

    Numbers are never cut, so the longer they are, the fewer are shown.
    """
    if length <= whole:
        return list(range(1, length + 1))
    room = 7 if length < 1000 else 5 if length < 100_000 else 3 if length < 10**10 else 2
    neighbours = (current + side * distance for distance in range(1, room) for side in (1, -1))
    by_need = dict.fromkeys(n for n in (current, 1, length, *neighbours) if 1 <= n <= length)
    shown = sorted(list(by_need)[:room])
    cells: list[int | None] = []
    for number, following in pairwise([*shown, length + 1]):
        cells += [number] if following == number + 1 else [number, None]
    return cells
