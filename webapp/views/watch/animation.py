"""The replay as a moving picture, for places that take no iframe."""

from flask import Blueprint, Response, abort, get_template_attribute
from markupsafe import Markup

from webapp.drawing.animation import Slide, draw_animation
from webapp.drawing.scene import draw_stamps
from webapp.drawing.strip import AT_EACH_END, WHOLE
from webapp.paths import Page
from webapp.phrases import counted
from webapp.problems.problem import Problem
from webapp.problems.setup import Setup
from webapp.views.door import game_of
from webapp.views.replies import picture_reply
from webapp.views.watch.replay_view import ReplayView

blueprint = Blueprint("animation", __name__)

MOVE, READ, REST = 1.2, 3, 5  # Seconds for a move, for a frame with more to read, and for the end.


@blueprint.get(Page.ANIMATION.route)
def as_gif(problem: Problem) -> Response:
    form = game_of(problem)
    if form.errors:
        abort(400)

    def draw() -> bytes:
        slides = slides_of(form.setup, form.hide)
        return draw_animation(problem.name, slides, draw_stamps(form.setup.game))

    return picture_reply(draw, "image/gif")


def slides_of(setup: Setup, hide: str | None) -> list[Slide]:
    """The rules, the moves, and then the reason."""

    def slide(move: int, macro: str, seconds: float) -> Slide:
        view = ReplayView(setup, move, hide)
        headline = "Who wins?" if view.result_hidden else f"{view.replay.winner} wins"
        html = get_template_attribute("watch/parts.html", macro)(view)
        caption = Markup(html).striptags()
        return Slide(headline, view.board, view.strip, caption, seconds)

    def moves(first: int, last: int) -> list[Slide]:
        return [slide(move, "latest_move", MOVE) for move in range(first, last + 1)]

    length = setup.game.length(setup.position)
    if length <= WHOLE:
        middle = moves(1, length)
    else:
        opening, ending = moves(1, AT_EACH_END), moves(length - AT_EACH_END + 1, length)
        notice = f"We skip {counted(length - 2 * AT_EACH_END, 'move')}"
        middle = [*opening, opening[-1]._replace(notice=notice, caption="", seconds=READ), *ending]
    return [slide(0, "rules", READ), *middle, slide(max(length, 1), "why", REST)]
