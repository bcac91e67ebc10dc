"""A replay at one move: what the page, its partial update and its picture all show."""

from functools import cached_property
from typing import NamedTuple

from webapp.drawing.scene import Scene, draw_scene
from webapp.drawing.strip import SLOTS, WHOLE, Turn, mover_of, turn_numbers
from webapp.inputs.form import Form
from webapp.problems.setup import Setup
from webapp.simulation.game import MAX_MOVES, Step
from webapp.simulation.replay import Replay
from webapp.views.outlook import Outlook

WINDOW = 7  # Rows of the move list.
LARGE_PILE = 40


class MoveList(NamedTuple):
    """A window on the moves, in which row 0 is the start."""

    first: int
    steps: list[Step]
    later: int  # How many moves follow it.


class Frame:
    def __init__(self, setup: Setup, form: Form) -> None:
        self.setup = setup
        self.game = setup.game
        self.replay = replay = Replay(setup.game, setup.position)
        self.moves_made = made = form.moves_made(replay.length)
        self.latest = replay.steps(made - 1, made)
        self.state = self.latest[0].after if made else replay.start
        self.over = made == replay.length
        self.hide = form.hide
        self.hide_requested = bool(form.hide)
        self.result_hidden = self.hide_requested and not self.over
        self.moves_revealed = made if self.result_hidden else replay.length
        # The number to ask for, to reach the end.
        self.end_move = MAX_MOVES if self.result_hidden else replay.length
        # Whether the strip leaves turns out. A hidden replay must not judge that by its length.
        self.is_long = replay.length > WHOLE
        if self.hide_requested:
            self.is_long = max(setup.position) > LARGE_PILE
        self.pairing = self._pairing(made) if made else None
        self.stuck = mover_of(replay.length + 1)

    @property
    def board(self) -> Scene:
        start, explain = self.setup.position, not self.result_hidden
        return draw_scene(self.game, start, self.state, self.latest, explain)

    @cached_property
    def verdict(self) -> Outlook:
        return Outlook.of(self.game, self.replay.start)

    @property
    def choice(self) -> Outlook | None:
        """What the latest mover could have done, if that mattered and may be told."""
        if (
            self.latest
            and self.game.choices_can_matter
            and not self.result_hidden
            and not self.pairing
        ):
            return Outlook.of(self.game, self.latest[0].before)
        return None

    @property
    def strip(self) -> list[Turn | None]:
        whole = SLOTS if self.hide_requested else WHOLE
        numbers = turn_numbers(self.moves_revealed, self.moves_made, whole)
        return [self._turn(n) if n else None for n in numbers]

    @property
    def move_list(self) -> MoveList:
        first = max(0, min(self.moves_made - WINDOW // 2, self.moves_revealed + 1 - WINDOW))
        last = min(first + WINDOW - 1, self.moves_revealed)
        return MoveList(first, self.replay.steps(first - 1, last), self.moves_revealed - last)

    def _turn(self, number: int) -> Turn:
        return Turn(number, mover_of(number), self._pairing(number), self.replay.move(number).swap)

    def _pairing(self, number: int) -> str | None:
        return None if self.result_hidden else self.replay.part_in_pair(number)
