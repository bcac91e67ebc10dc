"""A set of five questions, and the way to a random single one."""

import random
from functools import lru_cache
from typing import NamedTuple

from flask import Blueprint, redirect
from flask.typing import ResponseReturnValue

from webapp.drawing.scene import Scene, draw_question
from webapp.inputs.exercises import read_answers, read_seed
from webapp.inputs.form import Form
from webapp.paths import Page
from webapp.problems.problem import Problem
from webapp.problems.quiz import Question, can_be_asked, new_seed, question_set, usual_counts
from webapp.serving.workload import run_heavy
from webapp.simulation.game import Game, State
from webapp.views.door import form_of
from webapp.views.links import Links
from webapp.views.replies import render_page
from webapp.views.start import start_page
from webapp.views.verdict import Verdict

blueprint = Blueprint("quiz", __name__)

NOTHING_TO_ASK = "Under these rules nobody can ever move, so there is nothing to ask. Change one."
FIELDS = ("q1", "q2", "q3", "q4", "q5")


class Item(NamedTuple):
    """A question on the page."""

    name: str  # Of its field.
    question: Question
    board: Scene
    given: str
    verdict: Verdict | None  # None until the answers are marked, so that nothing can leak.

    @property
    def is_right(self) -> bool:
        return self.given == self.question.answer


@blueprint.get(Page.QUIZ.route)
def page(problem: Problem) -> ResponseReturnValue:
    form = form_of(problem, unused=problem.fields)
    setup, links = form.setup, Links(form, Page.QUIZ)
    if form.errors:
        return start_page(form)
    if "seed" not in form.typed:
        first, second = (random.randint(1, most) for most in usual_counts(setup.game))
        return redirect(links.to_game(setup.at((first, second)), quiz=1))
    if not can_be_asked(setup.game):
        return start_page(form.with_errors({next(iter(setup.rules)): NOTHING_TO_ASK}))
    if form.typed["seed"] in ("new", "other"):
        return redirect(links.to(Page.QUIZ, seed=new_seed()))
    form, seed = read_seed(form)
    if seed is None or form.errors:
        return render_page("quiz/set.html", Links(form, Page.QUIZ))
    return _set_page(form, seed)


@lru_cache(maxsize=256)
def questions_of(problem: Problem, game: Game, seed: int) -> list[Question]:
    """Remembered, since the page is asked for again after each answer."""
    return run_heavy(lambda: question_set(problem, game, seed))


def _set_page(form: Form, seed: int) -> ResponseReturnValue:
    game = form.setup.game
    questions = dict(zip(FIELDS, questions_of(form.setup.problem, game, seed), strict=True))
    form, given, is_sent, is_marked = read_answers(form, questions)
    items = [
        Item(
            name,
            question,
            draw_question(game, question.position),
            given[name],
            Verdict.of(game, State(question.position)) if is_marked else None,
        )
        for name, question in questions.items()
    ]
    answers = {name: answer for name, answer in given.items() if answer}
    as_typed = {name: form.typed[name] for name in answers}
    state = {"done": 1} if is_marked else {"draft": 1} if answers else {}
    links = Links(form, Page.QUIZ)
    return render_page(
        "quiz/set.html",
        links,
        seed=seed,
        items=items,
        unanswered=[number for number, item in enumerate(items, 1) if is_sent and not item.given],
        score=sum(item.is_right for item in items) if is_marked else None,
        address=links.to(Page.QUIZ, seed=seed, **as_typed, **state),
        result_link=links.of_rules(Page.QUIZ, seed=seed, **answers, done=1),
    )
