"""A page, a text or a picture as a reply."""

from collections.abc import Callable
from hashlib import sha256

from flask import Response, current_app, render_template, request

from webapp.serving.workload import run_picture
from webapp.views.links import Links


def render_page(template: str, links: Links, **shown: object) -> tuple[str, int]:
    """Every page has its `links`, and their `form`, `setup` and `problem`."""
    form, setup, problem = links.form, links.setup, links.problem
    html = render_template(template, links=links, form=form, setup=setup, problem=problem, **shown)
    return html, form.status


def as_text(text: str, status: int = 200) -> Response:
    return Response(text, status, mimetype="text/plain")


def picture_reply(draw: Callable[[], bytes], mimetype: str) -> Response:
    """The link and the release decide a picture, so one that the browser has is not drawn again."""
    tag = sha256(current_app.config["RELEASE"].encode() + request.full_path.encode()).hexdigest()
    is_known = request.if_none_match.contains_weak(tag)
    response = Response(b"" if is_known else run_picture(draw), mimetype=mimetype)
    response.set_etag(tag, weak=True)
    return response
