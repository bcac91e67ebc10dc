"""The files of static/. An import drops a query, so the release stands in their path."""

import re

from flask import Blueprint, Response, abort, current_app, request, send_from_directory

from webapp.checker.runner import package_urls

blueprint = Blueprint("files", __name__)

_HOST = re.compile(r"[a-z\d-]+(\.[a-z\d-]+)*(:\d+)?")  # All that a policy can name.
_WORKER = "runner/worker/"


@blueprint.get("/static/<release>/<path:name>")
def static_file(release: str, name: str) -> Response:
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


def _worker_policy(release: str) -> str:
    """A worker takes its policy from its own response. It reaches its folder and the packages.

    The page says which host it is on. At an IPv6 address, the worker reaches all of that host.
    """
    host = request.args.get("host", "")
    folder = f"{host}/static/{release}/{_WORKER}" if _HOST.fullmatch(host) else "'self'"
    sources = " ".join([folder, *package_urls(current_app.config["RUNTIME_URL"]).values()])
    return f"default-src 'none'; script-src {sources} 'unsafe-eval'; connect-src {sources}"
