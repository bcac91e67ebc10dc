"""Checking an output from a terminal, and solving many cases at once."""

from flask import Blueprint, Response, request
from flask.typing import ResponseReturnValue

from webapp.checker.printed import count_answers, read_output
from webapp.checker.report import Report
from webapp.checker.winners import Winners
from webapp.inputs import InputError, noting, quoted
from webapp.inputs.cases import read_cases
from webapp.inputs.lines import MAX_BYTES, TEXT_LIMIT, decode
from webapp.paths import Page
from webapp.problems.problem import Problem, judge_output
from webapp.serving.uploads import FORM_TYPES, URL_ENCODED, Pasted, digest, read_pasted
from webapp.serving.workload import BUSY, RETRY, BusyError, run_heavy
from webapp.views.code.downloads import full_set_winners
from webapp.views.code.links import CodeLinks
from webapp.views.door import form_of
from webapp.views.replies import as_text, render_page

blueprint = Blueprint("batch", __name__)

NO_HOUSE_RULES = "Many cases are solved under the judge's rules only, not house rules."


@blueprint.route(Page.BATCH.route, methods=["GET", "POST"])
def page(problem: Problem) -> ResponseReturnValue:
    if request.method != "POST" and not {"cases", "set"} & request.args.keys():
        return _render(problem, read_pasted(request, problem))
    if request.method == "POST" and _is_bare_body():
        return run_heavy(lambda: _plain_answers(problem))
    try:
        return run_heavy(lambda: _check(problem, read_pasted(request, problem)))
    except BusyError:
        return _render(problem, read_pasted(request, problem), busy=BUSY)[0], 503, RETRY


def _check(problem: Problem, pasted: Pasted) -> tuple[bytes, int]:
    """As much as can be said: the winners if the cases can be read, a report if the answers can."""
    texts, errors = pasted.texts, dict(pasted.errors)
    if pasted.wants_edge_cases:
        before = {"cases": texts["cases"]} if texts["cases"].strip() else {}
        texts = texts | {"cases": problem.judge_input(problem.edge_cases)}
        return _render(problem, pasted._replace(texts=texts, replaced=before | pasted.replaced))
    if "cases" in errors:
        return _render(problem, pasted)

    own = report = solved = None
    is_full_set = pasted.allows_full_set
    if is_full_set and (typed := texts["cases"].strip()):
        # Own cases stand in for it, unless the output is plainly too long to be theirs.
        with noting(errors, "answers"):
            is_full_set = count_answers(texts["answers"]) > typed.count("\n") + 1
    with noting(errors, "answers" if is_full_set else "cases"):
        if pasted.has_house_rules:
            raise InputError(NO_HOUSE_RULES)
        own = None if is_full_set else read_cases(texts["cases"], problem)
    cases = own.positions if own else problem.full_set
    right = problem.winners(cases) if own else full_set_winners(problem)
    if not errors and (is_full_set or (texts["answers"].strip() and not pasted.wants_only_winners)):
        with noting(errors, "answers"):
            output = read_output(texts["answers"], cases, problem)
            report = Report(problem, cases, right, output, pasted.language)
    if own and not errors:
        solved = Winners.of(
            problem, own, right, report.given if report and report.is_placed else []
        )
    return _render(problem, pasted._replace(errors=errors), report=report, solved=solved)


def _render(
    problem: Problem, pasted: Pasted, **found: Report | Winners | str | None
) -> tuple[bytes, int]:
    texts = {name: _echo(text) for name, text in pasted.texts.items()}
    html, status = render_page(
        "code/batch.html",
        CodeLinks(form_of(problem, unused=problem.parameters).with_errors(pasted.errors)),
        texts=texts,
        has_cases=bool(pasted.texts["cases"].strip()),
        text_limit=TEXT_LIMIT,
        digests={name: digest(text or "") for name, text in texts.items()},
        replaced={name: _echo(text) for name, text in pasted.replaced.items()},
        unused_files=pasted.unused_files,
        chosen=pasted.language or "py",
        **found,
    )
    return html.encode(), status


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
        form = form_of(problem, unused=problem.fields)
        if form.setup.rules or form.errors:
            raise InputError(NO_HOUSE_RULES)
        cases = read_cases(decode(request.get_data()), problem)
        if line := cases.maybe_header:  # This reply has no place for a note.
            raise line.error(
                f"{quoted(line.text)} could be a case, or a header of coin values. "
                f"Put a header on top that names the columns {problem.known_headings}."
            )
    except InputError as error:
        return as_text(f"{error}\n", 400)
    return as_text(judge_output(problem.winners(cases.positions)))
