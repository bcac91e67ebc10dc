"""Error pages that lead back."""

from flask import Blueprint, Response, request
from werkzeug.exceptions import BadRequest, HTTPException

from webapp.inputs.form import read_form
from webapp.inputs.lines import TOO_LARGE
from webapp.problems import COIN_GAME
from webapp.serving.bodies import INCOMPLETE
from webapp.serving.uploads import FORM_TYPES
from webapp.serving.workload import BUSY, RETRY
from webapp.views.links import Links
from webapp.views.replies import as_text, render_page

blueprint = Blueprint("errors", __name__)

_MESSAGES = {
    400: ("That request cannot be read", "The link may have been cut short or changed on its way."),
    404: ("There is no such page", "The link may have been cut short or mistyped."),
    405: ("This page cannot do that", "It does not take that kind of request."),
    408: ("That took too long to arrive", "The upload stalled. Send it again."),
    413: ("That is too much to read", TOO_LARGE),
    500: ("Something broke on our side", "It is nothing that you did. Try again in a moment."),
    503: ("We are busy", BUSY),
}


@blueprint.app_errorhandler(HTTPException)
def error_page(error: HTTPException) -> Response:
    code = error.code or 500
    heading, message = _MESSAGES.get(code, (error.name, "That could not be done."))
    is_form = request.mimetype in FORM_TYPES
    if error.description == INCOMPLETE:
        message = INCOMPLETE
    if request.endpoint == "batch.page" and request.method == "POST" and not is_form:
        reply = as_text(f"{message}\n", 400 if code == 413 else code)
        reply.headers.update(RETRY if code == 503 else {})
        return reply
    links = Links(read_form({}, COIN_GAME))  # The link itself may be what cannot be read.
    page, _ = render_page("pages/error.html", links, code=code, heading=heading, message=message)
    return Response(page, error.code, error.get_headers())


@blueprint.app_errorhandler(UnicodeDecodeError)
@blueprint.app_errorhandler(OverflowError)
def unreadable(_: Exception) -> Response:
    """Werkzeug lets these through, for raw bytes in a query and for a date with a huge year."""
    return error_page(BadRequest())
