"""The home page, and what crawlers and monitors ask for."""

from flask import Blueprint, Response, g, render_template, request

from webapp.inputs.form import Form
from webapp.problems import COIN_GAME, PROBLEMS
from webapp.views.links import Links
from webapp.views.replies import as_text
from webapp.views.start import Start

blueprint = Blueprint("site", __name__)


@blueprint.get("/")
def home() -> tuple[str, int]:
    starts = [Start.of(problem, Form(request.args)) for problem in PROBLEMS.values()]
    both = Form({name: text for start in starts for name, text in start.form.typed.items()})
    both.errors = {name: text for start in starts for name, text in start.form.errors.items()}
    games = [(start, Links(start.setup, start.form)) for start in starts]
    html = render_template("pages/home.html", games=games, form=both, links=Links.of_site(both))
    cards = {start.setup.problem.slug: start.form for start in starts}
    return html, cards.get(request.args.get("card", ""), both).status


@blueprint.get("/lesson-plan")
def lesson_plan() -> str:
    chosen = PROBLEMS.get(request.args.get("game", ""), COIN_GAME)
    links = Links.of_site(Form(request.args))
    return render_template("pages/lesson_plan.html", chosen=chosen, links=links)


@blueprint.get("/robots.txt")
def robots() -> Response:
    return as_text(render_template("robots.txt"))


@blueprint.get("/healthz")
def health() -> Response:
    g.fresh = True
    return as_text("ok\n")
