"""Watch: a game's form, its verdict and replay, and the question that hides them."""

from dataclasses import replace

from flask import Blueprint, current_app, g, get_template_attribute, redirect
from flask.typing import ResponseReturnValue

from webapp.drawing.scene import draw_question
from webapp.inputs.form import Form
from webapp.inputs.watch import read_watch
from webapp.paths import Page
from webapp.problems.problem import Problem
from webapp.views.door import form_of, game_of, spread_case
from webapp.views.links import Links
from webapp.views.replies import as_text, render_page
from webapp.views.start import start_page
from webapp.views.watch.lesson import Lesson
from webapp.views.watch.playback import Playback
from webapp.views.watch.replay_view import ReplayView

blueprint = Blueprint("watch", __name__)


@blueprint.get(Page.WATCH.route)
def page(problem: Problem) -> ResponseReturnValue:
    form = spread_case(form_of(problem), problem.path())
    asked = read_watch(form)
    g.embedded = asked.is_embed
    if asked.other_game:
        return redirect(Links(form).to_game(asked.other_game))
    if asked.is_for_the_judge:
        return redirect(Links(form).under_the_judges_rules(asked.is_form))
    if asked.is_form:
        return start_page(form, is_quiz=asked.is_quiz and bool(form.errors))
    if asked.is_quiz and not asked.guess:
        return _question(asked.form)

    form = asked.form
    view = ReplayView(form.setup, asked.move, form.hide)
    return render_page(
        "watch/embed.html" if asked.is_embed else "watch/result.html",
        Links(form, Page.WATCH, view.moves_made),
        view=view,
        guess=None if view.hide else asked.guess,  # Right or wrong, it would tell the result.
        playback=Playback.of(asked, view),
        lesson=None if asked.is_embed or view.hide else Lesson.of(form.setup, asked.cell),
    )


def _question(form: Form) -> ResponseReturnValue:
    """It is given no replay, so it has nothing to leak. Its tabs keep the result hidden."""
    links = Links(replace(form, hide=form.hide or "1"), Page.QUIZ, is_secret=True)
    scene = draw_question(form.setup.game, form.setup.position)
    return render_page("quiz/single.html", links, scene=scene)


@blueprint.get(Page.STEP.route)
def step(problem: Problem) -> ResponseReturnValue:
    """The parts of the page that change with the move.

    It has an address of its own, so that no cache or history entry can take it for the page.
    """
    asked = read_watch(replace(game_of(problem), is_live=True))
    form, release = asked.form, current_app.config["RELEASE"]
    if form.errors.keys() - {"move"}:  # That message has a place on the page.
        return as_text(" ".join(form.errors.values()), 400)
    g.fresh = form.typed.get("v", release) != release  # Or it would be kept as another release's.
    view = ReplayView(form.setup, asked.move, form.hide)
    links, playback = Links(form, Page.WATCH, view.moves_made), Playback.of(asked, view)
    update = get_template_attribute("watch/parts.html", "update")
    return str(update(view, playback, links, form, asked.is_embed)), form.status
