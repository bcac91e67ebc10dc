"""A game's way in: its form, under a board while nothing has been typed."""

from typing import NamedTuple

from flask import render_template

from webapp.drawing.scene import Scene, draw_question
from webapp.inputs.form import Form
from webapp.problems.problem import Problem
from webapp.problems.setup import Setup


class Card(NamedTuple):
    setup: Setup
    form: Form
    board: Scene | None = None

    @classmethod
    def showcase(cls, problem: Problem, form: Form) -> "Card":
        """With numbers filled in, so that one click gives a game."""
        start = problem.showcase
        setup = Setup(problem, start, form.rules(problem))
        form.typed = {**form.typed, **dict(zip(problem.fields, map(str, start), strict=True))}
        return cls(setup, form, draw_question(setup.game, start))

    def page(self, template: str = "pages/game.html") -> tuple[str, int]:
        return render_template(template, card=self), self.form.status


def form_page(setup: Setup, form: Form) -> tuple[str, int]:
    return Card(setup, form).page()
