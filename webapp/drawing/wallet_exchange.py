"""Wallet Exchange's pieces: two wallets, each below the player who holds it."""

from typing import NamedTuple

from webapp.drawing.colours import CHALK, LEATHERS, LININGS, METALS, MUTED, THREAD, TRAY
from webapp.drawing.parts import (
    COUNTABLE,
    HEIGHT,
    IN_HAND,
    MARGIN,
    PITCH,
    TOP,
    WIDTH,
    Moment,
    Pieces,
    count_words,
    draw_badge,
    draw_coin,
    heap_size,
    in_step,
)
from webapp.drawing.shapes import Box, Drawings, Group, Oval, Polygon, Shape, Stamp, Text
from webapp.phrases import counted
from webapp.simulation.game import PLAYERS, Game, Move, State

_SIDE_WIDTH = (WIDTH - 3 * MARGIN) // 2
_SIDES = (MARGIN + _SIDE_WIDTH // 2, WIDTH - MARGIN - _SIDE_WIDTH // 2)  # Alice's x, and Bob's.
_MOUTH, _MOUTH_WIDTH = 158, 156  # Where the coins stand out of a wallet.
# (columns, rows), from the largest coins to the smallest.
_GRIDS = ((3, 2), (4, 2), (5, 3), (6, 4), (8, 5), (10, 7), (13, 8))
_SMALL_GAME = 24
_HEAP_SIZES = range(2, 6)  # In rows.
_ARROW = (-15, -3, 3, -3, 3, -10, 16, 0, 3, 10, 3, 3, -15, 3)
_ARROWS = (
    Group("", [Polygon(_ARROW, MUTED)], 0, 22),
    Group("", [Polygon(tuple(-each for each in _ARROW), MUTED)], 0, 46),
)


class Grid(NamedTuple):
    columns: int
    scale: float

    def coin(self, x: int, index: int) -> Stamp:
        """In the wallet at `x`. Rows fill from the bottom, so that a coin stays put."""
        if index >= COUNTABLE:
            return Stamp("piece", x, _MOUTH - 30, self.scale)
        row, column = divmod(index, self.columns)
        pitch = PITCH * self.scale
        across = (column - (self.columns - 1) / 2 + (row % 2 - 0.5) / 4) * pitch * 0.95
        y = _MOUTH - (0.36 + 0.52 * row) * pitch
        return Stamp("piece", x + round(across), round(y), self.scale)


def stamps(game: Game) -> Drawings:
    drawn: dict[str, list[Shape]] = {"piece": draw_coin(0)}
    drawn["stitches"] = [Box(x, 0, 7, 2, 1, THREAD) for x in range(-76, 72, 12)]
    drawn["layer"] = [Stamp("piece", x, x * x % 7, 0.8) for x in (-60, 60, -36, 36, -12, 12)]
    for kind in (0, 1):
        drawn[f"back{kind}"] = [Box(-84, _MOUTH - 26, 168, 60, 14, LININGS[kind])]
        drawn[f"front{kind}"] = [
            Box(-88, _MOUTH, 176, 72, 12, LEATHERS[kind]),
            Stamp("stitches", 0, _MOUTH + 7),
            Stamp("stitches", 0, _MOUTH + 63),
            Box(38, _MOUTH + 21, 55, 30, 13, LININGS[kind]),
            Oval(55, _MOUTH + 36, 7, 7, *METALS[1]),
        ]
    return drawn


def hand(move: Move) -> list[Shape]:
    return [Stamp("piece", -18, -1, IN_HAND)]


def lay_out(game: Game, moment: Moment) -> Pieces:
    # In a small game the coins keep their size and place. In a large one they grow as they go.
    fullest = max(moment.state.position) + len(moment.steps)
    most = min(max(moment.start), max(fullest, _SMALL_GAME), COUNTABLE)
    columns = next(across for across, rows in _GRIDS if across * rows >= most)
    grid = Grid(columns, round(_MOUTH_WIDTH / columns / PITCH, 2))

    shapes: list[Shape] = [
        Box(x - _SIDE_WIDTH // 2, TOP, _SIDE_WIDTH, HEIGHT - TOP - MARGIN, 14, TRAY) for x in _SIDES
    ]
    swaps = [(step, timing) for step, timing in moment.timed_steps if step.move.swap]
    shapes += [Group(f"after {timing}", _ARROWS, WIDTH // 2, _MOUTH) for _, timing in swaps[-1:]]
    for kind in (0, 1):
        side = kind ^ moment.state.swapped
        wallet = _wallet(moment, kind, _SIDES[side], grid)
        for step, timing in reversed(swaps):
            way = ("leftwards", "rightwards")[kind ^ step.after.swapped]
            wallet = [Group(f"sliding {way} {timing}", wallet)]
        shapes.append(Group(f"pile wallet pile-{side}", wallet))
    if moment.explain:
        shapes += in_step(moment, _total)

    # A player takes from the wallet on their own side, wherever a later swap has put it.
    taken = []
    for before, _, after in moment.steps:
        side = PLAYERS.index(before.mover)
        taken.append((grid.coin(_SIDES[side], after.position[side]), before.mover))
    return Pieces(shapes, taken)


def _total(state: State) -> list[Shape]:
    coins = sum(state.position)
    if not coins:
        return [Group("missing", _badge("both wallets are empty"))]
    words = f"{counted(coins, 'coin')} in all, so {counted(coins, 'move')} left"
    return _badge(f"{coins:,} moves left" if coins > 10**6 else words)


def _badge(words: str) -> list[Shape]:
    return draw_badge(words, WIDTH // 2, HEIGHT - 38, WIDTH - 4 * MARGIN)


def _wallet(moment: Moment, kind: int, x: int, grid: Grid) -> list[Shape]:
    shapes: list[Shape] = [Stamp(f"back{kind}", x)]
    count = moment.state.piles[kind]
    if count > COUNTABLE:
        rows = reversed(range(heap_size(count, moment.start, _HEAP_SIZES)))
        shapes += [Stamp("layer", x + 4 * (-1) ** row, _MOUTH - 12 - 13 * row) for row in rows]
    else:
        shapes += [grid.coin(x, index) for index in reversed(range(count))]
    # A coin travels with its wallet until it is taken.
    for (before, _, after), timing in reversed(moment.timed_steps):
        if after.piles[kind] < before.piles[kind]:
            coin = grid.coin(x, after.piles[kind])
            shapes.append(Group(f"lying {timing}", [coin], is_passing=True))

    def label(state: State) -> list[Shape]:
        words = count_words(state, state.piles[kind])
        return [Text(x, _MOUTH + 95, words, 19, _SIDE_WIDTH - 12, CHALK)]

    return [*shapes, Stamp(f"front{kind}", x), *in_step(moment, label)]
