"""gunicorn's settings, and the `last-coin` command that starts it with them."""

import os
import sys

import gevent
from gunicorn.app import wsgiapp

wsgi_app = "webapp:create_app()"
worker_class = "gevent"  # Browsers leave connections idle, which stalls sync and threaded workers.
workers = int(os.environ.get("WEB_CONCURRENCY") or 2)
keepalive = 5
limit_request_line = 8190  # The most that gunicorn allows, so that a long typo gets our own page.
control_socket_disable = True
forwarded_allow_ips = ""  # Or gunicorn would believe X-Forwarded-Proto from localhost.
logconfig_dict = {
    "root": {"level": "INFO", "handlers": ["stdout"]},
    "loggers": {
        name: {"level": "INFO", "propagate": True} for name in ("gunicorn.error", "gunicorn.access")
    },
    "handlers": {"stdout": {"class": "logging.StreamHandler", "stream": "ext://sys.stdout"}},
}


def post_request(worker: object, request: object) -> None:
    """Give other connections a turn. One that is never idle would otherwise keep the worker."""
    gevent.sleep(0)


def main() -> None:
    """Serve the app. Any arguments are gunicorn's."""
    sys.argv[1:1] = ["--config", f"python:{__name__}"]
    wsgiapp.run()
