"""The home page, and what crawlers and monitors ask for."""

from flask import Blueprint, Response, g, render_template, request

from webapp.inputs.link import read_link
from webapp.problems import COIN_GAME, PROBLEMS
from webapp.views.card import Card
from webapp.views.downloads import as_text

blueprint = Blueprint("site", __name__)


@blueprint.get("/")
def home() -> str:
    cards = [Card.of(problem, read_link(request.args)) for problem in PROBLEMS.values()]
    shown = {name: text for card in cards for name, text in card.carried.items()}
    return render_template("pages/home.html", cards=cards, shown=shown, form=cards[0].form)


@blueprint.get("/lesson-plan")
def lesson_plan() -> str:
    chosen = PROBLEMS.get(request.args.get("game", ""), COIN_GAME)
    return render_template("pages/lesson_plan.html", chosen=chosen)


@blueprint.get("/robots.txt")
def robots() -> Response:
    return as_text(render_template("robots.txt"))


@blueprint.get("/healthz")
def health() -> Response:
    g.fresh = True
    return as_text("ok\n")
