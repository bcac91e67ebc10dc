"""A game's start: its form, beside a board of the numbers in it."""

from webapp.drawing.scene import Scene, draw_question
from webapp.inputs.form import Form
from webapp.paths import Page
from webapp.views.links import Links
from webapp.views.replies import render_page


def board_of(form: Form) -> Scene | None:
    return None if form.errors else draw_question(form.setup.game, form.setup.position)


def start_page(form: Form, is_quiz: bool = False) -> tuple[str, int]:
    """With `is_quiz`, Solve leads to a question."""
    links, board = Links(form, Page.WATCH), board_of(form)
    return render_page("watch/start.html", links, board=board, is_quiz=is_quiz)
