"""The true game of one case, to stand beside what a program did on it."""

from typing import NamedTuple

from webapp.drawing.strip import AT_EACH_END, WHOLE
from webapp.simulation.game import Game, Player, Position, State, Step
from webapp.simulation.replay import Replay


class TrueGame(NamedTuple):
    position: Position
    opening: list[Step]  # All the moves, unless the game is long.
    skipped: int
    ending: list[Step]
    end: State
    winner: Player

    @classmethod
    def of(cls, game: Game, position: Position) -> "TrueGame":
        replay = Replay(game, position)
        length = replay.length
        opening, ending = replay.steps(0, WHOLE), []
        if length > WHOLE:
            opening, ending = opening[:AT_EACH_END], replay.steps(length - AT_EACH_END, length)
        skipped = length - len(opening) - len(ending)
        return cls(position, opening, skipped, ending, replay.state(length), replay.winner)
