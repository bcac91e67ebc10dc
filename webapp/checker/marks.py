"""What comes back from a run in the browser. static/runner/page/server.js sends it."""

import re
from typing import NamedTuple

from webapp.checker.output import ADVICE, DOUBTS, FAULT_KINDS, FLAWS, Fault, Output, Stray
from webapp.checker.report import Case
from webapp.checker.runner import LIMITS, RUNTIMES
from webapp.inputs import noting
from webapp.inputs.form import Form, read_form
from webapp.inputs.numbers import read_number
from webapp.inputs.reader import Reader
from webapp.problems.problem import Problem
from webapp.simulation.game import Player, Position

MOST_MARKS = LIMITS.output_characters // len("Bob")

_MARKS: dict[str, Player | None] = {"A": "Alice", "B": "Bob", "-": None}


class Run(NamedTuple):
    form: Form
    errors: dict[str, str]
    language: str | None
    output: Output
    case: Position | None  # In the page's fields, even if it is outside the judge's limits.
    own: Case | None  # That case, if it was run too.


def read_run(typed: dict[str, str], problem: Problem, cases: int, needs_case: bool = False) -> Run:
    fields, limits = Reader({"line": ""} | typed), (1, problem.limit)
    form = read_form(dict.fromkeys(problem.fields, "") | typed, problem, problem.parameters, limits)
    case = form.case or (form.setup.position if form.counts else None)
    if needs_case and case:
        for name, count in zip(problem.fields, case, strict=True):
            with noting(fields.errors, name):
                read_number(str(count), *limits)
    elif needs_case:
        fields.errors = {name: each.message for name, each in form.meanings.items() if each.message}
    own, mark = None, typed.get("own", "")
    if case and mark.upper() in _MARKS:
        own = Case(0, case, problem.winners([case])[0], _MARKS[mark.upper()], mark.islower())
    language = typed["language"] if typed.get("language") in RUNTIMES else None
    return Run(form, fields.errors, language, _read_marks(fields, cases), case, own)


def _read_marks(fields: Reader, cases: int) -> Output:
    marks = fields.typed.get("marks", "")
    is_placed = not fields.flag("unplaced")
    # Only a mark that stands at its own case can say that this case has no answer.
    pattern = f"[ABab-]{{0,{cases}}}" if is_placed else f"[ABab]{{0,{MOST_MARKS}}}"
    if not re.fullmatch(pattern, marks):
        fields.errors["marks"] = "These are not the marks of a run."
        return Output([])
    fault = None
    if fields.typed.get("fault"):
        line = fields.number("line", 0, LIMITS.code_characters, clamp=True)
        fault = Fault(fields.option("fault", FAULT_KINDS), line=line)
    lower = re.search("[ab]", marks[:cases])
    flaw = fields.option("flaw", FLAWS) if fields.typed.get("flaw") else "spelling"
    misspelt = Stray(lower.start(), flaw=flaw) if lower else None
    doubt = fields.option("doubt", DOUBTS) if fields.typed.get("doubt") else None
    advice = fields.option("advice", ADVICE) if fields.typed.get("advice") else None
    slip = fields.number("slip", 0, LIMITS.code_characters, clamp=True)
    answers = [_MARKS[mark] for mark in marks.upper()]
    return Output(
        answers,
        fault,
        misspelt,
        is_placed=is_placed,
        doubt=doubt,
        advice=advice,
        slip=slip,
        is_older=fields.flag("older"),
    )
