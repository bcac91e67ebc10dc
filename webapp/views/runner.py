"""The runner's modules. An import drops a query, so the release stands in their folder's name."""

import re

from flask import Blueprint, Response, abort, current_app, request

from webapp.checker.runner import package_urls

blueprint = Blueprint("runner", __name__)

_HOST = re.compile(r"[a-z\d-]+(\.[a-z\d-]+)*(:\d+)?")  # All that a policy can name.


@blueprint.get("/runner/<release>/<path:name>")
def module(release: str, name: str) -> Response:
    if release != current_app.config["RELEASE"]:
        abort(404)
    response = current_app.send_static_file(f"runner/{name}")
    if name.startswith("worker/"):
        response.headers["Content-Security-Policy"] = _worker_policy(release)
    return response


def _worker_policy(release: str) -> str:
    """A worker takes its policy from its own response. It reaches its folder and the packages.

    The page says which host it is on. At an IPv6 address, the worker reaches all of that host.
    """
    host = request.args.get("host", "")
    folder = f"{host}/runner/{release}/worker/" if _HOST.fullmatch(host) else "'self'"
    sources = " ".join([folder, *package_urls(current_app.config["RUNTIME_URL"]).values()])
    return f"default-src 'none'; script-src {sources} 'unsafe-eval'; connect-src {sources}"
