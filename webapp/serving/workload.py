"""Keeps one request from holding up the others of its worker.

gevent never interrupts computing, so batches and pictures are made on a thread, which Python does.
"""

import socket
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import copy_context
from functools import cache
from typing import TypeVar

from flask import request
from gevent.lock import Semaphore
from gevent.monkey import is_module_patched
from gevent.select import select
from gevent.threadpool import ThreadPoolExecutor
from werkzeug.exceptions import ClientDisconnected, ServiceUnavailable

Result = TypeVar("Result")

CAPACITY = 48  # Jobs in a queue: a class that checks its programs at once fits.
BUSY = "Many people are asking at once, so this was not done. Try again in a few seconds."
RETRY = {"Retry-After": "5"}

_jobs: set[object] = set()  # Those that are running or waiting.
_pictures: set[object] = set()  # They wait in a queue of their own,
_one_picture = Semaphore()  # and join the other jobs one at a time.
_one_job = Semaphore()


class BusyError(ServiceUnavailable):
    def __init__(self) -> None:
        super().__init__(BUSY, retry_after=int(RETRY["Retry-After"]))


def run_heavy(job: Callable[[], Result]) -> Result:
    """The job's result, once those before it are done. It may use the request."""
    if not is_module_patched("socket"):  # Another server, which has threads of its own.
        return job()
    with _turn(_jobs, _one_job, job):
        outcome: Result | Exception = _thread().submit(copy_context().run, _try, job).result()
    if isinstance(outcome, Exception):
        raise outcome
    return outcome


def run_picture(job: Callable[[], Result]) -> Result:
    """Like `run_heavy`, but a learner's report waits for no more than one of these."""
    if not is_module_patched("socket"):
        return job()
    with _turn(_pictures, _one_picture, job):
        return run_heavy(job)


@contextmanager
def _turn(queue: set[object], door: Semaphore, job: object) -> Iterator[None]:
    """Waits for the jobs before this one. If its client has left meanwhile, it is dropped."""
    if len(queue) >= CAPACITY:
        raise BusyError
    had_to_wait = bool(queue)
    queue.add(job)
    try:
        with door:
            if had_to_wait and _has_client_left():
                raise ClientDisconnected
            yield
    finally:
        queue.remove(job)


def _has_client_left() -> bool:
    connection = request.environ.get("gunicorn.socket")
    if not connection:  # Another server.
        return False
    try:
        is_readable, _, _ = select([connection], [], [], 0)
        return bool(is_readable) and not connection.recv(1, socket.MSG_PEEK)
    except OSError:
        return True


def _try(job: Callable[[], Result]) -> Result | Exception:
    """gevent would print every exception as a crash, even an ordinary refusal."""
    try:
        return job()
    except Exception as error:
        return error


@cache
def _thread() -> ThreadPoolExecutor:
    # A light request waits this long for the interpreter after each of its system calls.
    sys.setswitchinterval(0.0002)
    return ThreadPoolExecutor(1)
