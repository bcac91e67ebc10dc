"""Who wins the positions around one."""

from typing import NamedTuple

from webapp.simulation.game import MAX_COUNT, Game, Player, Position, State

SIZE = 9
NARROW = 5  # The columns that fit on a phone.


class WinnersMap(NamedTuple):
    columns: range  # First counts.
    narrow_columns: range
    rows: dict[int, list[Player]]  # By second count, the largest on top.


def draw_map(game: Game, position: Position) -> WinnersMap:
    columns = _around(position[0], SIZE)
    rows = {
        second: [game.winner(State((first, second))) for first in columns]
        for second in reversed(_around(position[1], SIZE))
    }
    return WinnersMap(columns, _around(position[0], NARROW), rows)


def _around(count: int, size: int) -> range:
    start = min(max(count - size // 2, 0), MAX_COUNT + 1 - size)
    return range(start, start + size)
