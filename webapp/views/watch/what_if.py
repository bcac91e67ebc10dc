"""The moves that are legal on a replay's board."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from webapp.simulation.game import Move, State
from webapp.simulation.replay import Option, Replay
from webapp.views.verdict import CHOICES_SHOWN

Moral = Literal["no_move", "only_move", "hidden", "all_alike", "some_win"]


class WhatIf(NamedTuple):
    options: list[Option]
    total: int  # Of the legal moves, of which `options` may be only some.
    moral: Moral
    winning: Sequence[Move]  # Empty while the result is hidden.
    has_choices: bool  # Anywhere in the game. If the first move has none, no later one has.

    @classmethod
    def of(cls, replay: Replay, state: State, is_hidden: bool) -> "WhatIf":
        game = replay.game
        total = len(game.moves(state))
        winning = () if is_hidden or total < 2 else game.winning_moves(state)
        moral: Moral
        if total < 2:
            moral = "only_move" if total else "no_move"
        elif is_hidden:
            moral = "hidden"
        else:
            moral = "some_win" if 0 < len(winning) < total else "all_alike"
        options = replay.options(state.moves_made, CHOICES_SHOWN)
        return cls(options, total, moral, winning, len(game.moves(replay.start)) > 1)
