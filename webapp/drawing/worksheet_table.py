"""Which positions a worksheet has: so few that a child can mark them all."""

from typing import NamedTuple

from webapp.drawing.method_table import Corner
from webapp.simulation.game import MAX_COUNT, Game, Position, State

MOST_CELLS = 52
_FEWEST_COLUMNS = 4
_LONG_ENOUGH = 3  # Moves. In such a game the winner is seen to change, and to change back.


class WorksheetTable(NamedTuple):
    """No move leads out of it."""

    firsts: list[int]
    seconds: list[int]
    skips_rows: bool

    @classmethod
    def of(cls, game: Game) -> "WorksheetTable":
        """The lesson's table, cut down around its smallest long game that leaves it small."""
        corner = Corner.of(game)
        if len(corner.cells) <= MOST_CELLS:
            return cls(list(corner.firsts), list(corner.seconds), False)
        takes = {move.second for move in game.moves(State((MAX_COUNT, MAX_COUNT)))}
        for goal in sorted(corner.cells, key=lambda at: (-min(game.length(at), _LONG_ENOUGH), at)):
            firsts = list(corner.firsts[: max(corner.firsts.index(goal[0]) + 1, _FEWEST_COLUMNS)])
            needed = _rows_needed(goal[1], corner.seconds, takes)
            spare = MOST_CELLS // len(firsts) - len(needed)
            if spare >= 0:
                break
        seconds = sorted([*needed, *[row for row in corner.seconds if row not in needed][:spare]])
        return cls(firsts, seconds, seconds != list(corner.seconds[: len(seconds)]))

    @property
    def rows(self) -> list[list[Position]]:
        """The largest second count is on top, as in the lesson's table and its map."""
        return [[(first, second) for first in self.firsts] for second in self.seconds[::-1]]

    @property
    def cells(self) -> list[Position]:
        """The smallest first."""
        return sorted((at for row in self.rows for at in row), key=lambda at: (sum(at), at))


def _rows_needed(last: int, rows: range, takes: set[int]) -> set[int]:
    """The last row, and each that moves can reach from it."""
    needed = {last}
    for row in reversed(rows):
        if any(row + take in needed for take in takes):
            needed.add(row)
    return needed
