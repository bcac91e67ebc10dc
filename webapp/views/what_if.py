"""The moves that are legal on a replay's board, and the links that try them."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from webapp.paths import Page
from webapp.problems.setup import Setup
from webapp.simulation.game import Move, State
from webapp.simulation.replay import Option, Replay
from webapp.views.match_view import CHOICES_SHOWN

Lesson = Literal["no_move", "only_move", "hidden", "all_alike", "some_win"]


class WhatIf(NamedTuple):
    options: list[Option]
    total: int  # Of the legal moves, of which `options` may be only some.
    lesson: Lesson
    winning: Sequence[Move]  # Empty while the result is hidden.
    link: str  # To a match for two from here, if there is a choice. An option adds its pick.
    has_choices: bool  # Anywhere in the game. If the first move has none, no later one has.

    @classmethod
    def of(cls, setup: Setup, replay: Replay, state: State, manner: dict[str, str]) -> "WhatIf":
        total, hide = len(setup.game.moves(state)), "hide" in manner
        winning = () if hide or total < 2 else setup.game.winning_moves(state)
        lesson: Lesson
        if total < 2:
            lesson = "only_move" if total else "no_move"
        elif hide:
            lesson = "hidden"
        else:
            lesson = "some_win" if 0 < len(winning) < total else "all_alike"
        link = ""
        if total > 1:
            # The move is text, so that even 0 stays in the link: the match leads back to it.
            move, hints = str(state.moves_made), int(not hide)
            link = setup.link(Page.PLAY, None, move=move, side="both", hints=hints, **manner)
        options = replay.options(state.moves_made, CHOICES_SHOWN)
        return cls(options, total, lesson, winning, link, len(setup.game.moves(replay.start)) > 1)
