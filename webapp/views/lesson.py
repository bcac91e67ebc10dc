"""Why it works: the method's table, the whole pattern, and what brute force would cost."""

from typing import NamedTuple

from flask import Blueprint, Response, abort, redirect, render_template, request
from flask.typing import ResponseReturnValue

from webapp.drawing.colours import MAP_COLOURS
from webapp.drawing.method_table import MethodTable, draw_method_table
from webapp.drawing.pattern import Marks, draw_pattern, mark_position
from webapp.drawing.winners_map import WinnersMap, draw_map
from webapp.inputs.form import Form
from webapp.paths import Page
from webapp.problems.problem import Problem
from webapp.problems.setup import Setup
from webapp.views.card import form_page
from webapp.views.pictures import picture_reply

blueprint = Blueprint("lesson", __name__)

MAP_WIDTHS = (300, 400)  # A click arrives in pixels, so the map has fixed sizes and sends its own.
LARGE = 10**9
STEPS_A_SECOND = 10**7


class Cost(NamedTuple):
    """Of solving the position in which both counts are `count`."""

    count_of_each: int
    cells: int
    moves: int


class Lesson(NamedTuple):
    table: MethodTable
    cell_in_link: bool
    marks: Marks | None
    window: WinnersMap | None  # Stands in for the map when the position is off it.
    plan: object
    length_can_vary: bool
    costs: list[Cost]
    map_widths: tuple[int, ...] = MAP_WIDTHS
    steps_a_second: int = STEPS_A_SECOND

    @classmethod
    def of(cls, setup: Setup, form: Form) -> "Lesson":
        game, position, cell = setup.game, setup.position, form.position("cell")
        table = draw_method_table(game, cell, position)
        marks = mark_position(game, position, setup.problem.map_size)
        costs = [
            Cost(count, (count + 1) ** 2, game.length((count, count)))
            for count in sorted({setup.problem.limit, LARGE})
        ]
        window = None if marks else draw_map(game, position)
        plan, can_vary = game.plan(position), game.length_can_vary(position)
        return cls(table, table.picked == cell, marks, window, plan, can_vary, costs)


@blueprint.get(Page.MAP.route)
def whole_map(problem: Problem) -> Response:
    """A file of its own, since it is the same for every position and costs far more than a page."""
    form = Form(request.args)
    game = Setup(problem, (0, 0), form.rules(problem)).game
    if form.errors:
        abort(400)

    def draw() -> bytes:
        pattern = draw_pattern(problem.map_size, game.mover_wins)
        return render_template("lesson/map.svg", pattern=pattern, colours=MAP_COLOURS).encode()

    return picture_reply(draw, "image/svg+xml")


@blueprint.get(Page.MAP_CLICK.route)
def map_click(problem: Problem) -> ResponseReturnValue:
    form, size = Form(request.args), problem.map_size
    width = next((each for each in MAP_WIDTHS if f"{each}.x" in form.typed), MAP_WIDTHS[0])
    across, down = (
        Form(form.typed).number(f"{width}.{axis}", 0, width - 1, clamp=True) for axis in "xy"
    )
    picked = across * size // width + 1, size - down * size // width
    if across == down == 0:  # What a browser sends for Enter, which points at nothing.
        picked = form.position("ring") or picked
    setup = Setup(problem, picked, form.rules(problem))
    return form_page(setup, form) if form.errors else redirect(setup.link())
