"""The board's layout, which the SVG and the preview picture share.

Each pile is laid out around the middle of its base, with y growing downwards.
"""

from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

from webapp.simulation.game import PLAYERS, Game, Move, Player, Position, State, Step

PILE_WIDTH = 190
PITCH = 40  # From one coin's centre to the next, before scaling.

Spot = tuple[int, int]


class Area(NamedTuple):
    """The room that a pile has."""

    base: int
    grids: tuple[tuple[int, int], ...]  # (columns, rows), from the largest coins to the smallest.
    lowest: int  # The height of a stack, in coins,
    highest: int  # from a pile that is nearly gone to a whole one.


TABLE = Area(base=164, grids=((3, 2), (4, 3), (5, 4)), lowest=6, highest=17)
WALLET = Area(base=106, grids=((4, 2), (6, 3)), lowest=4, highest=10)


class Pile(NamedTuple):
    kind: int  # 0 or 1, which a pile keeps through every swap.
    x: int
    count_text: str
    coins: Sequence[Spot]  # Empty when the pile is drawn as stacks.
    stack: int  # Their height, or 0.
    gaps: list[tuple[Spot, Player]]  # Where coins were just taken, and by whom.


class Seat(NamedTuple):
    player: Player
    x: int
    status: str
    active: bool
    move: Move | None  # What this player just did.


class Board(NamedTuple):
    base: int
    scale: float
    piles: list[Pile]
    seats: list[Seat]
    just_swapped: bool


def draw_board(
    game: Game, start: Position, state: State, steps: Sequence[Step] = (), tell_end: bool = True
) -> Board:
    """The board at `state`, showing the `steps` that have just led to it."""
    area, largest = WALLET if game.has_wallets else TABLE, max(start)
    columns, rows = next((g for g in area.grids if g[0] * g[1] >= largest), area.grids[-1])
    room = columns * rows

    piles = []
    for kind, count in enumerate(state.piles):
        x, count_text = 315 if kind ^ state.swapped else 105, f"{count:,}"
        if count > room:
            height = area.lowest + (area.highest - area.lowest) * count // largest
            piles.append(Pile(kind, x, count_text, (), height, []))
            continue
        spots = _spots(min(start[kind], room), columns, 0 if game.has_wallets else rows)
        gaps = [
            (spot, before.mover)
            for before, _, after in steps
            for spot in spots[after.piles[kind] : before.piles[kind]]
        ]
        piles.append(Pile(kind, x, count_text, spots[:count], 0, gaps))

    over = tell_end and not game.moves(state)
    active = game.winner(state) if over else state.mover
    statuses = ("loses", "wins") if over else ("waits", "to move")
    made = {before.mover: move for before, move, _ in steps}
    seats = [
        Seat(player, x, statuses[player == active], player == active, made.get(player))
        for player, x in zip(PLAYERS, (105, 315), strict=True)
    ]
    just_swapped = bool(steps) and steps[0].before.swapped != state.swapped
    return Board(area.base, round(PILE_WIDTH / (columns * PITCH), 3), piles, seats, just_swapped)


@cache
def _spots(count: int, columns: int, centre_in_rows: int) -> tuple[Spot, ...]:
    """A grid filled from the bottom, so that a coin stays put while others are taken."""
    spare_rows = max(0, centre_in_rows + count // -columns)
    left, bottom = (1 - min(count, columns)) * PITCH // 2, -(spare_rows + 1) * PITCH // 2
    return tuple(
        (left + index % columns * PITCH, bottom - index // columns * PITCH)
        for index in range(count)
    )
