"""The corner of the table of winning and losing positions, with one cell's moves marked."""

from itertools import product
from math import gcd
from typing import NamedTuple

from webapp.simulation.game import MAX_COUNT, Game, Position, State

FEWEST, MOST_COLUMNS, MOST_ROWS = 6, 7, 19


class Corner(NamedTuple):
    """The positions nearest to (0, 0). No move leads out of them."""

    firsts: range
    seconds: range

    @classmethod
    def of(cls, game: Game) -> "Corner":
        ways = game.moves(State((MAX_COUNT, MAX_COUNT)))
        # The ways are evenly spaced, so the first two and the last stand for them all.
        ends = [*ways[:2], *ways[-1:]]
        firsts = _axis([way.first for way in ends], MOST_COLUMNS)
        return cls(firsts, _axis([way.second for way in ends], MOST_ROWS))

    def holds(self, position: Position | None) -> bool:
        return position is not None and position[0] in self.firsts and position[1] in self.seconds

    @property
    def is_tall(self) -> bool:
        return len(self.seconds) > MOST_COLUMNS

    @property
    def cells(self) -> list[Position]:
        """From the bottom left, since a cell is worked out from the smaller ones."""
        return sorted(product(self.firsts, self.seconds), key=sum)

    @property
    def rows(self) -> list[list[Position]]:
        """The largest second count is on top."""
        return [[(x, y) for x in self.firsts] for y in reversed(self.seconds)]


class MethodTable(NamedTuple):
    corner: Corner
    winning: set[Position]  # For the mover.
    picked: Position | None
    moves: int  # That it has.
    leads: set[Position]  # Where they lead.
    best_lead: Position | None  # Where the replay goes from it.


def draw_method_table(game: Game, *wishes: Position | None) -> MethodTable:
    """The first of the `wishes` that is on the table is the picked cell."""
    corner = Corner.of(game)
    winning = set(filter(game.mover_wins, corner.cells))
    picked = next(filter(corner.holds, wishes), None)
    if not picked:
        return MethodTable(corner, winning, None, 0, set(), None)
    state = State(picked)
    leads = {state.after(move).position for move in game.moves(state)}
    best_lead = state.after(game.best_move(state)).position if leads else None
    return MethodTable(corner, winning, picked, len(game.moves(state)), leads, best_lead)


def _axis(takes: list[int], most: int) -> range:
    """Counts from 0, enough for four moves if they fit. Large takes are counted in steps."""
    two_moves = takes[0] + takes[-1] if takes else 0
    step = 1 if two_moves < most else gcd(*takes)
    size = min(max(FEWEST, 2 * two_moves // step), most)
    return range(0, size * step, step)
