"""The running server: logs, idle connections, a lost worker, and stopping."""

import os
import re
import signal
import socket
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, suppress
from http.client import HTTPException
from urllib.error import HTTPError
from urllib.parse import urlencode

import pytest

from tests.servers import fetch, serve

pytestmark = pytest.mark.wider

LINK = "/coin-game?x=2&y=7"


@pytest.fixture
def server(tmp_path):
    with serve(tmp_path / "log") as running:
        yield running


def wait_for_log(server, pattern, count=1):
    while len(found := re.findall(pattern, server.log.read_text())) < count:
        time.sleep(0.05)
    return found


def test_it_logs_to_standard_output(server):
    fetch(server.url + "/robots.txt")
    wait_for_log(server, "GET /robots.txt")


def test_two_full_fields_and_a_paste_get_our_own_message(server):
    text = "输" * 700
    query = urlencode({"x": text, "y": text, "y_pasted": text, "live": 1})
    with pytest.raises(HTTPError, match="400") as refusal:
        fetch(f"{server.url}/coin-game?{query}")
    assert "too long for one case" in refusal.value.read().decode()


def test_an_overlong_request_line_gets_414(server):
    with pytest.raises(HTTPError, match="414"):
        fetch(server.url + LINK + "7" * 32_000)


def test_it_answers_while_idle_connections_are_still_open(server):
    with ExitStack() as stack:
        address = ("127.0.0.1", server.port)
        idle = [stack.enter_context(socket.create_connection(address)) for _ in range(50)]
        assert "Alice" in fetch(server.url + LINK)
        for connection in idle:
            with pytest.raises(BlockingIOError):  # Neither answered nor timed out and closed.
                connection.recv(1, socket.MSG_DONTWAIT)


def test_a_worker_killed_under_load_is_replaced(server):
    booted = r"Booting worker with pid: (\d+)"
    victim = int(wait_for_log(server, booted, 2)[0])

    def visit(number):
        if number == 100:
            os.kill(victim, signal.SIGKILL)
        with suppress(OSError, HTTPException):
            return "Alice" in fetch(server.url + LINK)

    with ThreadPoolExecutor(4) as pool:
        served = list(pool.map(visit, range(400)))
    assert served.count(True) >= 400 - 4  # Only requests that the worker held are lost.
    wait_for_log(server, booted, 3)


def test_sigterm_finishes_what_is_in_flight(server):
    head = b"POST /wallet-exchange/batch HTTP/1.1\r\nHost: localhost\r\nContent-Length: 3\r\n"
    with socket.create_connection(("127.0.0.1", server.port)) as connection:
        connection.sendall(head + b"Expect: 100-continue\r\n\r\n")
        assert b"100 Continue" in connection.recv(100)
        server.process.terminate()
        wait_for_log(server, "Handling signal: term")
        time.sleep(1.5)  # A worker looks at its signals once a second.
        connection.sendall(b"1 4")
        assert connection.makefile("rb").read().endswith(b"\r\n\r\nAlice\n")
    assert server.process.wait() == 0
