"""The files of static/, and the packages when the app takes the CDN's place."""

import mimetypes
import os
import re
from collections.abc import Iterator

import gevent
from flask import Blueprint, Response, abort, current_app, g, request, send_from_directory
from werkzeug.security import safe_join

from webapp.checker.runner import package_urls
from webapp.serving.headers import LONG_LIFE
from webapp.settings import OWN_PACKAGES

blueprint = Blueprint("files", __name__)

_HOST = re.compile(r"[a-z\d-]+(\.[a-z\d-]+)*(:\d+)?")  # All that a policy can name.
_WORKER = "runner/worker/"
_PIECE = 65_536  # Bytes.


@blueprint.get("/static/<release>/<path:name>")
def static_file(release: str, name: str) -> Response:
    """An import drops a query, so the release stands in the path."""
    response = send_from_directory("static", name)
    if name.startswith(_WORKER):
        if release != current_app.config["RELEASE"]:
            abort(404)  # The page would not understand another release's worker.
        response.headers["Content-Security-Policy"] = _worker_policy(release)
    return response


@blueprint.get("/favicon.ico")
def favicon() -> Response:
    """Browsers ask for this beside a JSON or text answer, which cannot name an icon."""
    return send_from_directory("static", "icon.svg")


@blueprint.get(f"{OWN_PACKAGES}/<path:name>")
def package_file(name: str) -> Response:
    folder = current_app.config["PACKAGES_DIR"]
    path = folder and safe_join(str(folder), name)
    if not path or not os.path.isfile(f"{path}.gz"):
        abort(404)
    headers = {"Cache-Control": LONG_LIFE, "Access-Control-Allow-Origin": "*"}
    if request.accept_encodings["gzip"]:
        path += ".gz"
        headers["Content-Encoding"] = "gzip"
    headers["Content-Length"] = str(os.path.getsize(path))
    kind = mimetypes.guess_type(name)[0] or "application/octet-stream"
    g.streamed = True
    return Response(_in_pieces(path), headers=headers, mimetype=kind)


def _in_pieces(path: str) -> Iterator[bytes]:
    """A quick reader never makes the worker wait, so others get a turn after each piece."""
    with open(path, "rb") as file:
        while piece := file.read(_PIECE):
            yield piece
            gevent.sleep(1e-9)  # With 0 it would queue ahead of them.


def _worker_policy(release: str) -> str:
    """A worker takes its policy from its own response. It reaches its folder and the packages.

    The page says which host it is on. At an IPv6 address, the worker reaches all of that host.
    """
    host = request.args.get("host", "")
    packages = package_urls(current_app.config["RUNTIME_URL"]).values()

    def source(folder: str) -> str:
        if not folder.startswith("/"):
            return folder
        return host + folder if _HOST.fullmatch(host) else "'self'"

    sources = " ".join(map(source, [f"/static/{release}/{_WORKER}", *packages]))
    return f"default-src 'none'; script-src {sources} 'unsafe-eval'; connect-src {sources}"
