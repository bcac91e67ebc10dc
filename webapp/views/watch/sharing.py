"""A result for other programs: JSON, and the picture in a link's preview."""

from flask import Blueprint, Response, abort, get_template_attribute, jsonify

from webapp.drawing.picture import Caption, draw_picture
from webapp.drawing.scene import draw_question, draw_scene
from webapp.inputs.watch import read_move, read_watch
from webapp.paths import Page
from webapp.phrases import counted
from webapp.problems.problem import Problem
from webapp.problems.setup import Setup
from webapp.views.door import game_of
from webapp.views.replies import picture_reply
from webapp.views.watch.replay_view import ReplayView

blueprint = Blueprint("sharing", __name__)


@blueprint.get(Page.JSON.route)
def as_json(problem: Problem) -> Response:
    form, move = read_move(game_of(problem))
    view = ReplayView(form.setup, move, form.hide)
    if form.errors:
        response = jsonify(errors=form.errors)
        response.status_code = 400
    else:
        response = jsonify(
            winner=view.replay.winner,
            total_moves=view.replay.length,
            move=view.moves_made,
            position=view.state.position,
        )
    response.access_control_allow_origin = "*"
    return response


@blueprint.get(Page.PICTURE.route)
def as_picture(problem: Problem) -> Response:
    form, move = read_move(game_of(problem))
    setup, view = form.setup, ReplayView(form.setup, move, form.hide)
    if form.errors:
        abort(400)
    game, replay = setup.game, view.replay
    headline, lines = "Who wins?", ["Both play their best."]
    if read_watch(form).is_quiz:
        board = draw_question(game, setup.position)
    elif view.result_hidden:
        board = view.board
    else:
        board = draw_scene(game, setup.position, view.state, view.latest, favourite=replay.winner)
        headline = f"{replay.winner} wins"
        length = f"in {counted(replay.length, 'move')}" if replay.length else "without a move"
        lines = [length, "with best play on both sides"]
    if board.state.moves_made:
        lines.append(f"Shown after move {board.state.moves_made:,}")
    source = _in_words("house_rules", setup) if setup.rules else problem.source
    caption = Caption(problem.name, source, headline, lines, _in_words("rules", setup))
    return picture_reply(lambda: draw_picture(game, board, caption), "image/png")


def _in_words(macro: str, setup: Setup) -> str:
    say = get_template_attribute(f"games/{setup.problem.slug}/words.html", macro)
    return str(say(setup.game).striptags())
