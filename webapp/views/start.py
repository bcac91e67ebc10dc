"""A game's start: its form, beside a board of the numbers in it."""

from typing import NamedTuple

from flask import render_template

from webapp.drawing.scene import Scene, draw_question
from webapp.inputs.form import Form
from webapp.paths import Page
from webapp.problems.problem import Problem
from webapp.problems.setup import Setup
from webapp.views.links import Links


class Start(NamedTuple):
    setup: Setup
    form: Form
    board: Scene | None  # None if the form cannot be read.

    @classmethod
    def of(cls, problem: Problem, sent: Form) -> "Start":
        """If no numbers were typed it has ours, so that one click gives a game."""
        ours = dict(zip(problem.fields, map(str, problem.showcase), strict=True))
        form = Form({**sent.typed, **({} if sent.has_position(problem) else ours)})
        setup = form.setup(problem)
        form.errors |= sent.errors
        return cls(setup, form, None if form.errors else draw_question(setup.game, setup.position))

    def page(self) -> tuple[str, int]:
        links = Links(self.setup, self.form, Page.WATCH)
        return render_template("watch/start.html", links=links, **self._asdict()), self.form.status
