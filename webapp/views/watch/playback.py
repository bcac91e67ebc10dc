"""How a replay is being played, and what its controls pass on to the next page."""

from typing import NamedTuple

from webapp.inputs.form import SPEEDS
from webapp.inputs.watch import Watch
from webapp.paths import with_query
from webapp.problems.problem import Params
from webapp.views.watch.replay_view import ReplayView


class Playback(NamedTuple):
    params: Params  # Of this page, less its move.
    address: str
    next_page: str | None  # While it plays: what Play loads after a second, where there is no htmx.
    speeds: list[str] = sorted(SPEEDS, key=float)

    @classmethod
    def of(cls, asked: Watch, view: ReplayView) -> "Playback":
        form, path, next_page = asked.form, view.setup.problem.path(), None
        params = {
            **form.kept,
            "embed": 1 if asked.is_embed else None,
            "quiz": 1 if asked.guess else None,
            "guess": asked.guess and asked.guess.lower(),
            "cell": asked.cell and "{}.{}".format(*asked.cell),
        }
        if asked.is_playing and not view.over and not form.errors:
            # A longer refresh adds to the history, so the slowest speed rests for one page.
            rest = int(float(form.speed) < 1 and not asked.is_resting)
            move = view.place + 1 - rest
            next_page = with_query(path, params, move=move, autoplay=1, rest=rest or None)
        return cls(params, with_query(path, params, move=view.place or None), next_page)

    @property
    def is_playing(self) -> bool:
        return self.next_page is not None
