"""What a quiz and a worksheet are asked, beside their form."""

from collections.abc import Mapping
from typing import NamedTuple

from webapp.inputs.form import Form
from webapp.inputs.reader import Reader
from webapp.problems.quiz import Question
from webapp.simulation.game import MAX_COUNT, MAX_MOVES


class Answers(NamedTuple):
    form: Form
    given: dict[str, str]  # Spelt as `Question.answer` is; empty if there is none to read.
    is_sent: bool
    is_marked: bool


class Sheet(NamedTuple):
    # Each of these three names cells, as in 3.9.
    won: list[str]
    lost: list[str]
    wrong: list[str]
    check: str | None
    has_examples: bool
    is_key: bool
    wants_new_set: bool


def read_seed(form: Form) -> tuple[Form, int | None]:
    """The number of a set of questions, if one is given."""
    fields = Reader(form.typed)
    seed = fields.number("seed", 0, MAX_COUNT) if "seed" in form.typed else None
    return form.with_errors(fields.errors), seed


def read_answers(form: Form, questions: Mapping[str, Question]) -> Answers:
    """The page's own form is a draft until it is sent whole. A link with answers is marked."""
    fields, given = Reader(form.typed), dict.fromkeys(questions, "")
    for name, question in questions.items():
        if fields.word(name):
            options = question.options
            answer = fields.option(name, options) if options else fields.number(name, 0, MAX_MOVES)
            given[name] = "" if name in fields.errors else str(answer)
    is_sent = fields.flag("send") and not fields.errors
    is_ready = is_sent and all(given.values()) if fields.flag("draft") else any(given.values())
    is_marked = (is_ready or fields.flag("done")) and not fields.errors
    return Answers(form.with_errors(fields.errors), given, is_sent, is_marked)


def read_sheet(form: Form, lists: Mapping[str, list[str]]) -> Sheet:
    """`lists` has every value of a name that is repeated."""
    fields = Reader(form.typed)
    return Sheet(
        won=lists.get("w", []),
        lost=lists.get("l", []),
        wrong=lists.get("wrong", []),
        check=fields.word("check") if fields.flag("check") else None,
        has_examples=fields.flag("examples") or not {"w", "l", "check", "draft"} & lists.keys(),
        is_key=fields.flag("key"),
        wants_new_set="new" in lists.get("seed", []),
    )
