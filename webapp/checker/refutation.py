"""Why a suspect's idea fails on one case. templates/games/<slug>/refutations.html says it.

Each sentence tells only of the true game, so it holds however the learner's code is written.
"""

from typing import NamedTuple

from webapp.checker.bugs import Suspect
from webapp.simulation.game import Game, Player, Position, State
from webapp.simulation.replay import Replay

# The hint that helps someone who holds each idea.
HINTS = {
    **dict.fromkeys(("value", "fewer", "owner"), 1),
    **dict.fromkeys(("too_many", "too_few", "one_coin", "joined"), 2),
    "ending": 3,
}


class Refutation(NamedTuple):
    idea: str  # The name of its macro.
    hint: int
    start: Position
    parting: State  # Where the suspect and the true game part.
    worth: int  # Of the coins there.
    winner: Player

    @classmethod
    def of(cls, game: Game, suspect: Suspect, case: Position) -> "Refutation":
        replay, counted = Replay(game, case), max(suspect.count_moves(*case) or 0, 0)
        idea = next((bug.idea for bug in suspect.bugs if bug.idea), "")
        if counted < replay.length:
            idea = "too_few"
        idea = idea or ("too_many" if counted > replay.length else "ending")
        parting = replay.state(int(counted))
        values = zip(parting.position, game.coin_values, strict=True)
        worth = sum(count * value for count, value in values)
        return cls(idea, HINTS[idea], case, parting, worth, replay.winner)
