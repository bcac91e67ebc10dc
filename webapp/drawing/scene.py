"""Any game's board at one moment, as the shapes that a page and a picture both paint."""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from webapp.drawing import coin_game, proofs, wallet_exchange
from webapp.drawing.colours import FELT
from webapp.drawing.parts import HEIGHT, WIDTH, Moment, Pieces
from webapp.drawing.seats import draw_ending, draw_seats, draw_taking
from webapp.drawing.shapes import Box, Drawings, Group, Shape
from webapp.simulation.coin_game import CoinGame
from webapp.simulation.game import Game, Move, Player, Position, State, Step
from webapp.simulation.wallet_exchange import WalletExchange


class Scene(NamedTuple):
    state: State
    shapes: list[Shape]  # In painting order.
    timing: str  # The class by which board.css times its moves.
    size: tuple[int, int] = (WIDTH, HEIGHT)


class Layout(NamedTuple):
    """`pieces`, `stamps` and `proof` take a game of the class that they are listed under."""

    pieces: Callable[[Any, Moment], Pieces]
    hand: Callable[[Move], list[Shape]]
    stamps: Callable[[Any], Drawings]
    proof: Callable[[Any, Position], proofs.Proof]


LAYOUTS: dict[type[Game], Layout] = {
    CoinGame: Layout(coin_game.lay_out, coin_game.hand, coin_game.stamps, proofs.draw_coin_proof),
    WalletExchange: Layout(
        wallet_exchange.lay_out, wallet_exchange.hand, wallet_exchange.stamps, proofs.draw_routes
    ),
}


def draw_scene(
    game: Game,
    start: Position,
    state: State,
    steps: Sequence[Step] = (),
    explain: bool = True,
    is_match: bool = False,
    favourite: Player | None = None,
) -> Scene:
    """The board at `state`, with the one or two `steps` that have just led to it.

    Without `explain` it tells who wins only at the end, and never why.
    """
    winner = None if game.moves(state) else game.winner(state)
    return _draw(game, Moment(start, state, steps, winner, explain, is_match, favourite))


def draw_question(game: Game, start: Position) -> Scene:
    """The board before the first move. It gives nothing away, even if there is no move."""
    return _draw(game, Moment(start, State(start), (), None, False))


def draw_stamps(game: Game) -> Drawings:
    """What this game's boards refer to by name. No two games use one name."""
    return _layout(game).stamps(game)


def draw_proof(game: Game, position: Position) -> proofs.Proof:
    """What the game's lesson.html shows."""
    return _layout(game).proof(game, position)


def _draw(game: Game, moment: Moment) -> Scene:
    layout = _layout(game)
    pieces = layout.pieces(game, moment)
    shapes = [Box(0, 0, WIDTH, HEIGHT, 20, FELT), *pieces.shapes, *draw_seats(game, moment)]
    for step, timing in moment.timed_steps:
        mover = step.before.mover
        lying = [coin for coin, taker in pieces.taken if taker == mover]
        shapes.append(Group(timing, draw_taking(mover, lying, layout.hand(step.move))))
    if moment.winner:
        shapes += draw_ending(moment.winner, moment.state)
    has_swap = any(step.move.swap for step in moment.steps)
    return Scene(moment.state, shapes, "with-swap" * has_swap)


def _layout(game: Game) -> Layout:
    return next(layout for kind, layout in LAYOUTS.items() if isinstance(game, kind))
