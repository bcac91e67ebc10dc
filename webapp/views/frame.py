"""A replay at one move: what the page, its partial update and its picture all show."""

from collections.abc import Callable

from webapp.inputs.form import Form
from webapp.problems.setup import Setup
from webapp.simulation.game import Game, Move, Player, Position
from webapp.simulation.replay import Replay

WINDOW = 7  # Rows of the move list.

Row = tuple[int, Player | None, str, Position]  # The move's number, mover, text and result.


class Frame:
    def __init__(self, setup: Setup, form: Form) -> None:
        self.setup = setup
        self.game = setup.game
        self.replay = replay = Replay(setup.game, setup.position)
        self.move = move = form.move(replay.length)
        self.latest = replay.steps(move - 1, move)
        self.state = self.latest[0].after if move else replay.start
        self.over = move == replay.length

    def rows(self, describe: Callable[[Game, Move], str]) -> list[Row]:
        """The window of the move list, in which row 0 is the start."""
        first = max(0, min(self.move - WINDOW // 2, self.replay.length + 1 - WINDOW))
        steps = self.replay.steps(first - 1, first + WINDOW - 1)
        texts = {move: describe(self.game, move) for move in {step.move for step in steps}}
        rows: list[Row] = [] if first else [(0, None, "Start", self.setup.position)]
        return rows + [
            (after.moves_made, before.mover, texts[move], after.position)
            for before, move, after in steps
        ]
