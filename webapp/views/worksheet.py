"""A table of positions to mark and five questions, for a screen or one sheet of paper."""

from flask import Blueprint, redirect, render_template, request
from flask.typing import ResponseReturnValue

from webapp.inputs.form import Form
from webapp.inputs.progress import Progress, read_progress
from webapp.paths import Page, with_query
from webapp.problems.problem import Problem
from webapp.problems.quiz import can_be_asked, new_seed
from webapp.problems.setup import Setup
from webapp.simulation.game import MAX_COUNT
from webapp.views.card import Card
from webapp.views.quiz import questions_of
from webapp.views.sheet import Sheet, params_of

blueprint = Blueprint("worksheet", __name__)

DEFAULT_SEED = 1


@blueprint.get(Page.WORKSHEET.route)
def page(problem: Problem) -> ResponseReturnValue:
    form = Form(request.args)
    setup = Setup(problem, (0, 0), form.rules(problem))
    if form.errors:
        return Card.of(problem, form).page()
    if link := _link_asked_for(setup, form):
        return redirect(link)
    game = setup.game
    seed = form.number("seed", 0, MAX_COUNT) if "seed" in form.typed else DEFAULT_SEED
    sheet = Sheet.of(game, request.args)
    pupils_args = request.args.copy()
    pupils_args.poplist("key")
    own_sheet = Sheet.of(game, pupils_args) if form.flag("key") else sheet
    letters = "" if own_sheet.has_examples else own_sheet.letters
    is_begun = letters or seed != DEFAULT_SEED
    html = render_template(
        "worksheet/page.html",
        setup=setup,
        form=form,
        seed=seed,
        sheet=sheet,
        # A table whose games all end within one move teaches nothing.
        has_pattern=any(game.length(at) > 1 for at in sheet.corner.cells),
        own_marks=params_of(game, letters),
        progress=Progress(str(seed), [letters]).written(setup) if is_begun else None,
        questions=questions_of(problem, game, seed) if can_be_asked(game) else [],
        is_key=form.flag("key"),
    )
    return html, form.status


def _link_asked_for(setup: Setup, form: Form) -> str | None:
    """Other questions for the same table, or the sheet that the visitor has left."""
    if "new" in request.args.getlist("seed"):
        return with_query(request.path, request.args.to_dict(flat=False), seed=new_seed())
    progress = read_progress(form, "my_sheet", setup)
    if not progress or "seed" in form.typed:
        return None
    params = {"seed": progress.seed, **form.carried(setup.problem), "my_sheet": None}
    return with_query(request.path, params | params_of(setup.game, "".join(progress.answers)))
