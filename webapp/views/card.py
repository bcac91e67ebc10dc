"""A game's way in: its form, beside a board of the numbers in it."""

from typing import NamedTuple

from flask import render_template

from webapp.drawing.scene import Scene, draw_question
from webapp.inputs.form import Form
from webapp.problems.problem import Problem
from webapp.problems.setup import Setup


class Card(NamedTuple):
    setup: Setup
    form: Form
    board: Scene | None = None  # None if the form cannot be read.

    @classmethod
    def of(cls, problem: Problem, form: Form) -> "Card":
        """If no numbers were typed it has ours, so that one click gives a game."""
        if not form.has_position(problem):
            ours = zip(problem.fields, map(str, problem.showcase), strict=True)
            form.typed = {**form.typed, **dict(ours)}
        setup = form.setup(problem)
        return cls(setup, form, None if form.errors else draw_question(setup.game, setup.position))

    @property
    def carried(self) -> dict[str, str]:
        return self.form.carried(self.setup.problem)

    def page(self, template: str = "watch/start.html", **more: object) -> tuple[str, int]:
        shown = {"setup": self.setup, "form": self.form, "scene": self.board}
        return render_template(template, **shown, carried=self.carried, **more), self.form.status
