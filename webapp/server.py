"""gunicorn's settings."""

import logging
import resource
import sys
from typing import Any

import gevent

from webapp.command import refusing_to_start
from webapp.settings import Settings, read_address, read_workers

with refusing_to_start():  # Here, and not in each worker in turn.
    Settings.from_environment()
    workers, bind = read_workers(), read_address()
wsgi_app = "webapp:create_app()"
# Browsers leave connections idle, which stalls sync and threaded workers.
worker_class = "webapp.serving.worker.Worker"
keepalive = 100  # A router gives a 502 if we close its idle connection first. Heroku's waits 90 s.
graceful_timeout = 25  # A platform kills what has not stopped in 30 s.
limit_request_line = 8190  # The most that gunicorn allows, so that a long typo gets our own page.
control_socket_disable = True
# Of a proxy that FORWARDED_ALLOW_IPS names, we believe the scheme and nothing else.
secure_scheme_headers = {"X-FORWARDED-PROTO": "https"}
forwarder_headers = ""
accesslog: str | None = "-"
logconfig_dict: dict[str, object] = {}  # With one, gunicorn would ignore its logging arguments.

# Each of a worker's 1,000 connections is an open file, and may read another. A Mac allows 256.
_allowed, _most = resource.getrlimit(resource.RLIMIT_NOFILE)
if _allowed in range(4096):
    resource.setrlimit(resource.RLIMIT_NOFILE, (_most if _most in range(4096) else 4096, _most))


def on_starting(arbiter: Any) -> None:
    """Send errors, the app's too, to standard output, unless an argument named a file for them."""
    logging.root.handlers = arbiter.log.error_log.handlers
    for handler in logging.root.handlers:
        if isinstance(handler, logging.StreamHandler) and handler.stream is sys.stderr:
            handler.setStream(sys.stdout)


on_reload = on_starting


def post_request(worker: object, request: object) -> None:
    """Give other connections a turn. One that is never idle would otherwise keep the worker."""
    gevent.sleep(1e-9)  # With 0 it would queue ahead of new connections.
