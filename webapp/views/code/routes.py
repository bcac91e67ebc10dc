"""The code page: a learner's code runs in their browser, and its report comes from here."""

from dataclasses import replace
from urllib.parse import urlsplit

from flask import Blueprint, Response, abort, current_app, g, request
from flask.typing import ResponseReturnValue

from webapp.checker.languages import source_text
from webapp.checker.marks import MOST_MARKS, read_run
from webapp.checker.report import Report
from webapp.checker.runner import EDITOR, RUNTIMES, task_of
from webapp.paths import Page
from webapp.problems.problem import Problem
from webapp.serving.workload import run_heavy
from webapp.views.code.downloads import full_set_winners
from webapp.views.code.links import CodeLinks
from webapp.views.code.on_the_judge import judge_page
from webapp.views.door import form_of, spread_case
from webapp.views.replies import as_text, render_page

blueprint = Blueprint("code", __name__)


@blueprint.get(Page.CODE.route)
def page(problem: Problem) -> ResponseReturnValue:
    form = form_of(problem, unused=problem.rule_names, limits=(1, problem.limit))
    runtime = RUNTIMES.get(form.typed.get("language", "").strip().lower() or "py")
    if not runtime:
        return judge_page(replace(form, errors={}))  # It only passes the counts on.
    runtime_url = current_app.config["RUNTIME_URL"]
    g.editor_url = f"{runtime_url}/{EDITOR}/"
    return render_page(
        "code/page.html",
        CodeLinks(spread_case(form, problem.path(Page.CODE))),
        runtimes=RUNTIMES.values(),
        runtime=runtime,
        task=task_of(problem, runtime_url),
        runtime_host=urlsplit(runtime_url).hostname,
        facts={
            extension: each._asdict() | {"starter": source_text(problem, "starter", extension)}
            for extension, each in RUNTIMES.items()
        },
    )


@blueprint.post(Page.CODE.route)
def run_report(problem: Problem) -> ResponseReturnValue:
    """The report on a run. It has empty slots for the learner's own text."""
    run = read_run(_posted(), problem, len(problem.full_set))
    if run.errors:
        return _refusal(run.errors)

    def render() -> tuple[str, int]:
        cases, winners = problem.full_set, full_set_winners(problem)
        report = Report(
            problem, cases, winners, run.output, run.language, ran_here=True, own=run.own
        )
        return render_page(
            "checker/report.html",
            CodeLinks(run.form),
            report=report,
            typed_case=run.case,
            runtime=RUNTIMES.get(run.language or ""),
        )

    return run_heavy(render)


@blueprint.route(Page.CASE.route, methods=["GET", "POST"])
def one_case(problem: Problem) -> ResponseReturnValue:
    """GET reads the two numbers as they were typed. POST gives the report on that case."""
    typed = _posted() if request.method == "POST" else request.args.to_dict()
    run = read_run(typed, problem, 1, needs_case=True)
    if run.errors or not run.case:
        return _refusal(run.errors)
    if request.method != "POST":
        return as_text("{},{}".format(*run.case))
    winners = problem.winners([run.case])
    report = Report(problem, [run.case], winners, run.output, run.language, ran_here=True)
    return render_page("checker/one_case.html", CodeLinks(run.form), report=report)


def _posted() -> dict[str, str]:
    if len(request.get_data()) > 2 * MOST_MARKS:
        abort(400)
    return request.form.to_dict() | request.args.to_dict()


def _refusal(errors: dict[str, str]) -> Response:
    return as_text(" ".join(f"{name}: {message}" for name, message in errors.items()), 400)
