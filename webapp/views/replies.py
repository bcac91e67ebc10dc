"""Replies that are not pages."""

from collections.abc import Callable
from hashlib import sha256

from flask import Response, current_app, request

from webapp.serving.workload import run_picture


def as_text(text: str, status: int = 200) -> Response:
    return Response(text, status, mimetype="text/plain")


def picture_reply(draw: Callable[[], bytes], mimetype: str) -> Response:
    """The link and the release decide a picture, so one that the browser has is not drawn again."""
    tag = sha256(current_app.config["RELEASE"].encode() + request.full_path.encode()).hexdigest()
    is_known = request.if_none_match.contains_weak(tag)
    response = Response(b"" if is_known else run_picture(draw), mimetype=mimetype)
    response.set_etag(tag, weak=True)
    return response
