"""Checking a program's output, and solving many cases at once."""

import re

from flask import Blueprint, Response, render_template, request
from flask.typing import ResponseReturnValue
from markupsafe import Markup

from webapp.checker.languages import LANGUAGES
from webapp.checker.report import Report, Winners
from webapp.checker.uploads import FORM_TYPES, TEXTS, URL_ENCODED, Pasted, read_pasted
from webapp.inputs import InputError
from webapp.inputs.answers import read_output
from webapp.inputs.cases import read_cases
from webapp.inputs.form import Form
from webapp.inputs.lines import decode
from webapp.paths import Page
from webapp.problems.grading import judge_output, winners
from webapp.problems.problem import Problem
from webapp.views.downloads import as_text, edge_case_answers, edge_cases, full_set_winners
from webapp.workload import BUSY, RETRY, BusyError, run_heavy

__all__ = ["TEXTS", "blueprint", "edge_case_answers", "edge_cases"]  # All were released from here.

blueprint = Blueprint("batch", __name__)


@blueprint.route(Page.BATCH.route, methods=["GET", "POST"])
def page(problem: Problem) -> ResponseReturnValue:
    if request.method != "POST" and not {"cases", "set"} & request.args.keys():
        return _render(problem, read_pasted(request))
    if request.method == "POST" and _is_bare_body():
        try:
            return run_heavy(lambda: _plain_answers(problem))
        except BusyError:
            return as_text(f"{BUSY}\n"), 503, RETRY
    try:
        return run_heavy(lambda: _check(problem))
    except BusyError:
        return _render(problem, read_pasted(request), busy=BUSY)[0], 503, RETRY


def _check(problem: Problem) -> tuple[bytes, int]:
    """As much as can be said: the winners if the cases can be read, a report if the answers can."""
    pasted = read_pasted(request)
    form, typed = pasted.form, pasted.form.typed
    if form.flag("edge_cases"):
        if typed["cases"].strip():
            pasted.replaced.setdefault("cases", typed["cases"])
        form.typed = {**typed, "cases": problem.judge_input(problem.edge_cases)}
        return _render(problem, pasted)
    if "cases" in form.errors:
        return _render(problem, pasted)

    is_full = typed.get("set") == "full" and not typed["cases"].strip() and not form.flag("own")
    own = report = solved = None
    field = "answers" if is_full else "cases"
    try:
        _refuse_house_rules(problem, form)
        own = None if is_full else read_cases(typed["cases"], problem)
        cases = own.positions if own else problem.full_set
        right = winners(problem, cases) if own else full_set_winners(problem)
        field, given = "answers", []
        if (is_full or typed["answers"].strip()) and not form.errors:
            output = read_output(typed["answers"], len(cases), problem.has_driver and not is_full)
            report, given = Report.of(problem, cases, right, output), output.answers
        solved = Winners.of(problem, own, right, given) if own and not form.errors else None
    except InputError as error:
        form.errors[field] = str(error)
    return _render(problem, pasted, report=report, solved=solved)


def _render(
    problem: Problem, pasted: Pasted, **found: Report | Winners | str | None
) -> tuple[bytes, int]:
    form, room = pasted.form, 50_000 + len(request.get_data()) * 3 // 2
    echoes: list[bytes] = []

    def echo(text: str) -> Markup | None:
        """Holds a text's place in an element; None if the reply would far outgrow the request.

        The text goes in last, since a template copies it many times, at up to 4 bytes a character.
        """
        nonlocal room
        data = text.encode()
        size = len(data) + 4 * data.count(b"&") + 3 * data.count(b"<")
        if size > room:
            return None
        room -= size
        echoes.append(data.replace(b"&", b"&amp;").replace(b"<", b"&lt;"))
        return Markup("<!--echo {}-->").format(len(echoes) - 1)

    html = render_template(
        "checker/batch.html",
        problem=problem,
        form=form,
        texts={name: echo(form.typed[name]) for name in TEXTS},
        replaced={name: echo(text) for name, text in pasted.replaced.items()},
        chosen=Form(form.typed).option("language", list(LANGUAGES)),
        **found,
    )
    page = re.sub(rb"<!--echo (\d)-->", lambda place: echoes[int(place[1])], html.encode())
    return page, form.status


def _is_bare_body() -> bool:
    if request.mimetype == URL_ENCODED:  # curl gives a file this type unless told another.
        body = request.get_data()
        return not any(field in body for field in (b"cases=", b"answers=", b"set=full"))
    return request.mimetype not in FORM_TYPES


def _plain_answers(problem: Problem) -> Response:
    try:
        _refuse_house_rules(problem, Form(request.args))
        cases = read_cases(decode(request.get_data()), problem)
    except InputError as error:
        return as_text(f"{error}\n", 400)
    return as_text(judge_output(winners(problem, cases.positions)))


def _refuse_house_rules(problem: Problem, sent: Form) -> None:
    form = Form(sent.typed)
    if form.rules(problem) or form.errors:
        raise InputError("Many cases are solved under the judge's rules only, not house rules.")
