"""The fields of a page that follows them. While somebody types, htmx asks for it with `live`."""

from urllib.parse import parse_qsl

from flask import g, redirect, request
from werkzeug.wrappers import Response

from webapp.inputs.form import Form
from webapp.inputs.meanings import meanings_of
from webapp.paths import with_query
from webapp.problems import PROBLEMS
from webapp.problems.problem import Problem

_WITH_THE_PAIR = {"site.home", "watch.page", "play.page", "code.page", "code.one_case"}
_PLACE = ("move", "cell", "quiz", "guess")


def spread_case() -> Response | None:
    """A field that holds a whole case fills both fields, once it is pasted or sent.

    Not while it is typed: “1 0” may be the start of a million.
    """
    if request.endpoint not in _WITH_THE_PAIR and "live" not in request.args:
        return None
    g.fresh = "live" in request.args  # Such a reply depends on the address that asks for it.
    g.is_live = g.fresh and "HX-Request" in request.headers
    if request.method != "GET" or (g.is_live and "pasted" not in request.args):
        return None
    spread: dict[str, int] = {}
    for problem in PROBLEMS.values():
        found = (meanings_of(request.args.get(name, "0"), problem) for name in problem.fields)
        cases = {meanings.cases[0] for meanings in found if meanings.is_case}
        if len(cases) == 1:
            spread.update(zip(problem.fields, cases.pop(), strict=True))
    if not spread:
        return None
    return redirect(with_query(request.path, request.args.to_dict() | spread))


def read_fields(problem: Problem) -> Form:
    """If what is typed is still the game in the address, it stays at its move."""
    typed = request.args.to_dict()
    if not g.is_live or "move" in typed:
        return Form(typed)
    query = request.headers.get("HX-Current-URL", "").partition("#")[0].partition("?")[2]
    shown, asked = Form(dict(parse_qsl(query))), Form(typed)
    setup = asked.setup(problem)
    is_same = setup.params == shown.setup(problem).params
    length = setup.game.length(setup.position)
    # The last move would show a result that is now to be hidden.
    would_tell = asked.hide and not shown.hide and shown.moves_made(length) == length
    if not is_same or shown.errors or would_tell:
        return Form(typed)
    return Form({name: shown.typed[name] for name in _PLACE if name in shown.typed} | typed)
