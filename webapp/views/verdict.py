"""What the solver says of one state, for templates to put into words."""

from collections.abc import Sequence
from typing import NamedTuple

from webapp.simulation.game import Game, Move, Player, State

CHOICES_SHOWN = 8  # At once, of the moves that are legal.


class Verdict(NamedTuple):
    game: Game
    state: State
    winner: Player
    length: int  # Of an optimal game from here.
    moves: Sequence[Move]
    winning: Sequence[Move]
    supplies: tuple[int | None, int | None]

    @classmethod
    def of(cls, game: Game, state: State) -> "Verdict":
        return cls(
            game,
            state,
            game.winner(state),
            game.length(state.position),
            game.moves(state),
            game.winning_moves(state),
            game.supplies(state.position),
        )
