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
from webapp.paths import Page
from webapp.problems.problem import Problem
from webapp.problems.setup import Setup
from webapp.views.fields import read_fields
from webapp.views.links import Links
from webapp.views.replies import as_text
from webapp.views.start import Start
from webapp.views.watch.lesson import Lesson
from webapp.views.watch.playback import Playback, read_guess
from webapp.views.watch.replay_view import ReplayView

blueprint = Blueprint("watch", __name__)


@blueprint.get(Page.WATCH.route)
def page(problem: Problem) -> ResponseReturnValue:
    form = read_fields(problem)
    g.embedded = form.flag("embed")
    if link := _link_asked_for(problem, form):
        return redirect(link)
    setup = form.setup(problem) if form.has_position(problem) else None
    if not setup or form.errors or form.flag("form"):
        return Start.of(problem, form).page()

    guess = read_guess(form)
    if form.flag("quiz") and not guess:
        return _question(setup, form)

    view = ReplayView(setup, form)
    links = Links(setup, form, Page.WATCH, view.moves_made)
    html = render_template(
        "watch/embed.html" if g.embedded else "watch/result.html",
        setup=setup,
        form=form,
        links=links,
        view=view,
        guess=None if view.hide else guess,  # Right or wrong, it would tell the result.
        playback=Playback.of(view, form, links),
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
        links = Links(Setup(problem, problem.showcase), form, Page.WATCH)
        return links.under_the_judges_rules(is_form=form.flag("form"))
    return None


def _question(setup: Setup, form: Form) -> ResponseReturnValue:
    """It is given no replay, so it has nothing to leak. Its tabs keep the result hidden."""
    scene = draw_question(setup.game, setup.position)
    links = Links(setup, Form({**form.typed, "hide": form.hide or "1"}), Page.QUIZ)
    html = render_template("quiz/single.html", setup=setup, form=form, links=links, scene=scene)
    return html, form.status


@blueprint.get(Page.STEP.route)
def step(problem: Problem) -> ResponseReturnValue:
    """The parts of the page that change with the move.

    It has an address of its own, so that no cache or history entry can take it for the page.
    """
    form = Form(request.args.to_dict())
    view = ReplayView(form.setup(problem), form)
    links = Links(view.setup, form, Page.WATCH, view.moves_made)
    playback = Playback.of(view, form, links)
    if form.errors.keys() - {"move"}:  # That one has a place on the page.
        return as_text(" ".join(form.errors.values()), 400)
    release = current_app.config["RELEASE"]
    g.fresh = form.typed.get("v", release) != release  # Or it would be kept as another release's.
    update = get_template_attribute("watch/parts.html", "update")
    g.is_live = True
    return str(update(view, playback, links, form, is_embed=form.flag("embed"))), form.status
