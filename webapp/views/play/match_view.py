"""A match as its page shows it, and the links to its next states."""

from typing import NamedTuple

from webapp.drawing.scene import Scene, draw_scene
from webapp.inputs.play import Play, write_picks, write_state
from webapp.paths import Page, with_query
from webapp.problems.problem import Params
from webapp.simulation.game import Move, Player, Position, State, Step
from webapp.views.verdict import CHOICES_SHOWN, Verdict


class Choice(NamedTuple):
    move: Move
    position: Position  # To which it leads.
    link: str
    winning: bool

    @property
    def taps(self) -> Position:
        """The coins that it takes from each pile, as the piles lie before it."""
        first, second, swap = self.move
        return (second, first) if swap else (first, second)


class MatchView:
    def __init__(self, asked: Play) -> None:
        form, self.start, self.match, self.hints, self.skip, self.is_from_replay = asked
        self.setup, self.viewing = form.setup, form.viewing

    @property
    def winner(self) -> Player | None:
        return None if self.match.choices else self.setup.game.winner(self.match.state)

    @property
    def favourite(self) -> Player:
        """Who would have won from the start, with best play."""
        return self.setup.game.winner(self.start)

    @property
    def latest(self) -> list[Step]:
        """The moves made since the last choice was offered."""
        return self.match.steps[-2 if self.match.person else -1 :]

    @property
    def board(self) -> Scene:
        game, start = self.setup.game, self.setup.position
        state, explain = self.match.state, self.hints or bool(self.winner)
        return draw_scene(game, start, state, self.latest, explain, is_match=True)

    @property
    def verdict(self) -> Verdict:
        return Verdict.of(self.setup.game, self.match.state)

    @property
    def price(self) -> int:
        """What the coins of a move are worth. The game must not be over."""
        move, values = self.match.choices[0], self.setup.game.coin_values
        return move.first * values[0] + move.second * values[1]

    @property
    def slip(self) -> Verdict | None:
        return Verdict.of(self.setup.game, self.match.slip) if self.match.slip else None

    @property
    def shown(self) -> range:
        return range(len(self.match.choices))[self.skip : self.skip + CHOICES_SHOWN]

    @property
    def is_paged(self) -> bool:
        return len(self.match.choices) > CHOICES_SHOWN

    @property
    def choices(self) -> list[Choice]:
        match, state = self.match, self.match.state
        return [
            Choice(
                move := match.choices[pick],
                state.after(move).position,
                self.link_with((*match.picks, pick)),
                match.game.wins_with(state, move),
            )
            for pick in self.shown
        ]

    @property
    def earlier_link(self) -> str:
        return self.link(skip=max(self.skip - CHOICES_SHOWN, 0))

    @property
    def retry_link(self) -> str:
        """To just before the slip, with the moves that led there if the link still holds them."""
        match = self.match
        if match.slip in match.turns:
            return self.link_with(match.picks[: match.turns.index(match.slip)])
        return self.link_from(match.slip or self.start)

    @property
    def is_secret(self) -> bool:
        """Whether the replay would give away who should win."""
        return not (self.winner or self.hints or self.is_from_replay)

    @property
    def params(self) -> Params:
        """Everything but the setup that this match's link holds."""
        match = self.match
        # A slip among the picks is found again, and must go when it is taken back.
        slip = match.slip if match.slip and match.slip.moves_made < match.base.moves_made else None
        return {
            "move": self.start.moves_made if self.is_from_replay else None,
            "side": {"Alice": None, "Bob": "bob", None: "both"}[match.person],
            "hints": 1 if self.hints else None,
            **self.viewing,
            "base": write_state(match.base) if match.base != self.start else None,
            "picks": write_picks(match.picks),
            "slip": write_state(slip) if slip else None,
        }

    def link(self, skip: int = 0, **changes: object) -> str:
        path = self.setup.problem.path(Page.PLAY)
        return with_query(path, self.setup.params, self.params, changes, skip=skip or None)

    def link_with(self, picks: tuple[int, ...]) -> str:
        return self.link(picks=write_picks(picks))

    def link_from(self, state: State) -> str:
        base = write_state(state) if state != self.start else None
        return self.link(base=base, picks=None, slip=None)
