"""Watch: a game's form, its verdict and replay, and the question that hides them."""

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
from webapp.inputs.link import read_link
from webapp.paths import Page, with_query
from webapp.problems.problem import Problem
from webapp.problems.setup import Setup
from webapp.views.card import Card
from webapp.views.downloads import as_text
from webapp.views.lesson import Lesson
from webapp.views.playback import Playback, read_guess
from webapp.views.replay_view import ReplayView

blueprint = Blueprint("watch", __name__)


@blueprint.get(Page.WATCH.route)
def page(problem: Problem) -> ResponseReturnValue:
    form = read_link(request.args)
    g.embedded = form.flag("embed")
    if link := _link_asked_for(problem, form):
        return redirect(link)
    if not form.has_position(problem) or form.flag("form"):
        return Card.of(problem, form).page()
    setup = form.setup(problem)
    if form.errors:
        return Card(setup, form).page()

    guess = read_guess(form)
    if form.flag("quiz") and not guess:
        return _question(setup, form)

    view = ReplayView(setup, form)
    html = render_template(
        "watch/embed.html" if g.embedded else "watch/result.html",
        setup=setup,
        form=form,
        view=view,
        guess=guess,
        playback=Playback.of(view, form),
        lesson=None if g.embedded or view.hide else Lesson.of(setup, form),
    )
    return html, form.status


def _link_asked_for(problem: Problem, form: Form) -> str | None:
    """Where a button leads that changes some of the form, and keeps the rest."""
    typed = form.typed
    presets = {str(number): preset for number, preset in enumerate(problem.presets, 1)}
    if example := form.position("example"):
        setup = Setup(problem, example, form.rules(problem))
        return None if form.errors else setup.link("", None, **form.manner)
    if preset := presets.get(typed.get("preset", "")):
        return Setup(problem, preset.position, preset.rules).link("", None, **form.manner)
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
    view = ReplayView(form.setup(problem), form)
    playback = Playback.of(view, form)
    if form.errors:
        return as_text(" ".join(form.errors.values()), 400)
    release = current_app.config["RELEASE"]
    g.fresh = form.typed.get("v", release) != release  # Or it would be kept as another release's.
    update = get_template_attribute("watch/parts.html", "update")
    return str(update(view, playback, form, is_embed=form.flag("embed")))
