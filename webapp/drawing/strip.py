"""Which turns the strip shows."""

from typing import NamedTuple

from webapp.simulation.game import PLAYERS, Player

WHOLE = 25  # The longest game that the coin game's judge can ask for.
AT_EACH_END = 5  # The moves that a GIF or a report tells of a longer game.
SLOTS = 10  # Of a longer game. Their number never changes, so nothing below the strip moves.


class Turn(NamedTuple):
    number: int
    mover: Player
    pairing: str | None  # "opens" or "answers", in a mirrored pair.
    swaps: bool


def mover_of(number: int) -> Player:
    return PLAYERS[(number - 1) % 2]


def turn_numbers(length: int, current: int, whole: int = WHOLE) -> list[int | None]:
    """Both ends and the current move with its neighbours. None stands for turns left out."""
    if length <= whole:
        return list(range(1, length + 1))
    middle = min(max(current, 6), length - 4)
    before, after = 4 if middle == 6 else None, length - 2 if middle == length - 4 else None
    return [1, 2, 3, before, middle - 1, middle, middle + 1, after, length - 1, length]
