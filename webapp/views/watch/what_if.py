"""The moves that are legal on a replay's board."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from webapp.simulation.game import Move, State
from webapp.simulation.replay import Option, Replay
from webapp.views.play.match_view import CHOICES_SHOWN

Lesson = Literal["no_move", "only_move", "hidden", "all_alike", "some_win"]


class WhatIf(NamedTuple):
    options: list[Option]
    total: int  # Of the legal moves, of which `options` may be only some.
    lesson: Lesson
    winning: Sequence[Move]  # Empty while the result is hidden.
    has_choices: bool  # Anywhere in the game. If the first move has none, no later one has.

    @classmethod
    def of(cls, replay: Replay, state: State, is_hidden: bool) -> "WhatIf":
        game = replay.game
        total = len(game.moves(state))
        winning = () if is_hidden or total < 2 else game.winning_moves(state)
        lesson: Lesson
        if total < 2:
            lesson = "only_move" if total else "no_move"
        elif is_hidden:
            lesson = "hidden"
        else:
            lesson = "some_win" if 0 < len(winning) < total else "all_alike"
        options = replay.options(state.moves_made, CHOICES_SHOWN)
        return cls(options, total, lesson, winning, len(game.moves(replay.start)) > 1)
