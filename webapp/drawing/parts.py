"""What both games' boards are put together from."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from webapp.drawing.colours import INK, LAMP, METALS
from webapp.drawing.shapes import Box, Group, Oval, Shape, Stamp, Text
from webapp.phrases import counted
from webapp.simulation.game import Player, Position, State, Step

WIDTH, HEIGHT = 480, 300
MARGIN = 8  # Around the board, and between its parts.
TOP = 66  # The players sit above this line, and the coins lie below it.
COUNTABLE = 100  # A larger pile is drawn as a heap.
PITCH = 40  # From one coin's centre to the next, before scaling.
IN_HAND = 0.7  # The scale of a coin that a player has taken. board.css shrinks it to this.


class Moment(NamedTuple):
    """What a board is to show."""

    start: Position
    state: State
    steps: Sequence[Step]  # Those that have just led here.
    winner: Player | None  # Once the game is over.
    explain: bool  # Whether to say how long the coins will last, which gives the result away.
    is_match: bool = False  # Somebody has to choose the next move.
    favourite: Player | None = None  # Who will win, on a board that is to say so.

    @property
    def timed_steps(self) -> list[tuple[Step, str]]:
        """Each step, with the roles by which board.css times it."""
        roles = zip(self.steps, ("move", "reply"), strict=False)
        return [(step, role + " swaps" * step.move.swap) for step, role in roles]


class Pieces(NamedTuple):
    """A game's own part of the board."""

    shapes: list[Shape]
    taken: list[tuple[Stamp, Player]]  # The coins just taken, where they lay, and their taker.


def in_step(moment: Moment, draw: Callable[[State], list[Shape]]) -> list[Shape]:
    """What `draw` says of the state. It changes when a move's coins have left, and not before."""
    shapes = draw(moment.state)
    for step, timing in reversed(moment.timed_steps):
        before = Group(f"before {timing}", draw(step.before), is_passing=True)
        shapes = [Group(f"after {timing}", shapes), before]
    return shapes


def heap_size(count: int, start: Position, sizes: range) -> int:
    return sizes[(len(sizes) - 1) * count // max(start)]


def count_words(state: State, count: int) -> str:
    return f"{count:,} left" if state.moves_made else counted(count, "coin")


def draw_coin(metal: int, value: int | None = None) -> list[Shape]:
    """It lies flat. Where all coins are alike, it has a ring in the place of a value."""
    face, rim = METALS[metal]
    mark = Text(0, 5, str(value), 15, 29, INK) if value else Oval(0, 0, 11, 6, face, rim)
    return [Oval(0, 4, 18, 11, rim, INK), Oval(0, 0, 18, 11, face, rim), mark]


def draw_badge(words: str, x: int, top: int, room: int, anchor: str = "middle") -> list[Shape]:
    """Lit words, for the figure that decides the game. `x` is their middle or their end."""
    text = Text(x, top + 18, words, 15, room - 16, INK)
    width = text.width + 16
    middle = x if anchor == "middle" else x - width // 2
    return [
        Box(middle - width // 2, top, width, 25, 12, LAMP),
        Text(middle, text.y, words, text.size, text.room, INK),
    ]
