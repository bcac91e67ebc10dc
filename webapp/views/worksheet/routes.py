"""A table of positions to mark and five questions, for a screen or one sheet of paper."""

from flask import Blueprint, redirect, render_template, request
from flask.typing import ResponseReturnValue

from webapp.inputs.form import Form
from webapp.paths import Page
from webapp.problems.problem import Problem
from webapp.problems.quiz import can_be_asked, new_seed
from webapp.problems.setup import Setup
from webapp.simulation.game import MAX_COUNT
from webapp.views.links import Links
from webapp.views.quiz.routes import questions_of
from webapp.views.start import Start
from webapp.views.worksheet.marked_table import MarkedTable

blueprint = Blueprint("worksheet", __name__)

DEFAULT_SEED = 1


@blueprint.get(Page.WORKSHEET.route)
def page(problem: Problem) -> ResponseReturnValue:
    form = Form(request.args)
    setup = Setup(problem, (0, 0), form.rules(problem))
    if form.errors:
        return Start.of(problem, form).page()
    game, links, is_key = setup.game, Links(setup, form, Page.WORKSHEET), form.flag("key")
    marked = MarkedTable.of(game, request.args)
    if "new" in request.args.getlist("seed"):
        key = 1 if is_key else None
        return redirect(links.to(Page.WORKSHEET, seed=new_seed(), key=key, **marked.params))
    seed = form.number("seed", 0, MAX_COUNT) if "seed" in form.typed else DEFAULT_SEED
    html = render_template(
        "worksheet/page.html",
        setup=setup,
        form=form,
        links=links,
        seed=seed,
        marked=marked,
        address=links.to(Page.WORKSHEET, seed=seed, **marked.params),
        # A table whose games all end within one move teaches nothing.
        has_pattern=any(game.length(at) > 1 for at in marked.truth),
        questions=questions_of(problem, game, seed) if can_be_asked(game) else [],
        is_key=is_key,
    )
    return html, form.status
