"""The app under its own gunicorn settings and wrk, on loopback."""

import os
import re
import shutil
import socket
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from http.client import HTTPConnection
from itertools import product
from pathlib import Path
from statistics import median

from benchmarks.measure import report

APP = "webapp:create_app()"
HUGE = 10**15
STEPS = {
    "coin game": f"/coin-game/step?x={HUGE}&y={HUGE}",
    "Wallet Exchange": "/wallet-exchange/step?a=1000000000&b=999999999",
    "house rules": f"/coin-game/step?x={HUGE}&y={HUGE - 7}&x_value=25",
}
STRIDES = {"next move": 1, "jump": 7919}


@contextmanager
def serve(app: str, workers: int = 1, **settings: str) -> Iterator[tuple[int, int]]:
    """The port and the pid. One worker leaves the client a core of its own."""
    with socket.create_server(("127.0.0.1", 0)) as listener:
        # gunicorn sets this too, but too late for a connection that is made while it boots.
        listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        command = [sys.executable, "-m", "gunicorn", "--config", "python:webapp.server"]
        command += ["--workers", str(workers), "--bind", f"fd://{listener.fileno()}", app]
        server = subprocess.Popen(
            command,
            pass_fds=[listener.fileno()],
            stdout=subprocess.DEVNULL,
            env=os.environ | settings,
        )
        try:
            yield listener.getsockname()[1], server.pid
        finally:
            server.terminate()
            server.wait()


def rate(port: int, link: str, stride: int) -> float:
    script = str(Path(__file__).with_name("moves.lua"))
    command = ["wrk", "-t1", "-c16", "-d1s", "-s", script, f"http://127.0.0.1:{port}{link}"]
    output = subprocess.check_output([*command, "--", str(stride)], text=True)
    if "Non-2xx" in output:
        raise RuntimeError(output)
    return float(re.findall(r"Requests/sec: +([\d.]+)", output)[0])


def throughput() -> None:
    with serve(APP) as (ours, _), serve("benchmarks.bare:app") as (bare, _):
        for (name, link), (kind, stride) in product(STEPS.items(), STRIDES.items()):
            rounds = [(rate(ours, link, stride), rate(bare, link, stride)) for _ in range(16)][1:]
            ratio = median(steps / yardstick for steps, yardstick in rounds)
            detail = f"{median(steps for steps, _ in rounds):,.0f} a second"
            report(f"{kind} / bare Flask view, {name}", ratio, detail, low=0.18)


def memory() -> None:
    with serve(APP) as (port, pid):
        connection, resident = HTTPConnection("127.0.0.1", port), []
        for index in range(105_000):
            page = ("", "/play", ".json", *["/step"] * 7)[index % 10]
            rules = f"&x_value={index % 997 + 1}&y_value={index % 7 + 1}&target=1000" * (
                index % 3 > 1
            )
            connection.request("GET", f"/coin-game{page}?x={index}&y={HUGE - index}&move=9{rules}")
            response = connection.getresponse()
            if not response.read() or response.status != 200:
                raise RuntimeError(f"link {index} gave {response.status}")
            if index in (4999, 104_999):
                resident.append(int(subprocess.check_output(["ps", "-o", "rss=", f"--ppid={pid}"])))
        connection.close()
    warm, after = resident
    report(
        "worker memory after 100,000 links / before",
        after / warm,
        f"{after / 1e3:.0f} MB",
        high=1.05,
    )


def run() -> None:
    if not shutil.which("wrk"):
        sys.exit("The serving benchmarks need wrk on PATH (Debian: apt-get install wrk).")
    throughput()
    memory()
