"""Bodies that are large, cut off, garbled or stalled, against the real server."""

import re
import socket
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing
from http.client import HTTPConnection, HTTPResponse
from select import select
from urllib.parse import urlencode
from urllib.request import urlopen

import pytest
from werkzeug.test import encode_multipart

from tests.servers import PROCFILE, serve, serve_with
from webapp.app import MAX_REQUEST
from webapp.serving.uploads import URL_ENCODED

BATCH = "/wallet-exchange/batch"
MULTIPART = "multipart/form-data; boundary=B"
SIZE = MAX_REQUEST - 1000


def filled(unit, start=b"", size=SIZE):
    return start + unit * (size // len(unit))


def part(name, content, filename=""):
    head = f'--B\r\nContent-Disposition: form-data; name="{name}"{filename}\r\n\r\n'
    return head.encode() + content + b"\r\n--B--\r\n"


LARGE = {
    "escapes": (URL_ENCODED, lambda: filled(b"%0A", b"cases=")),
    "broken escapes": (URL_ENCODED, lambda: filled(b"%", b"cases=")),
    "quotes": (URL_ENCODED, lambda: filled(b'"', b"cases=")),
    "brackets": (URL_ENCODED, lambda: filled(b"<", b"set=full&answers=")),
    "fields": (URL_ENCODED, lambda: filled(b"&a=1", b"cases=1+2")),
    "another field": (URL_ENCODED, lambda: filled(b"<", b"cases=1+2&language=")),
    "bytes": (URL_ENCODED, lambda: filled(b"\xff", b"cases=")),
    "an emoji": (URL_ENCODED, lambda: filled(b"a", b"cases=%F0%9F%98%80")),
    "ampersands": (MULTIPART, lambda: part("cases", filled(b"&"))),
    "a file": (MULTIPART, lambda: part("cases_file", filled(b"1 2\n"), '; filename="in.txt"')),
    "parts": (MULTIPART, lambda: filled(part("a", b"1")[:-7])),
    "lines": ("text/plain", lambda: filled(b"\n")),
    "just within a text's limit": (MULTIPART, lambda: part("cases", filled(b"<\n", size=999_000))),
}


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    capped = ("sh", "-c", 'ulimit -v 300000; exec "$@"', "capped", *PROCFILE)
    command = capped if sys.platform == "linux" else PROCFILE  # macOS has no such cap.
    with serve(tmp_path_factory.mktemp("uploads") / "log", command, WEB_CONCURRENCY="1") as running:
        yield running


def post(server, body, kind=URL_ENCODED):
    with closing(HTTPConnection("127.0.0.1", server.port)) as connection:
        connection.request("POST", BATCH, body, {"Content-Type": kind})
        reply = connection.getresponse()
        return reply.status, reply.read().decode(), reply.headers


def send(server, rest, hang_up=True):
    with socket.create_connection(("127.0.0.1", server.port)) as connection:
        connection.sendall(f"POST {BATCH} HTTP/1.1\r\nHost: localhost\r\n{rest}".encode())
        if hang_up:
            connection.shutdown(socket.SHUT_WR)
        reply = HTTPResponse(connection)
        reply.begin()
        text = reply.read().decode()
        assert connection.recv(1) == b""  # The server has ended it.
        return reply.status, text


@pytest.mark.parametrize("name", LARGE)
@pytest.mark.wider
def test_a_large_body_is_answered_in_300_mb(server, name):
    kind, make = LARGE[name]
    body = make()
    status, text, _ = post(server, body, kind)
    assert status in (200, 400, 413)
    assert len(text) < 6_000_000
    assert post(server, b"1 4", "text/plain")[:2] == (200, "Alice\n")


@pytest.mark.wider
def test_a_crowd_of_large_bodies_stays_in_300_mb(server):
    body = filled(b"a", b"cases=%F0%9F%98%80")
    with ThreadPoolExecutor(20) as crowd:
        replies = crowd.map(post, [server] * 60, [body] * 60)
        assert post(server, b"1 4", "text/plain")[:2] == (200, "Alice\n")
    assert {status for status, _, _ in replies} == {400, 503}
    assert post(server, body)[0] == 400  # The room is free again.


@pytest.mark.parametrize("kind", ["text/plain", URL_ENCODED, MULTIPART])
@pytest.mark.parametrize(
    "rest",
    [
        "Content-Length: 9\r\n\r\n1 4",
        "Transfer-Encoding: chunked\r\n\r\n3\r\n1 4\r\n",
        "Transfer-Encoding: chunked\r\n\r\n9\r\n1 4",
        "Transfer-Encoding: chunked\r\n\r\nzz\r\n1 4\r\n0\r\n\r\n",
        "Transfer-Encoding: chunked\r\n\r\n3\r\n1 44\r\n0\r\n\r\n",
    ],
)
def test_a_cut_or_garbled_body_is_refused(server, kind, rest):
    status, text = send(server, f"Content-Type: {kind}\r\n{rest}")
    assert status == 400
    assert "cut off or garbled" in text


def test_a_whole_chunked_body_is_read_and_one_past_the_limit_is_not(server):
    assert post(server, iter([b"1 ", b"4"]), "text/plain")[:2] == (200, "Alice\n")
    assert post(server, iter([filled(b" ", b"cases=1+4", MAX_REQUEST)]))[0] == 413


@pytest.mark.parametrize(
    "rest", ["Content-Length: 9\r\n\r\n1", "Transfer-Encoding: chunked\r\n\r\n"]
)
@pytest.mark.wider
def test_a_stalled_upload_is_ended(tmp_path, rest):
    with serve_with(tmp_path / "log", UPLOAD_SECONDS=0.3) as server:
        status, text = send(server, rest, hang_up=False)
    assert status == 408
    assert "stalled" in text


@pytest.mark.wider
def test_past_the_queues_bound_a_crowd_is_told_to_retry_and_keeps_its_paste(tmp_path):
    cases = "".join(f"{case}+7%0A" for case in range(20_000))
    with serve_with(tmp_path / "log", CAPACITY=2) as server, ThreadPoolExecutor(8) as crowd:
        replies = list(crowd.map(post, [server] * 8, [f"cases={cases}"] * 8))
        assert post(server, "cases=1+4")[0] == 200
    assert {status for status, _, _ in replies} == {200, 503}
    _, text, headers = next(reply for reply in replies if reply[0] == 503)
    assert headers["Retry-After"] == "5"
    assert "Try again in a few seconds" in text
    assert "19999 7" in text


def connect(server, stack, head, body=b""):
    connection = stack.enter_context(socket.create_connection(("127.0.0.1", server.port)))
    connection.sendall(f"{head}\r\nHost: localhost\r\n\r\n".encode() + body)
    return connection


def test_clients_that_never_read_a_large_reply_stay_in_300_mb(server):
    body = part("cases", filled(b'"', size=999_000))
    head = f"POST {BATCH} HTTP/1.1\r\nContent-Type: {MULTIPART}\r\nContent-Length: {len(body)}"
    with ExitStack() as stack:
        for _ in range(60):
            connection = connect(server, stack, head, body)
            assert connection.recv(12, socket.MSG_PEEK) == b"HTTP/1.1 400"
        newest = HTTPResponse(connection)
        newest.begin()
        assert len(newest.read()) > 4_000_000
    assert not re.search("Error|Traceback", server.log.read_text())


@pytest.mark.parametrize(("size", "status"), [(3900, 200), (4000, 413), (SIZE, 413)])
def test_a_parts_headers_have_a_limit(server, size, status):
    body = b"--B\r\n" + filled(b"a:\n", size=size) + part("cases", b"1 4" + b" " * 500)[5:]
    assert post(server, body, MULTIPART)[0] == status


@pytest.mark.parametrize(("parts", "status"), [(100, 200), (101, 413)])
def test_a_form_has_at_most_100_parts(server, parts, status):
    body = part("a", b"1")[:-7] * (parts - 1) + part("cases", b"1 4")
    assert post(server, body, MULTIPART)[0] == status


@pytest.mark.parametrize("method", ["GET", "POST"])
def test_a_route_that_takes_no_body_does_not_wait_for_one(server, method):
    with ExitStack() as stack:
        head = f"{method} /healthz HTTP/1.1\r\nContent-Length: {SIZE}"
        reply = connect(server, stack, head, b"a" * 200_000).recv(12)
    assert reply == {"GET": b"HTTP/1.1 200", "POST": b"HTTP/1.1 405"}[method]


@pytest.mark.wider
def test_pictures_neither_fill_the_queue_of_reports_nor_all_go_first(tmp_path):
    with serve_with(tmp_path / "log", CAPACITY=4) as server, ExitStack() as stack:
        gifs = [connect(server, stack, "GET /coin-game.gif?x=9&y=40 HTTP/1.1") for _ in range(5)]
        (refused, *_), _, _ = select(gifs, [], [])
        assert refused.recv(12) == b"HTTP/1.1 503"
        assert post(server, b"1 4", "text/plain")[:2] == (200, "Alice\n")
        drawn, _, _ = select([each for each in gifs if each is not refused], [], [], 0)
        assert len(drawn) <= 2  # The one in hand, and perhaps the next on a very busy machine.


@pytest.mark.wider
def test_a_waiting_picture_whose_client_has_gone_is_not_drawn(tmp_path):
    with serve_with(tmp_path / "log") as server:
        with ExitStack() as stack:
            for y in range(40, 50):
                connect(server, stack, f"GET /coin-game.gif?x=9&y={y} HTTP/1.1")
        urlopen(f"{server.url}/coin-game.png?x=2&y=7").close()
    statuses = re.findall(r'gif.*?" (\d+)', server.log.read_text())
    assert len(statuses) == 10
    assert statuses.count("200") <= 2  # The one in hand, and perhaps the next.


@pytest.mark.parametrize("kind", [URL_ENCODED, MULTIPART])
def test_20000_ordinary_cases_and_their_answers_fit(server, kind):
    cases = "".join(f"{10**9 - 2 * case} {10**9}\r\n" for case in range(20_000))
    fields = {"cases": cases, "answers": "Alice\r\n" * 20_000}
    body = urlencode(fields) if kind == URL_ENCODED else encode_multipart(fields, "B")[1]
    status, text, _ = post(server, body, kind)
    assert (status, "0 of 20,000 right" in text) == (200, True)
