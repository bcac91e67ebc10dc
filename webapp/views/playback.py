"""How a replay is being played, and what its controls pass on to the next page."""

from typing import NamedTuple

from webapp.inputs.form import Form
from webapp.problems.problem import Params
from webapp.views.frame import Frame

SPEEDS = ("1", "0.5", "2", "4")  # Moves a second; the first is the default.


class Playback(NamedTuple):
    speed: str
    speeds: list[str]
    address: str  # Of the page, less its move and speed.
    params: Params  # What every control carries.
    refresh: str | None  # While playing: the page to load in a second if there is no script.

    @classmethod
    def of(cls, frame: Frame, form: Form, guess: str | None) -> "Playback":
        setup, speed = frame.setup, form.option("speed", SPEEDS)
        manner: dict[str, int | str] = {"embed": 1} if form.flag("embed") else {}
        if form.hide:
            manner["hide"] = form.hide
        if guess:
            manner |= {"quiz": 1, "guess": guess.lower()}
        extras: Params = manner if speed == SPEEDS[0] else {**manner, "speed": speed}
        refresh = None
        if form.flag("autoplay") and not frame.over and not form.errors:
            # A longer refresh adds to the history, so the slowest speed rests for one page.
            rest = int(float(speed) < 1 and not form.flag("rest"))
            move = frame.place + 1 - rest
            refresh = setup.link("", None, **extras, move=move, autoplay=1, rest=rest)
        address = setup.link("", None, **manner)
        return cls(speed, sorted(SPEEDS, key=float), address, {**setup.params, **extras}, refresh)
