"""Find my bug: code that runs in the browser, or a few cases to run on the judge."""

from flask import Blueprint, Response, current_app, render_template, request
from flask.typing import ResponseReturnValue

from webapp.checker.output import Output
from webapp.checker.report import Report
from webapp.checker.runner import LIMITS, RUNTIMES, read_marks, worker_policy, worker_script
from webapp.checker.uploads import read_pasted
from webapp.inputs.form import Form
from webapp.paths import Page
from webapp.problems.problem import Problem
from webapp.simulation.game import PLAYERS
from webapp.views.downloads import as_text, full_set_winners
from webapp.workload import run_heavy

blueprint = Blueprint("debug", __name__)

GROUP = 8  # LeetCode's test panel takes so many cases at a time.


@blueprint.get(Page.DEBUG.route)
def page(problem: Problem) -> ResponseReturnValue:
    form = Form(request.args)
    runtime = RUNTIMES.get(form.typed.get("language", "").strip().lower() or "py")
    if not runtime:
        return _on_the_judge(problem, form)
    return render_template(
        "checker/editor.html", problem=problem, runtimes=RUNTIMES, runtime=runtime, limits=LIMITS
    )


def _on_the_judge(problem: Problem, form: Form) -> ResponseReturnValue:
    """Only the cases that were tapped are checked."""
    fields = {f"c{number}": case for number, case in enumerate(problem.edge_cases, 1)}
    tapped = {name: form.option(name, PLAYERS) for name in fields if form.typed.get(name)}
    if form.flag("check") and not tapped:
        form.errors["check"] = "Tap Alice or Bob for at least one case."
    report = None
    if tapped and not form.errors:
        cases = [fields[name] for name in tapped]
        output = Output(list(tapped.values()))
        report = run_heavy(lambda: Report(problem, cases, problem.winners(cases), output))
    rows = list(fields.items())
    html = render_template(
        "checker/on_the_judge.html",
        problem=problem,
        runtimes=RUNTIMES,
        form=form,
        groups=[dict(rows[start : start + GROUP]) for start in range(0, len(rows), GROUP)],
        tapped={name: answer for name, answer in tapped.items() if name not in form.errors},
        report=report,
    )
    return html, form.status


@blueprint.post(Page.DEBUG.route)
def run_report(problem: Problem) -> ResponseReturnValue:
    """The report on a run. It has empty slots for the learner's own text."""

    def render() -> ResponseReturnValue:
        form = read_pasted(request).form
        output = read_marks(form, len(problem.full_set))
        if form.errors:
            return as_text(" ".join(form.errors.values()), 400)
        report = Report(problem, problem.full_set, full_set_winners(problem), output)
        return render_template(
            "checker/report.html", problem=problem, report=report, ran="here", limits=LIMITS
        )

    return run_heavy(render)


@blueprint.get(f"/worker/<any({', '.join(RUNTIMES)}):language>.js")
def worker(language: str) -> Response:
    runtime_url = current_app.config["RUNTIME_URL"]
    response = Response(worker_script(RUNTIMES[language], runtime_url), mimetype="text/javascript")
    response.headers["Content-Security-Policy"] = worker_policy(runtime_url)
    return response
