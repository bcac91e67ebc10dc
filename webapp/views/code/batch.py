"""Checking an output from a terminal, and solving many cases at once."""

from collections.abc import Sequence

from flask import Blueprint, Response, render_template, request
from flask.typing import ResponseReturnValue

from webapp.checker.languages import LANGUAGES
from webapp.checker.printed import count_answers, read_output
from webapp.checker.report import Report
from webapp.checker.winners import Winners
from webapp.inputs import InputError, quoted
from webapp.inputs.cases import read_cases
from webapp.inputs.form import Form
from webapp.inputs.lines import MAX_BYTES, TEXT_LIMIT, decode
from webapp.paths import Page
from webapp.problems.problem import Problem, judge_output
from webapp.serving.uploads import FORM_TYPES, TEXTS, URL_ENCODED, Pasted, digest, read_pasted
from webapp.serving.workload import BUSY, RETRY, BusyError, run_heavy
from webapp.simulation.game import Player, Position
from webapp.views.code.downloads import full_set_winners
from webapp.views.links import Links
from webapp.views.replies import as_text

blueprint = Blueprint("batch", __name__)


@blueprint.route(Page.BATCH.route, methods=["GET", "POST"])
def page(problem: Problem) -> ResponseReturnValue:
    if request.method != "POST" and not {"cases", "set"} & request.args.keys():
        return _render(problem, read_pasted(request))
    if request.method == "POST" and _is_bare_body():
        return run_heavy(lambda: _plain_answers(problem))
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
        filled = Form({**typed, "cases": problem.judge_input(problem.edge_cases)})
        filled.errors = form.errors
        return _render(problem, pasted._replace(form=filled))
    if "cases" in form.errors:
        return _render(problem, pasted)

    if _is_for_the_full_set(form):
        return _render(problem, pasted, report=_check_full_set(problem, form))
    report, solved = _check_own_cases(problem, form)
    return _render(problem, pasted, report=report, solved=solved)


def _check_full_set(problem: Problem, form: Form) -> Report | None:
    with form.reading("answers"):
        _refuse_house_rules(problem, form)
    return _report(problem, form, problem.full_set, full_set_winners(problem))


def _check_own_cases(problem: Problem, form: Form) -> tuple[Report | None, Winners | None]:
    with form.reading("cases"):
        _refuse_house_rules(problem, form)
        own = read_cases(form.typed["cases"], problem)
    if form.errors:
        return None, None
    right, report = problem.winners(own.positions), None
    if form.typed["answers"].strip() and not form.flag("solve"):
        report = _report(problem, form, own.positions, right)
    given = report.given if report and report.is_placed else []
    return report, None if form.errors else Winners.of(problem, own, right, given)


def _report(
    problem: Problem, form: Form, cases: Sequence[Position], right: Sequence[Player]
) -> Report | None:
    if not form.errors:
        language = form.typed.get("language")
        with form.reading("answers"):
            output = read_output(form.typed["answers"], cases, problem)
            return Report(
                problem, cases, right, output, language if language in LANGUAGES else None
            )
    return None


def _is_for_the_full_set(form: Form) -> bool:
    """Own cases stand in for it, unless the output is plainly too long to be theirs."""
    if form.typed.get("set") != "full" or form.flag("own") or form.flag("solve"):
        return False
    cases = form.typed["cases"].strip()
    with form.reading("answers"):
        return not cases or count_answers(form.typed["answers"]) > cases.count("\n") + 1
    return True


def _render(
    problem: Problem, pasted: Pasted, **found: Report | Winners | str | None
) -> tuple[bytes, int]:
    form = pasted.form
    texts = {name: _echo(form.typed[name]) for name in TEXTS}
    html = render_template(
        "code/batch.html",
        problem=problem,
        form=form,
        links=Links.of_code(problem, Form(request.args)),
        texts=texts,
        text_limit=TEXT_LIMIT,
        digests={name: digest(text or "") for name, text in texts.items()},
        replaced={name: _echo(text) for name, text in pasted.replaced.items()},
        unused_files=pasted.unused_files,
        chosen=Form(form.typed).option("language", list(LANGUAGES)),
        **found,
    )
    return html.encode(), form.status


def _echo(text: str) -> str | None:
    """None if it is too large to send back: escaping and rendering copy it many times."""
    return text if len(text) <= MAX_BYTES else None


def _is_bare_body() -> bool:
    if request.mimetype == URL_ENCODED:  # curl gives a file this type unless told another.
        body = request.get_data()
        return not any(field in body for field in (b"cases=", b"answers=", b"set=full"))
    return request.mimetype not in FORM_TYPES


def _plain_answers(problem: Problem) -> Response:
    try:
        _refuse_house_rules(problem, Form(request.args))
        cases = read_cases(decode(request.get_data()), problem)
        if line := cases.maybe_header:  # This reply has no place for a note.
            raise line.error(
                f"{quoted(line.text)} could be a case, or a header of coin values. "
                f"Put a header on top that names the columns {problem.known_headings}."
            )
    except InputError as error:
        return as_text(f"{error}\n", 400)
    return as_text(judge_output(problem.winners(cases.positions)))


def _refuse_house_rules(problem: Problem, sent: Form) -> None:
    form = Form(sent.typed)
    if form.rules(problem) or form.errors:
        raise InputError("Many cases are solved under the judge's rules only, not house rules.")
