"""Java and others: a few cases to run on the judge itself, and the way to the terminal."""

from typing import NamedTuple

from flask import render_template

from webapp.checker.languages import LANGUAGES
from webapp.checker.output import Output
from webapp.checker.printed import read_custom_test
from webapp.checker.report import Report
from webapp.inputs.form import Form
from webapp.problems.problem import Problem
from webapp.serving.workload import run_heavy
from webapp.simulation.game import PLAYERS, Player, Position
from webapp.views.links import Links

GROUP = 8  # LeetCode's test panel takes so many cases at a time.


class Group(NamedTuple):
    output_field: str  # For the judge's output, which takes the place of the taps.
    cases: dict[str, Position]  # By the name of their field.


def judge_page(problem: Problem, form: Form) -> tuple[str, int]:
    """Only the cases that have an answer are checked."""
    rows = [(f"c{number}", case) for number, case in enumerate(problem.edge_cases, 1)]
    # A link's fields go by the order of the edge cases, whatever order the page shows.
    groups = _in_groups(rows)
    shown = _in_groups(sorted(rows, key=lambda row: row[1] not in problem.telling_cases))
    tapped = {name: form.option(name, PLAYERS) for name, _ in rows if form.typed.get(name)}
    named = (form.typed.get(name, "").strip().lower() for name in ("in", "language"))
    language = next((each for each in named if each in LANGUAGES), None)
    report = None
    if form.flag("check") or not form.flag("draft"):
        cases, output = _answers(problem, form, groups, tapped)
        if cases and not form.errors:
            winners, has_more = problem.winners(cases), len(cases) < len(rows)
            report = run_heavy(lambda: Report(problem, cases, winners, output, language, has_more))
        elif form.flag("check") and not form.errors:
            form.errors["check"] = "Tap Alice or Bob for at least one case."
    html = render_template(
        "code/on_the_judge.html",
        problem=problem,
        form=form,
        links=Links.of_code(problem, form),
        groups=shown,
        next_group=_next_group(shown, report),
        tapped={name: answer for name, answer in tapped.items() if name not in form.errors},
        language=language,
        report=report,
    )
    return html, form.status


def _in_groups(rows: list[tuple[str, Position]]) -> list[Group]:
    starts = range(0, len(rows), GROUP)
    return [Group(f"out{at // GROUP + 1}", dict(rows[at : at + GROUP])) for at in starts]


def _next_group(groups: list[Group], report: Report | None) -> int | None:
    """The number of the first one with a case that has no answer."""
    answered = set(report.cases if report else ())
    unfinished = (set(group.cases.values()) - answered for group in groups)
    return next((number for number, cases in enumerate(unfinished, 1) if cases), None)


def _answers(
    problem: Problem, form: Form, groups: list[Group], tapped: dict[str, Player]
) -> tuple[list[Position], Output]:
    cases: list[Position] = []
    answers: list[Player | None] = []
    misspelt = None
    for field, group in groups:
        if not form.typed.get(field, "").strip():
            cases += [group[name] for name in group if name in tapped]
            answers += [tapped[name] for name in group if name in tapped]
            continue
        with form.reading(field):
            pasted = read_custom_test(form.typed[field], list(group.values()), problem)
        if field in form.errors:
            continue
        if pasted.misspelt and not misspelt:
            misspelt = pasted.misspelt._replace(case=len(cases) + pasted.misspelt.case)
        cases += group.values()
        answers += pasted.answers
    return cases, Output(answers, misspelt=misspelt)
