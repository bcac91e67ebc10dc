"""How a replay is being played, and what its controls pass on to the next page."""

from typing import NamedTuple

from webapp.inputs.form import SPEEDS, Form
from webapp.paths import with_query
from webapp.simulation.game import PLAYERS, Player
from webapp.views.links import Links
from webapp.views.watch.replay_view import ReplayView


class Playback(NamedTuple):
    speed: str
    params: dict[str, str]  # Of this page, less its move.
    address: str
    is_playing: bool
    speeds: list[str] = sorted(SPEEDS, key=float)

    @classmethod
    def of(cls, view: ReplayView, form: Form, links: Links) -> "Playback":
        params = dict(links.carried)
        if form.flag("embed"):
            params["embed"] = "1"
        if guess := read_guess(form):
            params |= {"quiz": "1", "guess": guess.lower()}
        if form.position("cell"):
            params["cell"] = form.typed["cell"]
        speed = form.option("speed", SPEEDS)
        address = with_query(view.setup.problem.path(), params, move=view.place or None)
        is_playing = form.flag("autoplay") and not view.over and not form.errors
        return cls(speed, params, address, is_playing)

    def next_page(self, view: ReplayView, form: Form) -> str:
        """What Play loads after a second, where there is no htmx."""
        # A longer refresh adds to the history, so the slowest speed rests for one page.
        rest = int(float(self.speed) < 1 and not form.flag("rest"))
        path, move = view.setup.problem.path(), view.place + 1 - rest
        return with_query(path, self.params, move=move, autoplay=1, rest=rest or None)


def read_guess(form: Form) -> Player | None:
    if not form.flag("quiz") or "guess" not in form.typed:
        return None
    guess = form.option("guess", PLAYERS)
    return None if "guess" in form.errors else guess
