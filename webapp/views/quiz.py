"""A set of five questions, and the way to a random single one."""

import random
from functools import lru_cache
from typing import NamedTuple

from flask import Blueprint, redirect, render_template, request
from flask.typing import ResponseReturnValue

from webapp.drawing.scene import Scene, draw_question
from webapp.inputs.form import Form
from webapp.inputs.progress import Progress, read_progress
from webapp.paths import Page, with_query
from webapp.problems.problem import Problem
from webapp.problems.quiz import Question, can_be_asked, new_seed, question_set, usual_counts
from webapp.problems.setup import Setup
from webapp.simulation.game import MAX_COUNT, MAX_MOVES, Game, State
from webapp.views.card import Card
from webapp.views.outlook import Outlook
from webapp.workload import run_heavy

blueprint = Blueprint("quiz", __name__)

NOTHING_TO_ASK = "Under these rules nobody can ever move, so there is nothing to ask. Change one."
FIELDS = ("q1", "q2", "q3", "q4", "q5")


class Item(NamedTuple):
    """A question on the page."""

    name: str  # Of its field.
    question: Question
    board: Scene
    given: str
    outlook: Outlook | None  # None until the answers are marked, so that nothing can leak.

    @property
    def is_right(self) -> bool:
        return self.given == self.question.answer


@blueprint.get(Page.QUIZ.route)
def random_quiz(problem: Problem) -> ResponseReturnValue:
    form = Form(request.args)
    setup = Setup(problem, (0, 0), form.rules(problem))
    if form.errors:
        return Card.of(problem, form).page()
    if "seed" not in form.typed:
        first, second = (random.randint(1, most) for most in usual_counts(setup.game))
        return redirect(setup.link("", (first, second), quiz=1, **form.manner))
    if not can_be_asked(setup.game):
        form.errors[next(iter(setup.rules))] = NOTHING_TO_ASK
        return Card.of(problem, form).page()
    if form.typed["seed"] in ("new", "other"):
        return redirect(_own_set(setup, form))
    seed = form.number("seed", 0, MAX_COUNT)
    if form.errors:
        return render_template("quiz/set.html", setup=setup, form=form), form.status
    return _set_page(setup, form, seed)


@lru_cache(maxsize=256)
def questions_of(problem: Problem, game: Game, seed: int) -> list[Question]:
    """Remembered, since the page is asked for again after each answer."""
    return run_heavy(lambda: question_set(problem, game, seed))


def _own_set(setup: Setup, form: Form) -> str:
    """The link to the set that the visitor has left, or to a new one if they ask for an `other`."""
    left = read_progress(form, "my_quiz", setup) if form.typed["seed"] == "new" else None
    seed, answers = left or Progress(str(new_seed()), [])
    given = {name: text for name, text in zip((*FIELDS, "done"), answers, strict=False) if text}
    params = {"seed": seed, **form.carried(setup.problem), **given}
    return with_query(request.path, params, my_quiz=None, draft=1 if given else None)


def _set_page(setup: Setup, form: Form, seed: int) -> ResponseReturnValue:
    game = setup.game
    questions = dict(zip(FIELDS, questions_of(setup.problem, game, seed), strict=True))
    given = {name: _answer(form, name, question) for name, question in questions.items()}
    if form.flag("draft") and not (form.flag("send") or form.flag("done")):
        form.unfinished = {name: form.typed[name] for name in form.errors}
    unanswered = [number for number, answer in enumerate(given.values(), 1) if not answer]
    marked = _is_to_be_marked(form, list(given.values()))
    items = [
        Item(
            name,
            question,
            draw_question(game, question.position),
            given[name],
            Outlook.of(game, State(question.position)) if marked else None,
        )
        for name, question in questions.items()
    ]
    html = render_template(
        "quiz/set.html",
        setup=setup,
        form=form,
        seed=seed,
        items=items,
        unanswered=unanswered if form.flag("send") and not form.errors else [],
        score=sum(item.is_right for item in items) if marked else None,
        progress=Progress(str(seed), [*given.values(), "1" if marked else ""]).written(setup),
        blank_link=setup.link_with_no_position(Page.QUIZ, seed=seed),
        result_link=setup.link_with_no_position(Page.QUIZ, seed=seed, **given, done=1),
    )
    return html, form.status


def _is_to_be_marked(form: Form, answers: list[str]) -> bool:
    """The page's own form is a draft until it is sent whole. A link with answers is marked."""
    if form.errors:
        return False
    if form.flag("draft"):
        return form.flag("done") or (form.flag("send") and all(answers))
    return form.flag("done") or any(answers)


def _answer(form: Form, name: str, question: Question) -> str:
    """Spelt as `question.answer` is; empty if none was given or it cannot be read."""
    if not form.typed.get(name, "").strip():
        return ""
    options = question.options
    answer = form.option(name, options) if options else str(form.number(name, 0, MAX_MOVES))
    return "" if name in form.errors else answer
