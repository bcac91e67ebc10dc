"""A game's way in: its form, under a board of the numbers in it."""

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
    def of(cls, problem: Problem, form: Form) -> "Card":
        """If no numbers were typed it has ours, so that one click gives a game."""
        if not form.has_position(problem):
            ours = zip(problem.fields, map(str, problem.showcase), strict=True)
            form.typed = {**form.typed, **dict(ours)}
        setup = form.setup(problem)
        return cls(setup, form, None if form.errors else draw_question(setup.game, setup.position))

    def page(self, template: str = "pages/game.html", **more: object) -> tuple[str, int]:
        return render_template(template, card=self, **more), self.form.status


def form_page(setup: Setup, form: Form) -> tuple[str, int]:
    return Card(setup, form).page()
