"""A game's form, its verdict and replay, and the quiz that hides them."""

from flask import (
    Blueprint,
    current_app,
    g,
    get_template_attribute,
    redirect,
    render_template,
    request,
)
from flask.typing import ResponseReturnValue

from webapp.drawing.scene import draw_question
from webapp.inputs.form import Form
from webapp.paths import Page, with_query
from webapp.problems.problem import Problem
from webapp.problems.setup import Setup
from webapp.simulation.game import PLAYERS
from webapp.views.card import Card, form_page
from webapp.views.downloads import as_text
from webapp.views.frame import Frame
from webapp.views.lesson import Lesson
from webapp.views.playback import Playback

blueprint = Blueprint("result", __name__)


@blueprint.get(Page.RESULT.route)
def page(problem: Problem) -> ResponseReturnValue:
    form = Form(request.args.to_dict())
    g.embedded = form.flag("embed")
    if link := _link_asked_for(problem, form):
        return redirect(link)
    if not form.has_position(problem) or form.flag("form"):
        return Card.of(problem, form).page()
    setup = form.setup(problem)
    if form.errors:
        return form_page(setup, form)

    guess = None
    if form.flag("quiz"):
        guess = form.option("guess", PLAYERS) if "guess" in form.typed else None
        if guess is None or form.errors:
            return _question(setup, form)

    frame = Frame(setup, form)
    html = render_template(
        "replay/embed.html" if g.embedded else "replay/result.html",
        setup=setup,
        form=form,
        frame=frame,
        guess=guess,
        playback=Playback.of(frame, form, guess),
        lesson=None if g.embedded or frame.hide_requested else Lesson.of(setup, form),
    )
    return html, form.status


def _link_asked_for(problem: Problem, form: Form) -> str | None:
    """Where a button leads that changes some of the form, and keeps the rest."""
    typed = form.typed
    presets = {str(number): preset for number, preset in enumerate(problem.presets, 1)}
    if example := form.position("example"):
        setup = Setup(problem, example, form.rules(problem))
        return None if form.errors else setup.link(hide=form.hide)
    if preset := presets.get(typed.get("preset", "")):
        return Setup(problem, preset.position, preset.rules).link(hide=form.hide)
    if "judge" in (typed.get("preset"), typed.get("form")):
        no_rules = dict.fromkeys(problem.usual_rules)
        only_form = 1 if form.flag("form") else None
        return with_query(problem.path(), form.carried(problem) | no_rules, form=only_form)
    return None


def _question(setup: Setup, form: Form) -> ResponseReturnValue:
    """It is given no replay, so it has nothing to leak."""
    scene = draw_question(setup.game, setup.position)
    html = render_template("quiz/single.html", setup=setup, form=form, scene=scene)
    return html, form.status


@blueprint.get(Page.STEP.route)
def step(problem: Problem) -> ResponseReturnValue:
    """The parts of the page that change with the move.

    It has an address of its own, so that no cache or history entry can take it for the page.
    """
    form = Form(request.args.to_dict())
    frame = Frame(form.setup(problem), form)
    if form.errors:
        return as_text(" ".join(form.errors.values()), 400)
    release = current_app.config["RELEASE"]
    g.fresh = form.typed.get("v", release) != release  # Or it would be kept as another release's.
    update = get_template_attribute("replay/frame.html", "update")
    return str(update(frame, is_embed=form.flag("embed")))
