"""Java and others: a few cases to run on the judge itself, and the way to the terminal."""

from typing import NamedTuple

from webapp.checker.languages import LANGUAGES
from webapp.checker.output import Output
from webapp.checker.printed import read_custom_test
from webapp.checker.report import Report
from webapp.inputs import noting
from webapp.inputs.form import Form
from webapp.inputs.reader import Reader
from webapp.serving.workload import run_heavy
from webapp.simulation.game import PLAYERS, Player, Position
from webapp.views.code.links import CodeLinks
from webapp.views.replies import render_page

GROUP = 8  # LeetCode's test panel takes so many cases at a time.


class Group(NamedTuple):
    output_field: str  # For the judge's output, which takes the place of the taps.
    cases: dict[str, Position]  # By the name of their field.


class Answers(NamedTuple):
    form: Form
    language: str | None
    tapped: dict[str, Player]
    cases: list[Position]  # Those to check: they have an answer, and a check is asked for.
    output: Output


def judge_page(form: Form) -> tuple[str, int]:
    problem = form.setup.problem
    rows = [(f"c{number}", case) for number, case in enumerate(problem.edge_cases, 1)]
    # A link's fields go by the order of the edge cases, whatever order the page shows.
    form, language, tapped, cases, output = _read_answers(form, _in_groups(rows))
    shown = _in_groups(sorted(rows, key=lambda row: row[1] not in problem.telling_cases))
    report = None
    if cases and not form.errors:
        winners, has_more = problem.winners(cases), len(cases) < len(rows)
        report = run_heavy(lambda: Report(problem, cases, winners, output, language, has_more))
    return render_page(
        "code/on_the_judge.html",
        CodeLinks(form),
        groups=shown,
        next_group=_next_group(shown, report),
        tapped=tapped,
        language=language,
        report=report,
    )


def _in_groups(rows: list[tuple[str, Position]]) -> list[Group]:
    starts = range(0, len(rows), GROUP)
    return [Group(f"out{at // GROUP + 1}", dict(rows[at : at + GROUP])) for at in starts]


def _next_group(groups: list[Group], report: Report | None) -> int | None:
    """The number of the first one with a case that has no answer."""
    answered = set(report.cases if report else ())
    unfinished = (set(group.cases.values()) - answered for group in groups)
    return next((number for number, cases in enumerate(unfinished, 1) if cases), None)


def _read_answers(form: Form, groups: list[Group]) -> Answers:
    fields = Reader(form.typed)
    names = [name for group in groups for name in group.cases if fields.word(name)]
    named = {name: fields.option(name, PLAYERS) for name in names}
    tapped = {name: player for name, player in named.items() if name not in fields.errors}
    languages = [each for each in map(fields.word, ("in", "language")) if each in LANGUAGES]
    cases: list[Position] = []
    answers: list[Player | None] = []
    misspelt = None
    for field, group in groups if fields.flag("check") or not fields.flag("draft") else []:
        if not fields.word(field):
            cases += [group[name] for name in group if name in tapped]
            answers += [tapped[name] for name in group if name in tapped]
            continue
        with noting(fields.errors, field):
            pasted = read_custom_test(form.typed[field], list(group.values()), form.setup.problem)
            if pasted.misspelt and not misspelt:
                misspelt = pasted.misspelt._replace(case=len(cases) + pasted.misspelt.case)
            cases += group.values()
            answers += pasted.answers
    if fields.flag("check") and not (cases or fields.errors):
        fields.errors["check"] = "Tap Alice or Bob for at least one case."
    form, language = form.with_errors(fields.errors), next(iter(languages), None)
    return Answers(form, language, tapped, cases, Output(answers, misspelt=misspelt))
