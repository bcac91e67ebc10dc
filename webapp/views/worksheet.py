"""A blank table of positions and five questions, for a screen or one sheet of paper."""

from typing import NamedTuple

from flask import Blueprint, redirect, render_template, request
from flask.typing import ResponseReturnValue

from webapp.drawing.method_table import Corner
from webapp.inputs.form import Form
from webapp.paths import Page, with_query
from webapp.problems.problem import Problem
from webapp.problems.quiz import can_be_asked, new_seed, question_set
from webapp.problems.setup import Setup
from webapp.simulation.game import MAX_COUNT, Game, Position
from webapp.views.card import Card
from webapp.workload import run_heavy

blueprint = Blueprint("worksheet", __name__)

DEFAULT_SEED = 1
# An empty cell counts as L, so marking every wrong cell of a sheet just begun would give the key.
MANY_WRONG, FIRST_FEW = 7, 3


class Sheet(NamedTuple):
    corner: Corner
    ticked: set[Position]
    wrong: list[Position] | None  # None until the table is checked.
    marked: list[Position]  # The wrong cells that are pointed out.
    check: str  # The `check` of a link that marks the table in the same way.
    has_pattern: bool  # A table whose games all end within one move teaches nothing.

    @classmethod
    def of(cls, game: Game, form: Form, ticks: list[str]) -> "Sheet":
        corner = Corner.of(game)
        cells = [at for row in corner.rows for at in row]
        winning = set(filter(game.mover_wins, cells))
        ticked = winning if form.flag("key") else {at for at in cells if _name(at) in ticks}
        has_pattern = any(game.length(at) > 1 for at in cells)
        if not form.flag("check"):
            return cls(corner, ticked, None, [], "", has_pattern)
        # From the bottom left, since a cell is worked out from the smaller ones.
        wrong = sorted(ticked ^ winning, key=lambda at: (sum(at), at))
        if form.typed["check"] not in ("few", "again"):
            return cls(corner, ticked, wrong, wrong, "1", has_pattern)
        marked = wrong[:FIRST_FEW] if len(wrong) >= MANY_WRONG else wrong
        # Not the button's own "few": a browser does not load the address at which it stands.
        return cls(corner, ticked, wrong, marked, "again", has_pattern)


def _name(position: Position) -> str:
    return f"{position[0]}.{position[1]}"


@blueprint.get(Page.WORKSHEET.route)
def page(problem: Problem) -> ResponseReturnValue:
    form = Form(request.args)
    setup = Setup(problem, (0, 0), form.rules(problem))
    if form.errors:
        return Card.of(problem, form).page()
    ticks = request.args.getlist("w")
    if "new" in request.args.getlist("seed"):
        kept = request.args.to_dict(flat=False)
        return redirect(with_query(request.path, kept, seed=new_seed()))
    seed = form.number("seed", 0, MAX_COUNT) if "seed" in form.typed else DEFAULT_SEED
    questions = []
    if can_be_asked(setup.game) and not form.errors:
        questions = run_heavy(lambda: question_set(problem, setup.game, seed))
    html = render_template(
        "lesson/worksheet.html",
        setup=setup,
        form=form,
        seed=seed,
        sheet=Sheet.of(setup.game, form, ticks),
        ticks=ticks,
        questions=questions,
        is_key=form.flag("key"),
    )
    return html, form.status
