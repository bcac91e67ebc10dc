"""A table of positions to mark and five questions, for a screen or one sheet of paper."""

from flask import Blueprint, redirect, request
from flask.typing import ResponseReturnValue

from webapp.inputs.exercises import read_seed, read_sheet
from webapp.paths import Page
from webapp.problems.problem import Problem
from webapp.problems.quiz import can_be_asked, new_seed
from webapp.views.door import form_of
from webapp.views.links import Links
from webapp.views.quiz.routes import questions_of
from webapp.views.replies import render_page
from webapp.views.start import start_page
from webapp.views.worksheet.marked_table import MarkedTable

blueprint = Blueprint("worksheet", __name__)

DEFAULT_SEED = 1


@blueprint.get(Page.WORKSHEET.route)
def page(problem: Problem) -> ResponseReturnValue:
    form = form_of(problem, unused=problem.fields)
    if form.errors:
        return start_page(form)
    game, sheet = form.setup.game, read_sheet(form, request.args.to_dict(flat=False))
    marked = MarkedTable.of(game, sheet)
    if sheet.wants_new_set:
        key = 1 if sheet.is_key else None
        return redirect(Links(form).to(Page.WORKSHEET, seed=new_seed(), key=key, **marked.params))
    form, seed = read_seed(form)
    seed = DEFAULT_SEED if seed is None else seed
    return render_page(
        "worksheet/page.html",
        Links(form, Page.WORKSHEET),
        seed=seed,
        marked=marked,
        # A table whose games all end within one move teaches nothing.
        has_pattern=any(game.length(at) > 1 for at in marked.truth),
        questions=questions_of(problem, game, seed) if can_be_asked(game) else [],
        is_key=sheet.is_key,
    )
