"""A replay at one move: what the page, its partial update and its picture all show."""

from webapp.inputs.form import Form
from webapp.problems.setup import Setup
from webapp.simulation.game import Step
from webapp.simulation.replay import Replay

WINDOW = 7  # Rows of the move list.


class Frame:
    def __init__(self, setup: Setup, form: Form) -> None:
        self.setup = setup
        self.game = setup.game
        self.replay = replay = Replay(setup.game, setup.position)
        self.move = move = form.move(replay.length)
        self.latest = replay.steps(move - 1, move)
        self.state = self.latest[0].after if move else replay.start
        self.over = move == replay.length

    def window(self) -> tuple[bool, list[Step]]:
        """The rows of the move list: whether the start is among them, and the steps that are."""
        first = max(0, min(self.move - WINDOW // 2, self.replay.length + 1 - WINDOW))
        return first == 0, self.replay.steps(first - 1, first + WINDOW - 1)
