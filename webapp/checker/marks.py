"""What comes back from a run in the browser. static/runner/page/server.js sends it."""

import re

from webapp.checker.output import ADVICE, DOUBTS, FAULT_KINDS, FLAWS, Fault, Output, Stray
from webapp.checker.report import Case
from webapp.checker.runner import LIMITS
from webapp.inputs.form import Form
from webapp.problems.problem import Problem
from webapp.simulation.game import Player

MOST_MARKS = LIMITS.output_characters // len("Bob")

_MARKS: dict[str, Player | None] = {"A": "Alice", "B": "Bob", "-": None}


def read_own_case(form: Form, problem: Problem) -> Case | None:
    """The case in the page's fields, if it was run too."""
    mark = form.typed.get("own", "").upper()
    if mark not in _MARKS:
        return None
    position = form.counts(problem)
    return Case(0, position, problem.winners([position])[0], _MARKS[mark])


def read_marks(form: Form, cases: int) -> Output:
    marks = form.typed.get("marks", "")
    is_placed = not form.flag("unplaced")
    # Only a mark that stands at its own case can say that this case has no answer.
    pattern = f"[ABab-]{{0,{cases}}}" if is_placed else f"[ABab]{{0,{MOST_MARKS}}}"
    if not re.fullmatch(pattern, marks):
        form.errors["marks"] = "These are not the marks of a run."
        return Output([])
    fault = None
    if form.typed.get("fault"):
        line = form.number("line", 0, LIMITS.code_characters, clamp=True)
        fault = Fault(form.option("fault", FAULT_KINDS), line=line)
    lower = re.search("[ab]", marks[:cases])
    flaw = form.option("flaw", FLAWS) if form.typed.get("flaw") else "spelling"
    misspelt = Stray(lower.start(), flaw=flaw) if lower else None
    doubt = form.option("doubt", DOUBTS) if form.typed.get("doubt") else None
    advice = form.option("advice", ADVICE) if form.typed.get("advice") else None
    slip = form.number("slip", 0, LIMITS.code_characters, clamp=True) if "slip" in form.typed else 0
    answers = [_MARKS[mark] for mark in marks.upper()]
    return Output(
        answers,
        fault,
        misspelt,
        is_placed=is_placed,
        doubt=doubt,
        advice=advice,
        slip=slip,
        is_older=form.flag("older"),
    )
