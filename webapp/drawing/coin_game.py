"""The coin game's pieces: two trays, one for each kind of coin.

A stack is what one move takes, so the piles line up move by move and the odd coins stand last.
"""

from collections import Counter
from functools import lru_cache, partial
from typing import NamedTuple

from webapp.drawing.colours import CHALK, HOLLOW, LAMP, MUTED, PLAYER_TINTS, TRAY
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
from webapp.drawing.shapes import Box, Drawings, Group, Oval, Shape, Spot, Stamp, Text
from webapp.phrases import counted
from webapp.simulation.coin_game import CoinGame
from webapp.simulation.game import Move, Player, State

_TRAY_WIDTH, _TRAY_HEIGHT = WIDTH - 2 * MARGIN, (HEIGHT - TOP) // 2 - MARGIN
_TOPS = (TOP, TOP + _TRAY_HEIGHT + MARGIN)  # Of the two trays.
_MIDDLE, _LABEL_HEIGHT = WIDTH // 2, 32
_PILE_WIDTH, _PILE_HEIGHT = _TRAY_WIDTH - 20, _TRAY_HEIGHT - _LABEL_HEIGHT - 4
_COLUMNS = (5, 10, 15, 20, 25)  # The grids to choose from.
_HEAP_SIZES = range(5, 14)  # In towers.
_FACE, _THICKNESS = 25, 7  # A lying coin's height and edge.
_TALLEST = 10  # A move that takes more than this is not stacked as one.
_TOWERS = range(2, 6)  # The heights that have a stamp, which is less to send than their coins.
_MOST_IN_HAND = 5  # More coins are written as a multiplication.

Pile = tuple[list[Shape], list[tuple[Spot, Player]]]  # With where coins were taken, and by whom.


class Stacks(NamedTuple):
    """How a countable pile stood when it was first countable."""

    coins: int
    height: int

    @property
    def number(self) -> int:
        return -(-self.coins // self.height)

    @property
    def row_height(self) -> int:
        return _FACE + _THICKNESS * min(self.height, self.coins)

    def rows(self, columns: int) -> int:
        return -(-self.number // columns)


class Grid(NamedTuple):
    """Both piles share it, so that their stacks line up."""

    scale: float
    columns: int
    width: int  # Before scaling.


def stamps(game: CoinGame) -> Drawings:
    drawn: dict[str, list[Shape]] = {"spent": [Oval(0, 4, 15, 8, HOLLOW)]}
    for kind, value in enumerate(game.coin_values):
        drawn[f"tower{kind}-1"] = draw_coin(kind, value)
        for size in _TOWERS:
            top = Stamp(f"tower{kind}-1", 0, _THICKNESS * (1 - size))
            drawn[f"tower{kind}-{size}"] = [Stamp(f"tower{kind}-{size - 1}"), top]
    return drawn


def hand(move: Move) -> list[Shape]:
    """The coins of a move in a row that ends at the origin."""
    takes = [(kind, take) for kind, take in enumerate((move.first, move.second)) if take]
    if move.first + move.second <= _MOST_IN_HAND:
        kinds = [kind for kind, take in takes for _ in range(take)]
        return [
            Stamp(f"tower{kind}-1", 14 - 26 * (len(kinds) - place), -1, IN_HAND)
            for place, kind in enumerate(kinds)
        ]
    shapes: list[Shape] = []
    for place, (kind, take) in enumerate(takes):
        x = 62 * (place - len(takes))
        shapes.append(Stamp(f"tower{kind}-1", x + 15, 0, IN_HAND))
        shapes.append(Text(x + 29, 6, f"×{take}", 16, 36, CHALK, "start"))
    return shapes


def lay_out(game: CoinGame, moment: Moment) -> Pieces:
    countable = {
        kind: _stacks(game, kind, moment.start[kind])
        for kind, count in enumerate(moment.state.position)
        if count <= COUNTABLE
    }
    grid = _largest_fit(tuple(countable.values()))
    shapes: list[Shape] = []
    taken: list[tuple[Stamp, Player]] = []
    for kind in (0, 1):
        if kind in countable:
            coins, gaps = _stacked_pile(moment, kind, countable[kind], grid)
        else:
            coins, gaps = _heaped_pile(moment, kind)
        tray = in_step(moment, partial(_tray, game, moment, kind))
        shapes.append(Group(f"pile pile-{kind}", [*tray, *coins]))
        for spot, taker in gaps[-2 * _TALLEST :]:
            taken.append((Stamp(f"tower{kind}-1", *spot, grid.scale), taker))
    return Pieces(shapes, taken)


def _stacks(game: CoinGame, kind: int, start: int) -> Stacks:
    take = game.payments[0][kind] if len(game.payments) == 1 else 0
    height = take if 0 < take <= _TALLEST else 1 if start <= 20 else 5
    return Stacks(start if start <= COUNTABLE else COUNTABLE + (start - COUNTABLE) % height, height)


@lru_cache(256)  # It is the same for every move of a game.
def _largest_fit(piles: tuple[Stacks, ...]) -> Grid:
    """The grid with the largest coins, or a wider one where that costs little."""
    grids, most = [], max((pile.number for pile in piles), default=0)
    for columns in _COLUMNS:
        height = max((pile.rows(columns) * pile.row_height for pile in piles), default=0) or 1
        width = max(min(columns, most), 1) * PITCH
        scale = round(min(1.4, _PILE_WIDTH / width, _PILE_HEIGHT / height), 2)
        grids.append(Grid(scale, columns, width))
    return max(grids, key=lambda grid: grid.scale * (1 + grid.columns / 80))


@lru_cache(256)  # So are these.
def _places(kind: int, stacks: Stacks, grid: Grid) -> tuple[list[Spot], list[Spot], list[Shape]]:
    """Of a full pile: where its coins lie, where its stacks stand, and the coins to paint."""
    scale, columns = grid.scale, grid.columns
    spare = _PILE_HEIGHT - stacks.rows(columns) * stacks.row_height * scale
    top = _TOPS[kind] + _LABEL_HEIGHT + spare / 2
    spots: list[Spot] = []  # In the order in which they are taken: stack by stack, from the top.
    bases: list[Spot] = []
    for index in range(stacks.number):
        row, column = divmod(index, columns)
        x = round(_MIDDLE + (column * PITCH + (PITCH - grid.width) / 2) * scale)
        y = round(top + ((row + 1) * stacks.row_height - 18) * scale)
        levels = range(min(stacks.height, stacks.coins - len(spots)))
        spots += [(x, y - level * max(3, round(_THICKNESS * scale))) for level in reversed(levels)]
        bases.append((x, y))
    return spots, bases, [Stamp(f"tower{kind}-1", *spot, scale) for spot in reversed(spots)]


def _stacked_pile(moment: Moment, kind: int, stacks: Stacks, grid: Grid) -> Pile:
    (spots, bases, stamps), scale = _places(kind, stacks, grid), grid.scale

    def gone(count: int) -> int:
        return max(0, stacks.coins - count)

    count = moment.state.position[kind]
    gaps = [
        (spot, step.before.mover)
        for step in moment.steps
        for spot in spots[gone(step.before.position[kind]) : gone(step.after.position[kind])]
    ]
    coins = spots[gone(count) :]
    shapes: list[Shape] = [Stamp("spent", *base, scale) for base in bases if base not in coins]
    shapes += [
        Oval(*spot, round(17 * scale), round(10 * scale), "none", PLAYER_TINTS[taker])
        for spot, taker in gaps
    ]
    stamps = stamps[: len(coins)]
    if stacks.height in _TOWERS and not moment.is_match:  # A match picks its coins one by one.
        heights = Counter(coin // stacks.height for coin in range(gone(count), stacks.coins))
        stamps = [Stamp(f"tower{kind}-{heights[n]}", *bases[n], scale) for n in reversed(heights)]
    return [*shapes, Group("coins", stamps)], gaps


def _heaped_pile(moment: Moment, kind: int) -> Pile:
    count, base = moment.state.position[kind], _TOPS[kind] + 66
    size = heap_size(count, moment.start, _HEAP_SIZES)
    gaps = [
        ((_MIDDLE, base - 22), step.before.mover)
        for step in moment.steps
        for _ in range(min(step.move[kind], _MOST_IN_HAND))
    ]
    towers: list[Shape] = []
    for place in range(size):
        from_middle = place - (size - 1) / 2
        height = 5 - round(abs(from_middle) * 8 / size)  # The towers fall away from the middle.
        towers.append(Stamp(f"tower{kind}-{height}", _MIDDLE + 30 * from_middle, base, 0.8))
    return towers, gaps


def _tray(game: CoinGame, moment: Moment, kind: int, state: State) -> list[Shape]:
    """It says how many coins are left. The one that ends the game is lit, and says when."""
    name, top = f"{game.coin_values[kind]:,}s", _TOPS[kind]
    if game.coin_values[0] == game.coin_values[1]:
        name = ("Gold", "Silver")[kind]
    count = count_words(state, state.position[kind])
    is_heap = moment.state.position[kind] > COUNTABLE
    room = _PILE_WIDTH if is_heap else 160
    tray: list[Shape] = [
        Box(MARGIN, top, _TRAY_WIDTH, _TRAY_HEIGHT, 14, TRAY),
        Text(MARGIN + 12, top + 24, f"{name}: {count}", 18, room, CHALK, "start"),
    ]
    supplies = game.supplies(state.position)
    supply = supplies[kind]
    # Once the other pile has ended the game, this one is enough for no move.
    if supply is None or not moment.explain or (supply and 0 in supplies):
        return tray

    # A heap's figures are long, so its note has a line of its own.
    x, y, room, anchor = WIDTH - MARGIN - 6, top + 5, 275, "end"
    if is_heap:
        x, y, room, anchor = _MIDDLE, top + _TRAY_HEIGHT - 29, _PILE_WIDTH, "middle"
    moves = counted(supply, "more move" if state.moves_made else "move")
    if supply > min(each for each in supplies if each is not None):
        note = f"enough for {moves}"
        return [*tray, Text(x - 6, y + 18, note, 15, room, MUTED, anchor)]
    outline = Box(MARGIN - 3, top - 3, _TRAY_WIDTH + 6, _TRAY_HEIGHT + 6, 17, LAMP)
    if supply:
        return [outline, *tray, *draw_badge(f"enough for only {moves}", x, y, room, anchor)]
    note = f"too few: a move needs {game.payments[0][kind]:,}"
    return [outline, *tray, Group("missing", draw_badge(note, x, y, room, anchor))]
