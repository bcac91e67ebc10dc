"""A set of five questions, and the way to a random single one."""

import random
from functools import lru_cache
from typing import NamedTuple

from flask import Blueprint, redirect, render_template, request
from flask.typing import ResponseReturnValue

from webapp.drawing.scene import Scene, draw_question
from webapp.inputs.form import Form
from webapp.paths import Page
from webapp.problems.problem import Problem
from webapp.problems.quiz import Question, can_be_asked, new_seed, question_set, usual_counts
from webapp.problems.setup import Setup
from webapp.serving.workload import run_heavy
from webapp.simulation.game import MAX_COUNT, MAX_MOVES, Game, State
from webapp.views.links import Links
from webapp.views.start import Start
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
    form = Form(request.args)
    setup = Setup(problem, (0, 0), form.rules(problem))
    if form.errors:
        return Start.of(problem, form).page()
    if "seed" not in form.typed:
        first, second = (random.randint(1, most) for most in usual_counts(setup.game))
        return redirect(setup.link("", (first, second), quiz=1, **form.manner))
    if not can_be_asked(setup.game):
        form.errors[next(iter(setup.rules))] = NOTHING_TO_ASK
        return Start.of(problem, form).page()
    links = Links(setup, form, Page.QUIZ)
    if form.typed["seed"] in ("new", "other"):
        return redirect(links.to(Page.QUIZ, seed=new_seed()))
    seed = form.number("seed", 0, MAX_COUNT)
    if form.errors:
        return render_template("quiz/set.html", setup=setup, form=form, links=links), form.status
    return _set_page(setup, form, links, seed)


@lru_cache(maxsize=256)
def questions_of(problem: Problem, game: Game, seed: int) -> list[Question]:
    """Remembered, since the page is asked for again after each answer."""
    return run_heavy(lambda: question_set(problem, game, seed))


def _set_page(setup: Setup, form: Form, links: Links, seed: int) -> ResponseReturnValue:
    game = setup.game
    questions = dict(zip(FIELDS, questions_of(setup.problem, game, seed), strict=True))
    given = {name: _answer(form, name, question) for name, question in questions.items()}
    unanswered = [number for number, answer in enumerate(given.values(), 1) if not answer]
    marked = _is_to_be_marked(form, list(given.values()))
    items = [
        Item(
            name,
            question,
            draw_question(game, question.position),
            given[name],
            Verdict.of(game, State(question.position)) if marked else None,
        )
        for name, question in questions.items()
    ]
    answers = {name: answer for name, answer in given.items() if answer}
    as_typed = {name: form.typed[name] for name in answers}
    state = {"done": 1} if marked else {"draft": 1} if answers else {}
    html = render_template(
        "quiz/set.html",
        setup=setup,
        form=form,
        links=links,
        seed=seed,
        items=items,
        unanswered=unanswered if form.flag("send") and not form.errors else [],
        score=sum(item.is_right for item in items) if marked else None,
        address=links.to(Page.QUIZ, seed=seed, **as_typed, **state),
        result_link=links.shared_set(seed, **answers, done=1),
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
