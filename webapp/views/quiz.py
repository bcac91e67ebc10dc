"""A set of five questions, and the way to a random single one."""

import random
from typing import NamedTuple

from flask import Blueprint, redirect, render_template, request
from flask.typing import ResponseReturnValue

from webapp.drawing.board import Board, draw_board, draw_stamps
from webapp.inputs.form import Form
from webapp.paths import Page
from webapp.problems.problem import Problem
from webapp.problems.quiz import Question, can_be_asked, question_set, usual_counts
from webapp.problems.setup import Setup
from webapp.simulation.game import MAX_COUNT, MAX_MOVES, State
from webapp.views.card import Card, form_page
from webapp.views.outlook import Outlook

blueprint = Blueprint("quiz", __name__)

NOTHING_TO_ASK = "These rules have no way to pay, so there is nothing to ask. Change one."


class Item(NamedTuple):
    """A question on the page."""

    name: str  # Of its field.
    question: Question
    board: Board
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
        return form_page(setup, form)
    if "seed" not in form.typed:
        first, second = (random.randint(1, most) for most in usual_counts(setup.game))
        return redirect(setup.link(at=(first, second), quiz=1))
    if not can_be_asked(setup.game):
        form.errors[next(iter(setup.rules))] = NOTHING_TO_ASK
        return Card.showcase(problem, form).page()
    if form.typed["seed"] == "new":
        return redirect(_link(setup, seed=random.randint(1, 99_999)))
    seed = form.number("seed", 0, MAX_COUNT)
    if form.errors:
        return render_template("quiz/set.html", setup=setup, form=form), form.status
    return _set_page(setup, form, seed)


def _set_page(setup: Setup, form: Form, seed: int) -> ResponseReturnValue:
    game = setup.game
    questions = {f"q{n}": each for n, each in enumerate(question_set(setup.problem, game, seed), 1)}
    given = {name: _answer(form, name, question) for name, question in questions.items()}
    marked = (form.flag("done") or any(given.values())) and not form.errors
    items = [
        Item(
            name,
            question,
            draw_board(game, question.position, State(question.position), tell_end=False),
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
        stamps=draw_stamps(game),
        score=sum(item.is_right for item in items) if marked else None,
        blank_link=_link(setup, seed=seed),
        result_link=_link(setup, seed=seed, **given, done=1),
        new_link=_link(setup, seed="new"),
    )
    return html, form.status


def _answer(form: Form, name: str, question: Question) -> str:
    """Spelt as `question.answer` is; empty if none was given or it cannot be read."""
    if not form.typed.get(name, "").strip():
        return ""
    options = question.options
    answer = form.option(name, options) if options else str(form.number(name, 0, MAX_MOVES))
    return "" if name in form.errors else answer


def _link(setup: Setup, **params: int | str) -> str:
    pairs = (f"{name}={value}" for name, value in {**params, **setup.rules}.items() if value != "")
    return f"{setup.problem.path(Page.QUIZ)}?{'&'.join(pairs)}"
