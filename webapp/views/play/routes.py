"""Play the computer, or another person at the same screen."""

import random

from flask import Blueprint, redirect
from flask.typing import ResponseReturnValue

from webapp.inputs.form import Form
from webapp.inputs.play import read_play
from webapp.inputs.watch import read_move
from webapp.paths import Page
from webapp.problems.problem import Problem
from webapp.problems.quiz import usual_counts
from webapp.problems.setup import Setup
from webapp.simulation.replay import Replay
from webapp.views.door import form_of, spread_case
from webapp.views.links import Links
from webapp.views.play.match_view import MatchView
from webapp.views.replies import render_page
from webapp.views.start import board_of

blueprint = Blueprint("play", __name__)


@blueprint.get(Page.PLAY.route)
def page(problem: Problem) -> ResponseReturnValue:
    form = spread_case(form_of(problem), problem.path(Page.PLAY))
    if asked := read_play(form):
        view = MatchView(asked)
        links = Links(asked.form, Page.PLAY, asked.start.moves_made, view.is_secret)
        return render_page("play/match.html", links, view=view)
    if form.typed.get("start") == "new" and not (form.counts or form.errors):
        return redirect(Links(form).to_game(_new_game(form.setup), Page.PLAY, start=1))
    return _start_page(form)


def _start_page(form: Form) -> ResponseReturnValue:
    """It offers to play on from where the replay stood, unless that is its start or its end."""
    replay, (_, move) = Replay(form.setup.game, form.setup.position), read_move(form)
    under_way = replay.state(move) if 0 < move < replay.length and not form.errors else None
    links = Links(form, Page.PLAY, move if under_way else 0)
    return render_page("play/start.html", links, board=board_of(form), under_way=under_way)


def _new_game(setup: Setup) -> Setup:
    """Small and random, and with a few moves to make if the rules allow that."""
    first, second = usual_counts(setup.game)
    drawn = [(random.randint(1, first), random.randint(1, second)) for _ in range(50)]
    return setup.at(next((at for at in drawn if 2 <= setup.game.length(at) <= 11), drawn[0]))
