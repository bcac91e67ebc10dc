"""Keeps the bodies of requests and replies within the time and memory that a worker has."""

import gc
import re
import socket
from contextlib import suppress
from io import BytesIO

import gevent
from flask import Response, g, request
from gunicorn.http.errors import ParseException
from werkzeug.exceptions import (
    BadRequest,
    ClientDisconnected,
    RequestEntityTooLarge,
    RequestTimeout,
)

from webapp.serving.uploads import URL_ENCODED
from webapp.serving.workload import BusyError

UPLOAD_SECONDS = 50
MOST_BYTES = 16_000_000  # Of all the bodies that a worker holds at one time.
INCOMPLETE = "What was sent arrived cut off or garbled. Send it again."
MOST_ESCAPES = 400_000  # In a URL-encoded body. Python needs 200 bytes to decode each %xx.
MOST_FIELDS = 100
MOST_PART_HEADERS = 4000  # Bytes, in each part of a multipart body.
MOST_UNSENT = 32_000_000  # Bytes of large replies that their clients have not read yet.

_BLANK_LINE = re.compile(rb"\r\n\r\n|\r\r|\n\n")
_PIECE = 100_000  # A body that fits in one piece is never refused.
_LARGE = 1_000_000
_held: dict[int, int] = {}  # Bytes, by request.
_unsent: dict[socket.socket, int] = {}  # Bytes, oldest first.


def read_body() -> None:
    """So that no view is given a part of one. A route that takes no body reads none."""
    if request.method != "POST" or not request.url_rule:
        return
    try:
        with gevent.Timeout(UPLOAD_SECONDS, RequestTimeout()):
            body = _read_pieces()
    except RequestTimeout:
        with suppress(KeyError, OSError):  # Or gunicorn would go on waiting for the rest.
            request.environ["gunicorn.socket"].shutdown(socket.SHUT_RD)
        raise
    except (ParseException, ClientDisconnected):
        raise BadRequest(INCOMPLETE) from None
    # Under gunicorn, Werkzeug takes the end of the stream for the end of the body.
    if len(body) < (request.content_length or 0):
        raise BadRequest(INCOMPLETE)
    if request.mimetype == URL_ENCODED and body.count(b"%") > MOST_ESCAPES:
        raise RequestEntityTooLarge
    if boundary := request.mimetype_params.get("boundary"):
        _check_parts(body, f"--{boundary}".encode())
    request.stream = BytesIO(body)
    if len(body) > _LARGE:
        gc.collect()  # A rendered template is a cycle, which keeps an earlier body alive.


def _read_pieces() -> bytes:
    body = bytearray()
    while piece := request.stream.read(_PIECE):
        body += piece
        _held[id(request.environ)] = len(body)
        if len(body) > _PIECE and sum(_held.values()) > MOST_BYTES:
            body.clear()
            forget_body()
            while request.stream.read(_PIECE):  # A client hears no answer until it has sent all.
                pass
            raise BusyError
    return bytes(body)


def _check_parts(body: bytes, boundary: bytes) -> None:
    """Werkzeug reads a part's headers slowly, and has no limit of its own for them."""
    for count, start in enumerate(re.finditer(re.escape(boundary), body)):
        end = start.end() + MOST_PART_HEADERS
        is_too_long = end < len(body) and not _BLANK_LINE.search(body, start.end(), end)
        if is_too_long or count > MOST_FIELDS:
            raise RequestEntityTooLarge


def forget_body(_: BaseException | None = None) -> None:
    _held.pop(id(request.environ), None)


def limit_unsent(response: Response) -> Response:
    """A reply stays in memory until it is read. Past the limit, the oldest reader is cut off."""
    size, connection = response.content_length or 0, request.environ.get("gunicorn.socket")
    if size > _PIECE and connection and not g.get("streamed"):
        _unsent[connection] = size
        response.call_on_close(lambda: _unsent.pop(connection, None))
        while sum(_unsent.values()) > MOST_UNSENT:
            oldest = next(iter(_unsent))
            del _unsent[oldest]
            # Through a copy, its writer just sees a client that has left. That is no error.
            with suppress(OSError), oldest.dup() as copy:
                copy.shutdown(socket.SHUT_RDWR)
    return response
