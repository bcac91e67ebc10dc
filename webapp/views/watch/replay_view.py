"""A replay at one move: what the page, its partial update and its picture all show."""

from functools import cached_property
from typing import NamedTuple

from webapp.drawing.scene import Scene, draw_question, draw_scene
from webapp.drawing.strip import ONE_ROW, WHOLE, Turn, mover_of, turn_numbers
from webapp.problems.setup import Setup
from webapp.simulation.game import MAX_MOVES, Move, Player, Position
from webapp.simulation.replay import Replay
from webapp.views.verdict import Verdict
from webapp.views.watch.what_if import WhatIf

WINDOW = 7  # Rows of a long game's move list,
WIDE_WINDOW = 3  # or of one whose numbers are so long that a row takes two lines.
WIDE_FROM = 10_000
LARGE_PILE = 40


class Row(NamedTuple):
    number: int
    mover: Player
    move: Move | None  # Row 0 is the start, and has none.
    position: Position  # After the move.


class MoveList(NamedTuple):
    """The moves, or a window on them."""

    first: int
    rows: list[Row]
    later: int  # How many moves follow it.


class ReplayView:
    def __init__(self, setup: Setup, move: int, hide: str | None) -> None:
        self.setup = setup
        self.game = setup.game
        self.replay = replay = Replay(setup.game, setup.position)
        self.hide = hide
        last_place = setup.last_move(bool(hide))
        self.place = min(move, last_place)  # The link's move.
        self.over = self.place == last_place
        self.moves_made = made = min(self.place, replay.length)
        self.latest = replay.steps(made - 1, made)
        self.state = self.latest[0].after if made else replay.start
        self.result_hidden = bool(self.hide) and not self.over
        self.moves_revealed = made if self.result_hidden else replay.length
        # The number to ask for, to reach the end.
        self.end_move = MAX_MOVES if self.result_hidden else last_place
        # Whether the strip leaves turns out. A hidden replay must not judge that by its length.
        self.is_long = replay.length > WHOLE
        if self.hide:
            self.is_long = max(setup.position) > LARGE_PILE
        self.is_wide = max(setup.position) >= WIDE_FROM
        self.pairing = self._pairing(made) if made else None
        self.stuck = mover_of(replay.length + 1)

    @property
    def board(self) -> Scene:
        start, explain = self.setup.position, not self.result_hidden and self.hide != "why"
        if self.result_hidden and not self.moves_made:
            return draw_question(self.game, start)
        return draw_scene(self.game, start, self.state, self.latest, explain)

    @cached_property
    def verdict(self) -> Verdict:
        return Verdict.of(self.game, self.replay.start)

    @property
    def what_if(self) -> WhatIf:
        return WhatIf.of(self.replay, self.state, is_hidden=bool(self.hide))

    @property
    def strip(self) -> list[Turn | None]:
        whole = ONE_ROW if self.hide else WHOLE
        numbers = turn_numbers(self.moves_revealed, self.moves_made, whole)
        return [self._turn(n) if n else None for n in numbers]

    @property
    def strip_layout(self) -> str:
        """On a phone, a strip of many turns takes two rows."""
        if self.hide or self.is_long or self.replay.length <= ONE_ROW:
            return "one-row"
        return "two-rows" if self.replay.length <= 2 * ONE_ROW else "two-long-rows"

    @property
    def move_list(self) -> MoveList:
        first, last = 0, self.moves_revealed
        if self.is_long:
            window = WIDE_WINDOW if self.is_wide else WINDOW
            first = max(0, min(self.moves_made - window // 2, last + 1 - window))
            last = min(first + window - 1, last)
        rows = [] if first else [Row(0, "Alice", None, self.setup.position)]
        for before, move, after in self.replay.steps(first - 1, last):
            rows.append(Row(after.moves_made, before.mover, move, after.position))
        return MoveList(first, rows, self.moves_revealed - last)

    def _turn(self, number: int) -> Turn:
        return Turn(number, mover_of(number), self._pairing(number), self.replay.move(number).swap)

    def _pairing(self, number: int) -> str | None:
        return None if self.result_hidden else self.replay.part_in_pair(number)
