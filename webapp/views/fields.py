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
    g.fresh = g.is_live = "live" in request.args
    if request.method != "GET":
        return None
    typed = request.args.to_dict()
    spread: dict[str, int | None] = {}
    for problem in PROBLEMS.values():
        pasted = {name: typed.get(f"{name}_pasted", "") for name in problem.fields}
        names = [name for name in problem.fields if pasted[name] or not g.is_live]
        found = (meanings_of(typed.get(name, "0"), problem, pasted[name]) for name in names)
        cases = {meanings.cases[0] for meanings in found if meanings.is_case}
        if len(cases) == 1:
            spread.update(zip(problem.fields, cases.pop(), strict=True))
            spread.update({f"{name}_pasted": None for name in problem.fields})
    if not spread:
        return None
    return redirect(with_query(request.path, typed | spread))


def read_fields(problem: Problem) -> Form:
    """If what is typed is still the game that is `shown`, it stays at its move."""
    typed = request.args.to_dict()
    if "shown" not in typed or ("side" in typed):
        return Form(typed)
    shown, asked = Form(dict(parse_qsl(typed["shown"].partition("?")[2]))), Form(typed)
    setup = asked.setup(problem)
    if setup.params != shown.setup(problem).params:
        return Form({name: text for name, text in typed.items() if name != "move"})
    typed = {name: shown.typed[name] for name in _PLACE if name in shown.typed} | typed
    end = max(setup.game.length(setup.position), bool(asked.hide))
    move = Form(typed).moves_made(end)
    if move == end and (asked.flag("autoplay") or (asked.hide and not shown.hide)):
        move = 0
    return Form(typed | {"move": str(move)})
