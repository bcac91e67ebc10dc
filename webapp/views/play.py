"""Play the computer, or another person at the same screen."""

from bisect import bisect_left

from flask import Blueprint, render_template, request
from flask.typing import ResponseReturnValue

from webapp.drawing.board import draw_stamps
from webapp.inputs import InputError
from webapp.inputs.form import Form
from webapp.inputs.match_link import read_picks, read_state
from webapp.paths import Page
from webapp.problems.problem import Problem
from webapp.problems.setup import Setup
from webapp.simulation.game import MAX_COUNT, Player
from webapp.simulation.match import IllegalPickError, Match
from webapp.simulation.replay import Replay
from webapp.views.card import form_page
from webapp.views.table import CHOICES_SHOWN, Table

__all__ = ["CHOICES_SHOWN", "Table", "blueprint"]  # The first two were released from here.

blueprint = Blueprint("play", __name__)

SIDES: dict[str, Player | None] = {"alice": "Alice", "bob": "Bob", "both": None}


@blueprint.get(Page.PLAY.route)
def page(problem: Problem) -> ResponseReturnValue:
    form = Form(request.args)
    setup = form.setup(problem)
    if form.errors:
        return form_page(setup, form)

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
    table = Table(setup, start, match.trimmed(), form.flag("hints"), skip)
    stamps = draw_stamps(setup.game)
    html = render_template("play/page.html", setup=setup, form=form, table=table, stamps=stamps)
    return html, form.status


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
