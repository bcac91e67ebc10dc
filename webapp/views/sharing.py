"""A result for other programs: JSON, and the picture in a link's preview."""

from functools import partial

from flask import Blueprint, Response, abort, get_template_attribute, jsonify, request

from webapp.drawing.picture import draw_picture
from webapp.drawing.scene import draw_question
from webapp.inputs.form import Form
from webapp.paths import Page
from webapp.phrases import counted
from webapp.problems.problem import Problem
from webapp.views.frame import Frame
from webapp.views.pictures import picture_reply

blueprint = Blueprint("sharing", __name__)


@blueprint.get(Page.JSON.route)
def as_json(problem: Problem) -> Response:
    form = Form(request.args)
    frame = Frame(form.setup(problem), form)
    if form.errors:
        response = jsonify(errors=form.errors)
        response.status_code = 400
    else:
        response = jsonify(
            winner=frame.replay.winner,
            total_moves=frame.replay.length,
            move=frame.moves_made,
            position=frame.state.position,
        )
    response.access_control_allow_origin = "*"
    return response


@blueprint.get(Page.PICTURE.route)
def as_picture(problem: Problem) -> Response:
    form = Form(request.args)
    setup = form.setup(problem)
    frame = Frame(setup, form)
    if form.errors:
        abort(400)
    game, replay = setup.game, frame.replay
    if form.flag("quiz"):
        board = draw_question(game, setup.position)
        headline, lines = "Who wins?", ["Alice starts."]
    else:
        board, headline, lines = frame.board, "Who wins?", []
        if not frame.result_hidden:
            headline = f"{replay.winner} wins"
            lines = [f"in {counted(replay.length, 'move')}" if replay.length else "without a move"]
        lines += [f"Shown after move {frame.moves_made:,}"] if frame.moves_made else []
    if setup.rules:
        rules = get_template_attribute(f"games/{problem.slug}/words.html", "house_rules")
        lines.append(rules(game).unescape())
    return picture_reply(
        partial(draw_picture, game, board, problem.name, headline, lines), "image/png"
    )
