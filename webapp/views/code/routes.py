"""The code page: a learner's code runs in their browser, and its report comes from here."""

from urllib.parse import urlsplit

from flask import Blueprint, Response, abort, current_app, g, render_template, request
from flask.typing import ResponseReturnValue

from webapp.checker.languages import source_text
from webapp.checker.marks import MOST_MARKS, read_marks, read_own_case
from webapp.checker.report import Report
from webapp.checker.runner import EDITOR, RUNTIMES, task_of
from webapp.inputs.form import Form
from webapp.paths import Page
from webapp.problems.problem import Problem
from webapp.serving.uploads import read_pasted
from webapp.serving.workload import run_heavy
from webapp.simulation.game import Position
from webapp.views.code.downloads import full_set_winners
from webapp.views.code.on_the_judge import judge_page
from webapp.views.links import Links
from webapp.views.replies import as_text

blueprint = Blueprint("code", __name__)


@blueprint.get(Page.CODE.route)
def page(problem: Problem) -> ResponseReturnValue:
    form = Form(request.args)
    runtime = RUNTIMES.get(form.typed.get("language", "").strip().lower() or "py")
    if not runtime:
        return judge_page(problem, form)
    runtime_url = current_app.config["RUNTIME_URL"]
    g.editor_url = f"{runtime_url}/{EDITOR}/"
    if form.has_position(problem):
        form.counts(problem)
    html = render_template(
        "code/page.html",
        problem=problem,
        form=form,
        links=Links.of_code(problem, form),
        runtimes=RUNTIMES.values(),
        runtime=runtime,
        task=task_of(problem, runtime_url),
        runtime_host=urlsplit(runtime_url).hostname,
        facts={
            extension: each._asdict() | {"starter": source_text(problem, "starter", extension)}
            for extension, each in RUNTIMES.items()
        },
        has_house_rules=bool(Form(form.typed).rules(problem)),
    )
    return html, form.status


@blueprint.post(Page.CODE.route)
def run_report(problem: Problem) -> ResponseReturnValue:
    """The report on a run. It has empty slots for the learner's own text."""
    form = _posted()
    output, own = read_marks(form, len(problem.full_set)), read_own_case(form, problem)
    if form.errors:
        return _refusal(form)

    def render() -> str:
        cases, language = problem.full_set, _language(form)
        winners = full_set_winners(problem)
        report = Report(problem, cases, winners, output, language, ran_here=True, own=own)
        return render_template(
            "checker/report.html",
            problem=problem,
            links=Links.of_code(problem, form),
            report=report,
            typed_case=_typed_case(problem, form),
            runtime=RUNTIMES.get(language or ""),
        )

    return run_heavy(render)


@blueprint.route(Page.CASE.route, methods=["GET", "POST"])
def one_case(problem: Problem) -> ResponseReturnValue:
    """GET reads the two numbers as they were typed. POST gives the report on that case."""
    form = _posted() if request.method == "POST" else Form(request.args)
    first, second = (form.number(name, 1, problem.limit) for name in problem.fields)
    form.counts(problem)  # Its message is the better one, for what is not just one number.
    output = read_marks(form, 1)
    if form.errors:
        return _refusal(form)
    if request.method != "POST":
        return as_text(f"{first},{second}")
    cases = [(first, second)]
    report = Report(problem, cases, problem.winners(cases), output, _language(form), ran_here=True)
    links = Links.of_code(problem, form)
    return render_template("checker/one_case.html", problem=problem, report=report, links=links)


def _typed_case(problem: Problem, form: Form) -> Position | None:
    """The learner's own, even if it is outside the judge's limits."""
    apart = Form(form.typed)
    position = apart.counts(problem)
    return None if apart.errors else position


def _posted() -> Form:
    if len(request.get_data()) > 2 * MOST_MARKS:
        abort(400)
    return read_pasted(request).form


def _language(form: Form) -> str | None:
    return next((each for each in RUNTIMES if each == form.typed.get("language")), None)


def _refusal(form: Form) -> Response:
    return as_text(" ".join(f"{name}: {message}" for name, message in form.errors.items()), 400)
