"""Why it works: the proof, the table of W and L, and the map of the whole pattern."""

from typing import NamedTuple

from flask import Blueprint, Response, abort, redirect, render_template, request
from flask.typing import ResponseReturnValue

from webapp.drawing.method_table import MethodTable, draw_method_table
from webapp.drawing.pattern import Marks, draw_pattern, mark_position
from webapp.drawing.proofs import Proof
from webapp.drawing.scene import draw_proof
from webapp.inputs.form import Form
from webapp.paths import Page
from webapp.problems import COIN_GAME
from webapp.problems.problem import Problem
from webapp.problems.setup import Setup
from webapp.views.replies import picture_reply
from webapp.views.start import Start

blueprint = Blueprint("lesson", __name__)

MAP_WIDTH = 300  # A click arrives in pixels, so the map has a fixed size, which names its field.


class Lesson(NamedTuple):
    proof: Proof
    table: MethodTable
    marks: Marks | None  # None if the position is off the map.
    your_turn: Setup  # A game in which a choice matters.
    map_width: int = MAP_WIDTH

    @classmethod
    def of(cls, setup: Setup, form: Form) -> "Lesson":
        game, position = setup.game, setup.position
        preset = next(each for each in COIN_GAME.presets if each.rules != setup.rules)
        return cls(
            draw_proof(game, position),
            draw_method_table(game, form.position("cell"), position),
            mark_position(game, position, setup.problem.map_size),
            Setup(COIN_GAME, preset.position, preset.rules),
        )


@blueprint.get(Page.MAP.route)
def whole_map(problem: Problem) -> Response:
    """A file of its own, since it is the same for every position and costs far more than a page."""
    form = Form(request.args)
    game = Setup(problem, (0, 0), form.rules(problem)).game
    if form.errors:
        abort(400)

    def draw() -> bytes:
        pattern = draw_pattern(problem.map_size, game.mover_wins)
        return render_template("lesson/map.svg", pattern=pattern).encode()

    return picture_reply(draw, "image/svg+xml")


@blueprint.get(Page.MAP_CLICK.route)
def map_click(problem: Problem) -> ResponseReturnValue:
    form, size, width = Form(request.args), problem.map_size, MAP_WIDTH
    across, down = (
        Form(form.typed).number(f"{width}.{axis}", 0, width - 1, clamp=True) for axis in "xy"
    )
    picked = across * size // width + 1, size - down * size // width
    if across == down == 0:  # What a browser sends for Enter, which points at nothing.
        picked = form.position("ring") or picked
    setup = Setup(problem, picked, form.rules(problem))
    if form.errors:
        return Start.of(problem, form).page()
    return redirect(setup.link("", None, **form.manner))
