"""gunicorn's settings."""

import logging
import os
import resource
import sys
from typing import Any

import gevent
from gunicorn.http import message

from webapp.settings import Settings, read_address, read_workers, refusing_to_start

with refusing_to_start():  # Here, and not in each worker in turn.
    Settings.from_environment()
    workers, bind = read_workers(), read_address()
wsgi_app = "webapp:create_app()"
# Browsers leave connections idle, which stalls sync and threaded workers.
worker_class = "webapp.serving.worker.Worker"
keepalive = 100  # A router gives a 502 if we close its idle connection first. Heroku's waits 90 s.
graceful_timeout = 25  # A platform kills what has not stopped in 30 s.
# Room for two fields full of Chinese text, and for the paste beside them, so that they get our own
# message. gunicorn's own ceiling is 8,190.
limit_request_line = message.MAX_REQUEST_LINE = 32_000
control_socket_disable = True
# Of a proxy that FORWARDED_ALLOW_IPS names, we believe the scheme and nothing else.
forwarded_allow_ips = os.environ.get("FORWARDED_ALLOW_IPS", "").strip() or "127.0.0.1,::1"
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
