"""Why it works: the proof, the table of W and L, and the map of the whole pattern."""

from typing import NamedTuple

from flask import Blueprint, Response, abort, redirect, render_template
from flask.typing import ResponseReturnValue

from webapp.drawing.method_table import MethodTable, draw_method_table
from webapp.drawing.pattern import Marks, draw_pattern, mark_position
from webapp.drawing.proofs import Proof
from webapp.drawing.scene import draw_proof
from webapp.inputs.watch import read_map_click
from webapp.paths import Page
from webapp.problems import COIN_GAME
from webapp.problems.problem import Problem
from webapp.problems.setup import Setup
from webapp.simulation.game import Position
from webapp.views.door import form_of
from webapp.views.links import Links
from webapp.views.replies import picture_reply
from webapp.views.start import start_page

blueprint = Blueprint("lesson", __name__)

MAP_WIDTH = 300  # A click arrives in pixels, so the map has a fixed size, which names its field.


class Lesson(NamedTuple):
    proof: Proof
    table: MethodTable
    marks: Marks | None  # None if the position is off the map.
    your_turn: Setup  # A game in which a choice matters.
    map_width: int = MAP_WIDTH

    @classmethod
    def of(cls, setup: Setup, cell: Position | None) -> "Lesson":
        game, position = setup.game, setup.position
        preset = next(each for each in COIN_GAME.presets if each.rules != setup.rules)
        proof = draw_proof(game, position)
        return cls(
            proof,
            draw_method_table(game, cell, position, proof.core),
            mark_position(game, position, setup.problem.map_size),
            Setup(COIN_GAME, preset.position, preset.rules),
        )


@blueprint.get(Page.MAP.route)
def whole_map(problem: Problem) -> Response:
    """A file of its own, since it is the same for every position and costs far more than a page."""
    form = form_of(problem, unused=problem.fields)
    if form.errors:
        abort(400)

    def draw() -> bytes:
        pattern = draw_pattern(problem.map_size, form.setup.game.mover_wins)
        return render_template("lesson/map.svg", pattern=pattern).encode()

    return picture_reply(draw, "image/svg+xml")


@blueprint.get(Page.MAP_CLICK.route)
def map_click(problem: Problem) -> ResponseReturnValue:
    form = form_of(problem, unused=problem.fields)
    if form.errors:
        return start_page(form)
    return redirect(Links(form).replay(read_map_click(form, MAP_WIDTH)))
