"""Play the computer, or another person at the same screen."""

import random
from bisect import bisect_left

from flask import Blueprint, redirect, render_template
from flask.typing import ResponseReturnValue

from webapp.inputs import InputError
from webapp.inputs.form import Form
from webapp.inputs.match_link import read_picks, read_state
from webapp.paths import Page
from webapp.problems.problem import Problem
from webapp.problems.quiz import usual_counts
from webapp.problems.setup import Setup
from webapp.simulation.game import MAX_COUNT, Player, Position, State
from webapp.simulation.match import IllegalPickError, Match
from webapp.simulation.replay import Replay
from webapp.views.fields import read_fields
from webapp.views.links import Links
from webapp.views.play.match_view import MatchView
from webapp.views.start import Start

blueprint = Blueprint("play", __name__)

SIDES: dict[str, Player | None] = {"alice": "Alice", "bob": "Bob", "both": None}


@blueprint.get(Page.PLAY.route)
def page(problem: Problem) -> ResponseReturnValue:
    form = read_fields(problem)
    setup = form.setup(problem) if form.has_position(problem) else None
    if not setup or form.errors or form.flag("start"):
        return _start_page(Start.of(problem, form), has_numbers=bool(setup))

    replay = Replay(setup.game, setup.position)
    start = replay.state(form.moves_made(replay.length))
    match = Match(setup.game, SIDES[form.option("side", list(SIDES))], start)
    try:
        match = _resume(match, setup, form)
    except (InputError, IllegalPickError) as fault:
        form.errors["link"] = f"This game cannot be resumed, because {fault}."
    if "take" in form.typed and not form.errors:
        match = _take(match, form)

    skip = form.number("skip", 0, MAX_COUNT) if "skip" in form.typed else 0
    skip = skip if skip < len(match.choices) else 0
    hints, is_from_replay = form.flag("hints"), "move" in form.typed
    view = MatchView(setup, start, match.trimmed(), hints, skip, form.manner, is_from_replay)
    links = Links(setup, form, Page.PLAY, start.moves_made, view.is_secret)
    html = render_template("play/match.html", setup=setup, form=form, links=links, view=view)
    return html, form.status


def _start_page(start: Start, has_numbers: bool) -> ResponseReturnValue:
    setup, form, _ = start
    if form.typed.get("start") == "new" and not (has_numbers or form.errors):
        return redirect(setup.link(Page.PLAY, _new_position(setup), start=1, **form.manner))
    under_way = None if form.errors else _under_way(setup, form)
    links = Links(setup, form, Page.PLAY, under_way.moves_made if under_way else 0)
    html = render_template("play/start.html", links=links, under_way=under_way, **start._asdict())
    return html, form.status


def _under_way(setup: Setup, form: Form) -> State | None:
    """Where the replay stood, if that is neither its start nor its end."""
    replay = Replay(setup.game, setup.position)
    made = Form(form.typed).moves_made(replay.length)
    return replay.state(made) if 0 < made < replay.length else None


def _new_position(setup: Setup) -> Position:
    """Small and random, and with a few moves to make if the rules allow that."""
    first, second = usual_counts(setup.game)
    drawn = [(random.randint(1, first), random.randint(1, second)) for _ in range(50)]
    return next((at for at in drawn if 2 <= setup.game.length(at) <= 11), drawn[0])


def _resume(fresh: Match, setup: Setup, form: Form) -> Match:
    game, person, start = fresh.game, fresh.person, fresh.base
    base, slip = (
        read_state(form.typed[name], setup, start) if form.typed.get(name) else None
        for name in ("base", "slip")
    )
    base = base or start
    if slip and not (
        slip.moves_made < base.moves_made
        and slip.mover == person == game.winner(slip) != game.winner(base)
    ):
        raise InputError("the losing move in it is not one")
    return Match(game, person, base, read_picks(form.typed.get("picks", "")), slip)


def _take(match: Match, form: Form) -> Match:
    """The match after the move that takes the typed number of coins from the first pile."""
    choices = match.choices
    if not choices:
        form.errors["take"] = "The game is over."
        return match
    coins = form.number("take", choices[0].first, choices[-1].first)
    pick = bisect_left(choices, coins, key=lambda move: move.first)
    if choices[pick].first != coins:
        nearest = f"{choices[pick - 1].first} and {choices[pick].first}"
        form.errors["take"] = f"No move takes {coins} of them. The nearest take {nearest}."
    if form.errors:
        return match
    return Match(match.game, match.person, match.base, (*match.picks, pick), match.slip)
