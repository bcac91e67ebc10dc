"""Kept only for programs written against the first release. Pages use scene.py."""

from collections.abc import Sequence
from typing import NamedTuple

from webapp.drawing.parts import PITCH, TOP, WIDTH, Pile
from webapp.drawing.scene import draw_question, draw_scene
from webapp.drawing.shapes import Shape, Spot
from webapp.simulation.game import PLAYERS, Game, Move, Player, Position, State, Step

__all__ = ["PITCH", "Pile", "Spot"]


class Area(NamedTuple):
    base: int
    grids: tuple[tuple[int, int], ...]
    lowest: int
    highest: int


PILE_WIDTH = 190
TABLE = Area(base=164, grids=((3, 2), (4, 3), (5, 4)), lowest=6, highest=17)
WALLET = Area(base=106, grids=((4, 2), (6, 3)), lowest=4, highest=10)


class Seat(NamedTuple):
    player: Player
    x: int
    status: str
    active: bool
    move: Move | None


class Board(NamedTuple):
    base: int
    scale: float
    piles: list[Pile]
    seats: list[Seat]
    just_swapped: bool
    shapes: Sequence[Shape] = ()  # What `draw_picture` paints.


def draw_board(
    game: Game, start: Position, state: State, steps: Sequence[Step] = (), tell_end: bool = True
) -> Board:
    over = not game.moves(state)
    scene = draw_scene(game, start, state, steps[-2:], explain=tell_end)
    if over and not tell_end:
        scene, over = draw_question(game, state.position), False
    active = game.winner(state) if over else state.mover
    statuses = ("loses", "wins") if over else ("waits", "to move")
    made = {step.before.mover: step.move for step in steps}
    seats = [
        Seat(player, x, statuses[player == active], player == active, made.get(player))
        for player, x in zip(PLAYERS, (WIDTH // 4, WIDTH * 3 // 4), strict=True)
    ]
    just_swapped = bool(steps) and steps[0].before.swapped != state.swapped
    return Board(TOP, scene.pieces.scale, scene.pieces.piles, seats, just_swapped, scene.shapes)
