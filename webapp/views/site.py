"""The home page, and what crawlers and monitors ask for."""

from flask import Blueprint, Response, current_app, g, render_template, request

from webapp.inputs.form import Form
from webapp.problems import PROBLEMS
from webapp.views.card import Card
from webapp.views.downloads import as_text

blueprint = Blueprint("site", __name__)


@blueprint.get("/")
def home() -> str:
    cards = [Card.of(problem, Form(request.args)) for problem in PROBLEMS.values()]
    return render_template("pages/home.html", cards=cards)


@blueprint.get("/lesson-plan")
def lesson_plan() -> str:
    return render_template("pages/lesson_plan.html")


@blueprint.get("/robots.txt")
def robots() -> Response:
    return as_text(render_template("robots.txt"))


@blueprint.get("/favicon.ico")
def favicon() -> Response:
    """Browsers ask for this beside a JSON or text answer, which cannot name an icon."""
    return current_app.send_static_file("icon.svg")


@blueprint.get("/healthz")
def health() -> Response:
    g.fresh = True
    return as_text("ok\n")
