"""How a replay is being played, and what its controls pass on to the next page."""

from typing import NamedTuple

from webapp.inputs.form import SPEEDS, Form
from webapp.paths import with_query
from webapp.simulation.game import PLAYERS, Player
from webapp.views.replay_view import ReplayView


class Playback(NamedTuple):
    speed: str
    carried: dict[str, str]  # What goes along to the game's other pages.
    params: dict[str, str]  # Of this page, less its move.
    refresh: str | None  # While playing: the page to load in a second if there is no script.
    speeds: list[str] = sorted(SPEEDS, key=float)

    @classmethod
    def of(cls, view: ReplayView, form: Form) -> "Playback":
        problem, speed = view.setup.problem, form.option("speed", SPEEDS)
        carried = form.carried(problem)
        params = dict(carried)
        if form.flag("embed"):
            params["embed"] = "1"
        if guess := read_guess(form):
            params |= {"quiz": "1", "guess": guess.lower()}
        if form.position("cell"):
            params["cell"] = form.typed["cell"]
        refresh = None
        if form.flag("autoplay") and not view.over and not form.errors:
            # A longer refresh adds to the history, so the slowest speed rests for one page.
            rest = int(float(speed) < 1 and not form.flag("rest"))
            move = view.place + 1 - rest
            refresh = with_query(problem.path(), params, move=move, autoplay=1, rest=rest or None)
        return cls(speed, carried, params, refresh)


def read_guess(form: Form) -> Player | None:
    if not form.flag("quiz") or "guess" not in form.typed:
        return None
    guess = form.option("guess", PLAYERS)
    return None if "guess" in form.errors else guess
