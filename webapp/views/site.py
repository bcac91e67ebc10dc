"""The home page, and what crawlers and monitors ask for."""

from dataclasses import replace

from flask import Blueprint, Response, g, render_template

from webapp.problems import COIN_GAME, PROBLEMS
from webapp.views.door import form_of, spread_case
from webapp.views.links import Links
from webapp.views.replies import as_text, render_page
from webapp.views.start import board_of

blueprint = Blueprint("site", __name__)


@blueprint.get("/")
def home() -> tuple[str, int]:
    forms = {}
    for slug, problem in PROBLEMS.items():
        form = form_of(problem)
        # A card's request sends the other card's fields too, only for the links that have both.
        if form.typed.get("card", slug) == slug:
            spread_case(form, "/")
        # Our example is nobody's own case, so no link passes it on.
        forms[slug] = replace(form, counts={}) if form.setup.position == problem.showcase else form
    first, *others = forms.values()
    cards = [(Links(form), board_of(form)) for form in forms.values()]
    html, _ = render_page("pages/home.html", Links(first, others=others), cards=cards)
    card = forms.get(first.typed.get("card", ""))
    return html, card.status if card else max(form.status for form in forms.values())


@blueprint.get("/lesson-plan")
def lesson_plan() -> tuple[str, int]:
    first, *others = (form_of(each, each.parameters) for each in PROBLEMS.values())
    chosen = PROBLEMS.get(first.typed.get("game", ""), COIN_GAME)
    return render_page("pages/lesson_plan.html", Links(first, others=others), chosen=chosen)


@blueprint.get("/robots.txt")
def robots() -> Response:
    return as_text(render_template("robots.txt"))


@blueprint.get("/healthz")
def health() -> Response:
    g.fresh = True
    return as_text("ok\n")
